"""Drives Debian's Chromium and Firefox through WebDriver BiDi, with real clicks and keys."""
import asyncio
import base64
import itertools
import json
import os
import pathlib
import shutil
import urllib.request

import websockets

from harness import HOST, Program, eventually, soon

PHONE, DESKTOP = (360, 640), (1120, 760)
KEYS = {"Tab": "\ue004", "Enter": "\ue007", "Shift": "\ue008", "Control": "\ue009",
        "Escape": "\ue00c", "End": "\ue010", "Home": "\ue011", "Left": "\ue012", "Up": "\ue013",
        "Right": "\ue014", "Down": "\ue015", "F9": "\ue039", "Space": " "}
CAPABILITIES = {"acceptInsecureCerts": True}


class Browser:
    """Whatever its pages log as an error, a refusal by their policy included, is in `errors`."""

    def __init__(self, folder, language="en", dark=False, headless=True):
        self.folder, self.language, self.dark, self.headless = folder, language, dark, headless
        self.program = self.link = self.reader = None
        self.answers, self.numbers, self.errors = {}, itertools.count(1), []

    async def listen(self, url):
        self.link = await websockets.connect(url, max_size=None, ping_interval=None)
        self.reader = asyncio.create_task(self.read())

    async def read(self):
        async for text in self.link:
            message = json.loads(text)
            if answer := self.answers.pop(message.get("id"), None):
                answer.set_result(message)
            elif message.get("params", {}).get("level") == "error":
                self.errors.append(message["params"]["text"])

    async def call(self, method, **params):
        number = next(self.numbers)
        answer = self.answers[number] = asyncio.get_running_loop().create_future()
        await self.link.send(json.dumps({"id": number, "method": method, "params": params}))
        message = await soon(answer, 90)
        assert message["type"] == "success", f"{method}: {message}"
        return message["result"]

    async def start(self):
        await self.launch()
        await self.call("session.subscribe", events=["log.entryAdded"])
        return self

    async def close(self):
        if self.link:
            await self.quit()
            self.reader.cancel()
            self.link.transport.abort()
        await self.program.close()

    async def new_tab(self, url, size):
        tab = Tab(self, (await self.call("browsingContext.create", type="tab"))["context"])
        await tab.resize(size)
        await tab.call("browsingContext.navigate", url=url, wait="complete")
        return tab


class Chromium(Browser):
    async def launch(self):
        self.program = await Program.start("chromedriver", "--port=0", HOME=self.folder,
                                           TMPDIR=self.folder)
        self.port = (await self.program.prints(r"successfully on port (\d+)"))[1]
        arguments = ["--headless", "--disable-gpu", "--disable-background-networking",
                     f"--user-data-dir={self.folder}", f"--accept-lang={self.language}",
                     f"--blink-settings=preferredColorScheme={int(not self.dark)}",
                     *["--no-sandbox"] * (os.geteuid() == 0)]
        self.session = await self.ask_driver("POST", "session", {"capabilities": {"alwaysMatch": {
            **CAPABILITIES, "webSocketUrl": True,
            "goog:chromeOptions": {"binary": shutil.which("chromium"), "args": arguments}}}})
        await self.listen(self.session["capabilities"]["webSocketUrl"].replace("localhost", HOST))

    async def ask_driver(self, method, path, body=None):
        request = urllib.request.Request(f"http://{HOST}:{self.port}/{path}", method=method,
                                         data=body and json.dumps(body).encode())
        with await asyncio.to_thread(urllib.request.urlopen, request, timeout=90) as response:
            return json.load(response)["value"]

    async def quit(self):
        await self.ask_driver("DELETE", f"session/{self.session['sessionId']}")


class Firefox(Browser):
    async def launch(self):
        preferences = {"intl.accept_languages": self.language,
                       "layout.css.prefers-color-scheme.content-override": int(not self.dark)}
        pathlib.Path(self.folder, "user.js").write_text("".join(
            f"user_pref({json.dumps(name)}, {json.dumps(value)});\n"
            for name, value in preferences.items()))
        self.program = await Program.start(
            shutil.which("firefox-esr") or "firefox", *["--headless"] * self.headless,
            "--no-remote", "--profile", self.folder, "--remote-debugging-port=0",
            HOME=self.folder, G_DEBUG="")
        await eventually(lambda: "BiDi listening on" in self.program.err)
        await self.listen(self.program.err.split("BiDi listening on ")[1].split()[0] + "/session")
        await self.call("session.new", capabilities={"alwaysMatch": CAPABILITIES})

    async def quit(self):
        await self.call("browser.close")
        await soon(self.program.process.wait())


