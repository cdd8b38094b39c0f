"""Plays in a real browser, which the argument names, against the command line."""
import asyncio

import harness
import tap
from browser import DESKTOP, PHONE, Chromium, Firefox
from guest import Guest

ENDLESS = "--option=target=5000"
MARKUP = "<img src=x onerror=alert(1)>_&"


class Playing:
    """One browser plays the match by keys and the other games by pointer, and the other the other
    way round."""

    needs_server = False

    async def start_browser(self, **options):
        browser = self.closing(self.browser_class(self.new_folder(), **options))
        self.errors = browser.errors
        return await browser.start()

    async def host(self, *options, bot=True):
        host = await (self.bot if bot else self.cli)("host", "--browser", *options)
        return host, (await host.prints(r"(http\S+)\n"))[1]

    async def check(self, guest):
        self.assertEqual(await guest.find_faults(), [])

    async def test_a_match_through_a_reload_a_closed_tab_and_a_killed_host(self):
        browser = await self.start_browser()
        host, link = await self.host("--name", "Ann")
        guest = await Guest.open(browser, link, self.match_means)
        await guest.tab.until('$("#page").textContent.includes("Ann is hosting. Gin Rummy to")')
        await self.check(guest)
        await guest.join()
        await guest.reach("discard")
        before = await guest.table()
        self.assertEqual(before[1:], ["Discard a card.", "Your turn with Ann · Gin Rummy"])
        await self.check(guest)

        await guest.tab.reload()
        await guest.next_step()
        self.assertEqual(await guest.table(), before)
        await guest.tab.close()
        guest = await Guest.open(browser, link, self.match_means)
        await guest.next_step()
        self.assertEqual(await guest.table(), before)
        self.assertEqual(self.errors, [])

        invitation = await host.invitation()
        await host.close()
        await guest.hears("closed or out of reach")
        await self.check(guest)
        host = await self.bot("join", invitation, home=host.home)
        await guest.hears("Connected again.")
        self.assertEqual(await guest.table(), before)

        await guest.play()
        self.assertIn("Your browser has not checked the shuffle.",
                      await guest.tab.get('$("#result").textContent'))
        await self.check(guest)
        while await guest.next_hand():
            await guest.play()
        result = await host.result()
        self.assertRegex(await guest.tab.get('$("#result").textContent'),
                         "You win the match" if result["winner"] == 2 else "Ann wins the match")

    async def test_a_hand_of_each_other_game_in_the_dark(self):
        browser = await self.start_browser(dark=True)
        for game, size, more in [("oklahoma", PHONE, []),
                                 ("straight", DESKTOP, ["--option=opening=eleventh"]),
                                 ("rummy", PHONE, ["--players", "3", "--seat", "3=easy"]),
                                 ("500-rum", PHONE, ["--option=jokers=on"])]:
            host, link = await self.host("--unencrypted", "--game", game, *more)
            guest = await Guest.open(browser, link, self.hand_means, size)
            await guest.join()
            self.assertEqual(await guest.tab.get("getComputedStyle(document.body).color"),
                             "rgb(255, 255, 255)")
            await guest.play("meld" if "rum" in game else "draw")
            await self.check(guest)
            await guest.play()
            await self.check(guest)
            await guest.tab.close()
            await host.close()
        self.assertEqual(self.errors, [])

    async def test_a_lone_cards_caption_stays_on_a_phones_table(self):
        _, link = await self.host("--unencrypted")
        guest = await Guest.open(await self.start_browser(), link, "keys")
        await guest.join()
        await guest.next_step()
        self.assertLessEqual(await guest.tab.get("""(async () => {
            const {showFan, moveCards} = await import("/play/cards.js");
            const cards = [..."23456789TJ"].map((rank, place) => ({
              card: `${rank}C`, label: rank, group: Math.floor(place / 3), caption: "Deadwood"}));
            $("#table").classList.add("counted");
            $("#hand").inert = true;
            moveCards(() => showFan($("#hand"), cards, (card) => card.card));
            document.getAnimations().forEach((animation) => animation.finish());
            return $("#felt").scrollWidth - $("#felt").clientWidth; })()"""), 0)

    async def test_names_and_chat_stay_text_and_a_rematch_follows(self):
        self.server = await self.start_server()
        host = await self.client(name=MARKUP)
        await host.greet("open", rules={"game": "gin"}, coach=True)
        guest = await Guest.open(await self.start_browser(),
                                 f"http://{self.server.address}/play#{host.code}", "keys", DESKTOP)
        await guest.join("<b>Bob")
        await host.play(lambda: host.state["to_move"] == 2)
        self.assertIn("<b>Bob", [event.get("name") for event in host.events])
        await guest.next_step()
        await host.act("chat", text=MARKUP)
        await guest.hears(f"{MARKUP} says: {MARKUP}")
        self.assertEqual(await guest.tab.get('$(".unread").textContent'),
                         f"{MARKUP} says: {MARKUP}")
        await host.act("chat", text="Hello")
        await guest.hears("says: Hello")
        # Orca would skip the first line, if it were behind and the two shared a region.
        self.assertEqual(await guest.tab.get(
            '$$("[aria-live]").filter((region) => region.textContent.includes("says:")).length'), 2)
        await guest.press("/")
        await guest.press(*"so <i>", "Enter", "Escape")
        await host.until(lambda: host.events[-1].get("text") == "so <i>")
        self.assertEqual(await guest.tab.get('$$("img, b, i").length'), 0)

        for key, page in ("x", None), ("Shift+G", "sheet"), ("Control+?", "keys"), ("F9", "menu"):
            await guest.press(key)
            self.assertEqual(await guest.tab.get('$("#page:not([hidden])")?.dataset.page'), page)
            await self.check(guest)
        await guest.press("Down", "Down", "End", "Left", "Enter")
        await guest.tab.until('$("#page-title").textContent === "Resign?"')
        await self.check(guest)
        await guest.press("Down", "Right", "Enter")
        await guest.tab.until('$("#page").dataset.page === "sheet"')
        await guest.press("End", "Down", "Enter")
        await host.until(lambda: host.events[-1]["event"] == "rematch")
        await host.act("rematch", after=len(host.events))
        await host.until(lambda: not host.finished())
        await host.play(lambda: host.state["phase"])
        await guest.tab.until('$("#page").hidden && document.activeElement.matches("#hand .card")')
        self.assertEqual(self.errors, [])

    async def test_the_panels_dragging_and_typing_ahead(self):
        _, link = await self.host("--unencrypted", "--game", "straight", "--coach", ENDLESS)
        guest = await Guest.open(await self.start_browser(), link, "mouse", DESKTOP)
        tab, focus = guest.tab, "document.activeElement"
        await guest.join()
        await guest.reach("draw")
        if await tab.get('$("[data-zone=fit]") === null'):  # as after both have passed
            await guest.reach("discard")
            await guest.reach("draw")
        await guest.press("u")
        self.assertTrue(await tab.get(f'{focus}.matches("[data-zone=fit] .row")'))
        await tab.drag('[data-action="play.draw"]', "#hand > :last-child")
        _, card = await guest.reach("discard")
        await guest.hears("You draw")
        await guest.press("e", "Enter")
        self.assertEqual(await tab.get(f"{focus}.dataset.card"), card)
        await guest.press("Shift+Home")
        self.assertEqual(await tab.get(f'[$("#hand > *").dataset.card, {focus}.dataset.card]'),
                         [card, card])
        await tab.drag(f'#hand [data-card="{card}"]', "#piles > :last-child")
        await tab.until(f'!$(`#hand [data-card="{card}"]`)')

        _, card = await guest.reach("discard")
        await guest.press("Escape", "End")
        await guest.press("e", "Enter", "Enter")
        await tab.until(f'!$(`#hand [data-card="{card}"]`)')
        _, card = await guest.reach("discard")
        await tab.click(f'#hand [data-card="{card}"]', times=2)
        await tab.until(f'!$(`#hand [data-card="{card}"]`)')
        self.assertEqual(self.errors, [])

    async def test_each_language_fits_a_phone(self):
        for language, title, mark in self.languages:
            browser = await self.start_browser(language=language)
            host, link = await self.host("--unencrypted", "--coach", "--name", "Ann", ENDLESS)
            guest = await Guest.open(browser, link, "keys")
            await guest.join()
            await guest.reach("discard")
            self.assertIn(title, await guest.tab.get("document.title"))
            self.assertEqual(await guest.tab.get('$("#small-QH").textContent'), mark)
            for key in "a", "e", "F9":
                await guest.press(key)
                await self.check(guest)
            await host.close()


class InChromium(Playing, harness.Case):
    browser_class, match_means, hand_means = Chromium, "touch", "keys"
    languages = [("de-DE", "Sie sind dran", "D"), ("es", "Te toca", "Q")]

    async def test_an_unencrypted_page_answers_only_local_addresses(self):
        host = await self.cli("host", "--browser", "--unencrypted",
                              GIN_RUMMY_HOST_ADDRESS="192.168.1.2")
        port = int((await host.prints(r"http://192.168.1.2:(\d+)/"))[1])
        for source, status in ("192.168.1.2", b"200"), ("11.0.0.2", b"403"):
            reader, writer = await asyncio.open_connection("192.168.1.2", port,
                                                           local_addr=(source, 0))
            writer.write(b"GET /play HTTP/1.1\r\nHost: a\r\nX-Forwarded-For: 10.0.0.1\r\n\r\n")
            self.assertIn(status, await harness.soon(reader.readline()))
            writer.close()


class InFirefox(Playing, harness.Case):
    browser_class, match_means, hand_means = Firefox, "keys", "mouse"
    languages = [("fr-CA", "À vous de jouer", "D")]


if __name__ == "__main__":
    tap.main()
