"""Runs the real Orca on the current display and collects what it says.

Orca speaks to a stand-in for Speech Dispatcher here, so no audio is needed. It writes its own log
to the file that GIN_TEST_ORCA_LOG names, if any.
"""
import contextlib
import html
import importlib.util
import json
import os
import pathlib
import re
import signal
import socket
import subprocess
import sys
import tempfile
import threading
import time

from gi.repository import Gio

import keyboard

PATIENCE = 40
QUIET = 0.35
REGISTRY = "org.a11y.atspi.Registry"
NEEDED_EVENTS = ["Object:PropertyChange:AccessibleDescription", "Object:StateChanged:Focused",
                 "Window:Activate:"]


def wait_until(condition, failure):
    deadline = time.monotonic() + PATIENCE
    while not condition():
        assert time.monotonic() < deadline, failure
        time.sleep(0.02)


def stop(process):
    process.kill()
    assert process.wait() in (0, -signal.SIGKILL), f"{process.args} ended with {process.returncode}"


def start(stack, *command, **options):
    """Starts a process that is ended when the stack unwinds, and must not have failed by then."""
    process = subprocess.Popen(command, **options)
    stack.callback(stop, process)
    return process


def find_screen_readers():
    """The names on the accessibility bus that are listening for what the game says."""
    address, = keyboard.session_bus().call_sync("org.a11y.Bus", "/org/a11y/bus", "org.a11y.Bus",
                                                "GetAddress", None, None, 0, -1)
    bus = Gio.DBusConnection.new_for_address_sync(
        address, Gio.DBusConnectionFlags.AUTHENTICATION_CLIENT
        | Gio.DBusConnectionFlags.MESSAGE_BUS_CONNECTION)
    events, = bus.call_sync(REGISTRY, "/org/a11y/atspi/registry", REGISTRY, "GetRegisteredEvents",
                            None, None, 0, -1)
    bus.close_sync()
    return {name for name, _ in events if all((name, event) in events for event in NEEDED_EVENTS)}


def make_orca_home(folder):
    """Returns Orca's environment. Key echo is off, for Orca 43 and 48 and then for 51.

    So is reading a web page out as it loads, which would wait for word of each sentence's end.
    """
    (folder / "user-settings.conf").write_text(json.dumps(
        {"general": {"enableKeyEcho": False, "sayAllOnLoad": False}, "pronunciations": {},
         "keybindings": {}, "profiles": {"default": {"profile": ["Default", "default"]}}}))
    (folder / "glib-2.0/settings").mkdir(parents=True)
    (folder / "glib-2.0/settings/keyfile").write_text(
        "[org/gnome/orca/default/typing-echo]\nkey-echo=false\n")
    # Orca asks pgrep whether the user has another. Any other is on another display.
    (folder / "pgrep").symlink_to("/bin/true")
    return {name: value for name, value in os.environ.items() if not name.startswith("G_")} | {
        "GSETTINGS_BACKEND": "keyfile", "XDG_CONFIG_HOME": str(folder),
        "NOTIFY_SOCKET": f"{folder}/status",
        "PATH": f"{folder}:{os.environ['PATH']}", "SPEECHD_ADDRESS": f"unix_socket:{folder}/speech"}


class Listener:
    def __init__(self, stack, braille=False):
        self.transcript = []
        self.braille_line = ""
        self._unread = []  # (time, text), with None for speech that was cut off
        self._key_cuts = 0
        self._key_can_be_late = False
        keyboard.plug_in()
        folder = stack.enter_context(tempfile.TemporaryDirectory())
        server = stack.enter_context(socket.socket(socket.AF_UNIX))
        server.bind(f"{folder}/speech")
        server.listen()
        threading.Thread(target=self._accept, args=[server], daemon=True).start()
        earlier = find_screen_readers()
        log = self._watch_braille(stack) if braille else os.environ.get("GIN_TEST_ORCA_LOG")
        status = stack.enter_context(socket.socket(socket.AF_UNIX, socket.SOCK_DGRAM))
        status.bind(f"{folder}/status")
        status.settimeout(PATIENCE)
        start(stack, "orca", "-u", folder, *(["--debug-file", log] if log else []),
              env=make_orca_home(pathlib.Path(folder)), stdout=sys.stderr)
        # Orca 51 reads the focus out before it is ready, and drops what happens meanwhile.
        while importlib.util.find_spec("orca.systemd") and status.recv(4096) != b"READY=1":
            pass
        threading.Thread(target=self._drain, args=[status], daemon=True).start()
        # Orca greets before it listens.
        wait_until(lambda: self._unread and find_screen_readers() - earlier, "Orca did not start")

    def _watch_braille(self, stack):
        """Returns a terminal for Orca's log, which has each line that a display would show."""
        reader, writer = os.openpty()
        stack.callback(os.close, writer)

        def read():
            with contextlib.suppress(OSError), open(reader, errors="replace") as log:
                for line in log:
                    if found := re.search("VISIBLE: +'(.*)', cursor", line):
                        self.braille_line = found[1]

        threading.Thread(target=read, daemon=True).start()
        return os.ttyname(writer)

    def _drain(self, status):
        """Orca would block on a full socket."""
        with contextlib.suppress(OSError):
            status.settimeout(None)
            while status.recv(4096):
                pass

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
                    self._note_cut()
                client.sendall(b"200 OK\r\n" if verb == "LIST" else b"200-1\r\n200 OK\r\n")

    def _note_cut(self):
        """Each key cuts speech off. On a busy machine Mutter can tell Orca of a key after the app
        has answered it, whatever the app, so there that cut is counted from when it was pressed."""
        self._unread.insert(0 if self._key_cuts else len(self._unread), (time.monotonic(), None))
        self._key_cuts = max(self._key_cuts - 1, 0)

    def _uncut(self):
        """What a user would hear out: the speech since Orca last interrupted itself."""
        texts = [text for _, text in list(self._unread)]
        # A key that moves the focus cuts twice, and its own cut can be the later one.
        if self._key_can_be_late and texts[-1:] == [None]:
            texts.pop()
        while None in texts:
            texts = texts[texts.index(None) + 1:]
        return " ".join(texts)

    def hear_pattern(self, pattern):
        """Waits until speech that matches has been spoken to its end, and returns it."""
        deadline = time.monotonic() + PATIENCE
        while not (self._uncut() and re.search(pattern, self._uncut())
                   and time.monotonic() > self._unread[-1][0] + QUIET):
            if time.monotonic() > deadline:
                raise AssertionError(f"expected {pattern}, heard {[t for _, t in self._unread]}")
            time.sleep(0.02)
        heard = self._uncut()
        self.transcript += [text for _, text in self._unread if text]
        self._unread.clear()
        self._key_cuts = 0
        self._key_can_be_late = False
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

    def send(self, *chords):
        if keyboard.is_mutter():
            self._key_cuts += sum(chord.count("+") + 1 for chord in chords)
            self._key_can_be_late = True
        keyboard.press(*chords)

    def press(self, key, *parts):
        """Presses a key, and returns what is said once that holds the parts."""
        self.send(key)
        return self.hear(*parts)