class Tab:
    def __init__(self, browser, context):
        self.browser, self.context = browser, context

    async def call(self, method, **params):
        return await self.browser.call(method, context=self.context, **params)

    async def resize(self, size):
        await self.call("browsingContext.setViewport",
                        viewport={"width": size[0], "height": size[1]})

    async def reload(self):
        await self.call("browsingContext.reload", wait="complete")

    async def close(self):
        await self.call("browsingContext.close")

    async def run(self, script):
        return await self.browser.call("script.evaluate", expression=script, awaitPromise=True,
                                       target={"context": self.context})

    async def get(self, expression):
        """The value of an expression, which may await, and has $() and $$() to find elements."""
        result = await self.run(f"""(async () => {{
            const $ = (selector) => document.querySelector(selector);
            const $$ = (selector) => [...document.querySelectorAll(selector)];
            return JSON.stringify((await ({expression})) ?? null); }})()""")
        assert result["type"] == "success", f"{expression}: {result['exceptionDetails']['text']}"
        return json.loads(result["result"]["value"])

    async def until(self, expression):
        """Waits for an expression to be true, and returns its value."""
        value = await self.get(f"""(async () => {{
            for (const end = Date.now() + 30000; Date.now() < end;) {{
              const value = await ({expression});
              if (value) return value;
              await new Promise((resolve) => setTimeout(resolve, 10));
            }} }})()""")
        assert value, f"Never {expression}, with:\n{await self.get('document.body.innerText')}"
        return value

    async def locate(self, selector):
        """A point at which the element shows, once no card can glide over it."""
        return await self.until(f"""(async () => {{
            const element = $({json.dumps(selector)});
            if (!element) return null;
            element.scrollIntoView({{block: "nearest"}});
            const box = element.getBoundingClientRect();
            // The cards are laid out again one frame after the table changes its size.
            await new Promise(requestAnimationFrame);
            await new Promise(requestAnimationFrame);
            if (document.getAnimations().length
                || JSON.stringify(box) !== JSON.stringify(element.getBoundingClientRect())) {{
              return null;
            }}
            const y = Math.round(box.y + box.height / 2);
            const x = [box.x + box.width / 2, box.x + 12].map(Math.round)
              .find((x) => element.contains(document.elementFromPoint(x, y)));
            return x && {{x, y}}; }})()""")

    async def point(self, actions, pointer="mouse"):
        await self.call("input.performActions", actions=[{
            "type": "pointer", "id": pointer, "parameters": {"pointerType": pointer},
            "actions": actions}])

    async def click(self, selector, pointer="mouse", times=1):
        await self.point([{"type": "pointerMove", **await self.locate(selector)},
                          *[{"type": "pointerDown", "button": 0},
                            {"type": "pointerUp", "button": 0}] * times], pointer)

    async def drag(self, source, target, pointer="mouse"):
        start, end = await self.locate(source), await self.locate(target)
        await self.point([{"type": "pointerMove", **start}, {"type": "pointerDown", "button": 0},
                          {"type": "pointerMove", "duration": 50, **end},
                          {"type": "pointerUp", "button": 0}], pointer)

    async def press(self, *chords):
        actions = []
        for chord in chords:
            keys = [KEYS.get(key, key) for key in (chord.split("+") if chord[1:] else [chord])]
            actions += [{"type": "keyDown", "value": key} for key in keys]
            actions += [{"type": "keyUp", "value": key} for key in reversed(keys)]
        await self.call("input.performActions",
                        actions=[{"type": "key", "id": "keys", "actions": actions}])

    async def screenshot(self, path):
        picture = await self.call("browsingContext.captureScreenshot")
        pathlib.Path(path).write_bytes(base64.b64decode(picture["data"]))
