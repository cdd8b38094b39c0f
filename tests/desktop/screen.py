"""Reads and works the app's windows from outside, through the accessibility bus."""
import contextlib
import time

import gi

import keyboard
from listener import PATIENCE

gi.require_version("Atspi", "2.0")
from gi.repository import Atspi, GLib  # noqa: E402

# By default a call fails after 0.8 s, which an app on a busy machine can take to answer.
Atspi.set_timeout(PATIENCE * 1000, PATIENCE * 1000)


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
    """Waits until no widget has the text, in an app that is still there."""
    wait_until(lambda widgets: has_window(widgets) and all(part not in text for _, text in widgets),
               f"still {part!r}, or no window")


def has_window(widgets):
    return any(is_game_window(node) for node, _ in widgets)


def is_game_window(node):
    with contextlib.suppress(GLib.Error, AttributeError):
        return (node.get_role() in (Atspi.Role.FRAME, Atspi.Role.DIALOG, Atspi.Role.ALERT)
                and node.get_application().get_name() in ("gin-rummy", "Gin Rummy"))
    return False


def empties():
    wait_until(lambda widgets: not has_window(widgets), "the app is still there")


def click(label):
    def find(widgets):
        return [node for node, text in widgets
                if text.endswith(label) and node.get_role() == Atspi.Role.PUSH_BUTTON]
    # An old alert has each button twice, for two layouts, and only the one on screen acts.
    for button in wait_until(find, f"no button {label!r}"):
        with contextlib.suppress(GLib.Error):
            button.do_action(0)


def is_active(node):
    node.clear_cache()
    return node.get_state_set().contains(Atspi.StateType.ACTIVE)


def press(*keys):
    wait_until(lambda widgets: any(is_game_window(node) and is_active(node) for node, _ in widgets),
               "no window is active")
    keyboard.press(*keys)
