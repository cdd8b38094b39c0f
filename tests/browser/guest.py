"""A guest who plays in a real browser, by what the page shows."""
import json
import pathlib

from browser import PHONE

AXE = pathlib.Path(__file__).parents[2] / "build-node/node_modules/axe-core/axe.min.js"
IDLE = '!$("[data-busy]")'
# What a simple player would do next, and with which card.
NEXT_STEP = f"""{IDLE} && (() => {{
    const move = ["next-hand", "knock-now", "go-out", "pass"]
      .find((name) => $(`#moves [data-action="play.${{name}}"]`));
    const best = $('[data-zone="rehearsal"] .grid > :not(.dimmed) use');
    if (!$("#result").hidden) return ["over"];
    if (!$("#own-plate.to-move")) return null;
    if (move) return [move];
    if ($('[data-zone="plays"]')) return ["meld"];
    return best ? ["discard", best.getAttribute("href").slice(-2)] : ["draw"];
}})()"""
RANK_KEYS = {"A": "1", "T": "0", "J": "Shift+J", "Q": "Shift+Q", "K": "Shift+K"}


class Guest:
    """It plays by `means`: "keys", "mouse" or "touch"."""

    def __init__(self, tab, means):
        self.tab, self.means = tab, means

    @classmethod
    async def open(cls, browser, link, means, size=PHONE):
        return cls(await browser.new_tab(link, size), means)

    async def join(self, name="Bob"):
        await self.tab.until('!$("#name-field").hidden')
        if self.means == "keys":
            await self.tab.press("Tab")
        else:
            await self.click("#name")
        await self.tab.press("Control+a", *name, "Enter")
        await self.tab.until('!$("#side").hidden')

    async def click(self, selector):
        await self.tab.click(selector, self.means)
        await self.tab.until(IDLE)

    async def press(self, *keys):
        await self.tab.press(*keys)
        await self.tab.until(IDLE)

    async def hears(self, text):
        await self.tab.until(f'$("#speech").textContent.includes({json.dumps(text)})')

    async def next_step(self):
        return await self.tab.until(NEXT_STEP)

    async def step_by_keys(self, step, card=None):
        if step != "discard":
            await self.press(*{"draw": ["s"], "pass": ["p"], "go-out": ["q"],
                               "knock-now": ["k", "Enter"], "meld": ["k", "Enter"]}[step])
            return
        for _ in range(5):
            if await self.tab.get('$("#hand :focus")?.dataset.card') == card:
                return await self.press("Enter")
            await self.press(RANK_KEYS.get(card[0], card[0]))
        raise AssertionError(f"Its rank's key never reached {card}")

    async def step_by_pointer(self, step, card=None):
        if step == "meld":
            has_drawer = await self.tab.get('$("#drawer").checkVisibility()')
            for selector in (["#drawer"] * has_drawer + ['[data-zone="plays"] .row']
                             + ["#drawer"] * has_drawer):
                await self.click(selector)
        elif step == "discard":
            await self.click(f'#hand [data-card="{card}"]')
            await self.click('#moves [data-action="play.discard-selection"]')
        else:
            await self.click(f'#table [data-action="play.{step}"]')

    async def play(self, until="over"):
        """Plays on until that is the next step, or the hand is over. Returns which."""
        for _ in range(600):
            if (step := await self.next_step())[0] in (until, "over"):
                return step
            await (self.step_by_keys if self.means == "keys" else self.step_by_pointer)(*step)
        raise AssertionError(f"The hand does not end: {step}")

    async def reach(self, wanted):
        """Plays on until that is the next step, in a later hand if the deal ends this one first."""
        while (step := await self.play(wanted))[0] != wanted:
            assert await self.next_hand(), f"The match is over before any {wanted}"
        return step

    async def next_hand(self):
        """Returns false if the match is over."""
        if not await self.tab.get('$(`#moves [data-action="play.next-hand"]`) !== null'):
            return False
        progress = await self.tab.get('$("#progress").textContent')
        await (self.press("n") if self.means == "keys"
               else self.click('#moves [data-action="play.next-hand"]'))
        # The other player may end that hand at once, so the result need never be seen to go.
        await self.tab.until(f'$("#progress").textContent !== {json.dumps(progress)}')
        return True

    async def table(self):
        return await self.tab.get("""[$$("#table .card").map((card) => card.ariaLabel),
                                      $("#prompt").textContent, document.title]""")

    async def find_faults(self):
        """What axe-core objects to, and whatever makes the page scroll sideways."""
        await self.tab.run(AXE.read_text())
        return await self.tab.get("""[
            ...(await axe.run()).violations.map(({id, nodes}) => [id, nodes.map((n) => n.html)]),
            ...$$("html, #felt, #page, #drawer-contents")
              .filter((box) => box.scrollWidth > box.clientWidth + 1).map((box) => box.id)]""")
