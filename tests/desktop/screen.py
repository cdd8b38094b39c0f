"""Reads and works the app's windows from outside, through the accessibility bus."""
import contextlib
import subprocess
import time

import gi

from listener import PATIENCE

gi.require_version("Atspi", "2.0")
from gi.repository import Atspi, GLib  # noqa: E402


def walk(node):
    if node is not None:
        yield node
        for index in range(node.get_child_count()):
            yield from walk(node.get_child_at_index(index))


def text_of(node):
    if node.get_role() in (Atspi.Role.TEXT, Atspi.Role.ENTRY):
        return Atspi.Text.get_text(node, 0, Atspi.Text.get_character_count(node))
    return node.get_name() or ""


def read():
    """Every widget with its text, or None if one went away during the reading."""
    while GLib.MainContext.default().iteration(False):
        pass
    with contextlib.suppress(GLib.Error):
        return [(node, text_of(node)) for node in walk(Atspi.get_desktop(0))]


def wait_until(find, failure):
    deadline = time.monotonic() + PATIENCE
    while not ((widgets := read()) is not None and (found := find(widgets))):
        if time.monotonic() > deadline:
            raise AssertionError(f"{failure}: {[text for _, text in widgets or [] if text]}")
        time.sleep(0.1)
    return found


def shows(part):
    wait_until(lambda widgets: any(part in text for _, text in widgets), f"no {part!r}")


def loses(part):
    wait_until(lambda widgets: all(part not in text for _, text in widgets), f"still {part!r}")


def click(label):
    def find(widgets):
        return [node for node, text in widgets
                if text.endswith(label) and node.get_role() == Atspi.Role.PUSH_BUTTON]
    # An old alert has each button twice, for two layouts, and only the one on screen acts.
    for button in wait_until(find, f"no button {label!r}"):
        with contextlib.suppress(GLib.Error):
            button.do_action(0)


def press(*keys):
    subprocess.run(["xdotool", "search", "--sync", "--onlyvisible", "--class", "gin-rummy",
                    "sleep", "0.3"], check=True, timeout=PATIENCE, stdout=subprocess.DEVNULL)
    subprocess.run(["xdotool", "key", *keys], check=True)
