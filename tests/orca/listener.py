"""Runs the real Orca on the current display and collects what it says.

Orca speaks to a stand-in for Speech Dispatcher here, so no audio is needed.
"""
import contextlib
import fcntl
import html
import json
import os
import re
import socket
import subprocess
import sys
import tempfile
import threading
import time

PATIENCE = 40
QUIET = 0.35


def start(stack, *command, **options):
    """Starts a process that is ended when the stack unwinds."""
    process = subprocess.Popen(command, **options)
    stack.callback(process.wait)
    stack.callback(process.kill)
    return process


class Listener:
    def __init__(self, stack):
        self.transcript = []
        self._unread = []  # (time, text), with None for speech that was cut off
        self._wait_for_other_orcas(stack)
        folder = stack.enter_context(tempfile.TemporaryDirectory())
        server = stack.enter_context(socket.socket(socket.AF_UNIX))
        server.bind(f"{folder}/speech")
        server.listen()
        threading.Thread(target=self._accept, args=[server], daemon=True).start()
        with open(f"{folder}/user-settings.conf", "w") as file:
            json.dump({"general": {"enableKeyEcho": False}, "pronunciations": {}, "keybindings": {},
                       "profiles": {"default": {"profile": ["Default", "default"]}}}, file)
        env = {name: value for name, value in os.environ.items() if not name.startswith("G_")}
        env["SPEECHD_ADDRESS"] = f"unix_socket:{folder}/speech"
        start(stack, "orca", "-u", folder, env=env, stdout=sys.stderr)
        self.hear("Screen reader on")
        time.sleep(1)  # Orca greets before it listens.

    @staticmethod
    def _wait_for_other_orcas(stack):
        """Orca allows one instance a user."""
        lock = stack.enter_context(open(f"/tmp/gin-rummy-orca-{os.getuid()}.lock", "w"))
        fcntl.flock(lock, fcntl.LOCK_EX)

    def _accept(self, server):
        with contextlib.suppress(OSError):
            while True:
                threading.Thread(target=self._serve, args=server.accept()[:1], daemon=True).start()

    def _serve(self, client):
        with client, client.makefile("rb") as stream, contextlib.suppress(OSError):
            lines = (line.decode().rstrip("\r\n") for line in stream)
            for line in lines:
                verb = line.partition(" ")[0]
                if verb == "SPEAK":
                    client.sendall(b"230 OK\r\n")
                    markup = " ".join(iter(lambda: next(lines, "."), "."))
                    text = " ".join(html.unescape(re.sub("<[^>]*>", "", markup)).split())
                    self._unread.append((time.monotonic(), text))
                elif verb in ("CANCEL", "STOP"):
                    self._unread.append((time.monotonic(), None))
                client.sendall(b"200 OK\r\n" if verb == "LIST" else b"200-1\r\n200 OK\r\n")

    def _uncut(self):
        """What a user would hear out: the speech since Orca last interrupted itself."""
        texts = [text for _, text in list(self._unread)]
        while None in texts:
            texts = texts[texts.index(None) + 1:]
        return " ".join(texts)

    def hear_pattern(self, pattern):
        """Waits until speech that matches has been spoken to its end, and returns it."""
        deadline = time.monotonic() + PATIENCE
        while not (re.search(pattern, self._uncut())
                   and time.monotonic() > self._unread[-1][0] + QUIET):
            if time.monotonic() > deadline:
                raise AssertionError(f"expected {pattern}, heard {[t for _, t in self._unread]}")
            time.sleep(0.02)
        heard = self._uncut()
        self.transcript += [text for _, text in self._unread if text]
        self._unread.clear()
        return heard

    def hear(self, *parts):
        """Waits for the parts in order, and checks that no whole sentence came twice."""
        before = len(self.transcript)
        heard = self.hear_pattern(".*".join(map(re.escape, parts)))
        spoken = " ".join(self.transcript[before:])
        for part in parts:
            if len(part) > 1 and part.endswith((".", "!")) and spoken.count(part) > 1:
                raise AssertionError(f"{part!r} was said twice in {spoken!r}")
        return heard

    def press(self, key, *parts):
        """Presses a key, and returns what is said once that holds the parts."""
        subprocess.run(["xdotool", "key", key], check=True)
        return self.hear(*parts)
