"""Walks the accessible tree of every screen and dialog, and Tabs round each.

Every control must have a role and a name, and be reached by Tab or lie in a list that is. Tab must
come back to where it began, and Escape must close a dialog. Needs tests/with-display.
"""
import collections
import contextlib
import os
import pathlib
import re
import subprocess
import tempfile
import time
import unittest

import keyboard
import screen
import tap
from listener import PATIENCE, start
from screen import Atspi, GLib
from tables import host_table

Role = Atspi.Role
RECORDS = pathlib.Path(__file__).parent.parent / "records"
BY_ARROWS = {Role.LIST_ITEM, Role.RADIO_BUTTON, Role.PAGE_TAB}
MENU_ITEMS = {Role.MENU_ITEM, Role.CHECK_MENU_ITEM, Role.RADIO_MENU_ITEM}
CONTROLS = BY_ARROWS | MENU_ITEMS | {
    Role.PUSH_BUTTON, Role.TOGGLE_BUTTON, Role.CHECK_BOX, Role.TEXT, Role.ENTRY, Role.SPIN_BUTTON,
    Role.SLIDER, Role.COMBO_BOX, Role.LINK}
# GTK leaves these out of the Tab order, since the desktop has keys for them.
WINDOW_BUTTONS = {"Minimize", "Maximize", "Close"}
MOST_STOPS = 80
# A new dialog tells of its focus again, which is no move. With one stop, every Tab does.
MOST_REPEATS = 4


class Focus:
    def __init__(self, stack):
        self.node = None
        self.moves = collections.deque()
        listener = Atspi.EventListener.new(self._on_event)
        listener.register("object:state-changed:focused")
        stack.callback(listener.deregister, "object:state-changed:focused")

    def _on_event(self, event):
        if event.detail1:
            self.node = event.source
            self.moves.append(event.source)

    def tab(self):
        if not self.moves:
            keyboard.press("Tab")
        deadline = time.monotonic() + PATIENCE
        while not self.moves:
            if time.monotonic() > deadline:
                raise AssertionError("Tab did not move the focus")
            if not GLib.MainContext.default().iteration(False):
                time.sleep(0.002)
        return self.moves.popleft()

    def go_round(self):
        self.moves.clear()
        stops, repeats = [], 0
        while len(stops) < MOST_STOPS and repeats < MOST_REPEATS:
            stop = self.tab()
            if stops and stop == stops[-1]:
                repeats += 1
            elif stop in stops:
                break
            else:
                stops.append(stop)
        if stop != stops[0]:
            raise AssertionError(f"Tab never comes back: {[describe(node) for node in stops]}")
        return stops


def name_of(node):
    """As Orca has it: a control's label comes before its own name."""
    labels = [relation.get_target(0) for relation in node.get_relation_set()
              if relation.get_relation_type() == Atspi.RelationType.LABELLED_BY]
    return next((label.get_name() for label in labels if label.get_name()), node.get_name())


def describe(node):
    return f"{node.get_role_name()} {name_of(node)!r}"


def surface_of(node):
    while node.get_role() not in (Role.FRAME, Role.DIALOG, Role.ALERT, Role.WINDOW, Role.MENU):
        node = node.get_parent()
    return node


def controls_in(node):
    """What is inside a control, such as a spin button's arrows, is part of it."""
    node.clear_cache()
    if not node.get_state_set().contains(Atspi.StateType.SENSITIVE):
        return []
    if node.get_role() in CONTROLS:
        # GTK 4.8 also lists what a layout has no use for at this size.
        return [node] if node.get_extents(Atspi.CoordType.WINDOW).width > 0 else []
    children = (node.get_child_at_index(index) for index in range(node.get_child_count()))
    return [control for child in children if child is not None for control in controls_in(child)]


def unreached(controls, stops):
    lists = {stop.get_parent() for stop in stops if stop.get_role() in BY_ARROWS}
    return [node for node in controls if node.get_parent() not in lists
            and node.get_name() not in WINDOW_BUTTONS
            and not any(part in stops for part in screen.walk(node))]


def takes_keys(widgets):
    """A key is lost until the window manager has chosen the next window. GTK 4.8 never says that a
    dialog is the active one."""
    windows = [node for node, _ in widgets if screen.is_game_window(node)]
    return len(windows) > 1 or any(map(screen.is_active, windows))


class Walk(unittest.TestCase):
    def open(self, record=None):
        self.enterContext(self.playing(record))

    @contextlib.contextmanager
    def playing(self, record):
        with contextlib.ExitStack() as self.stack:
            self.launch(record)
            yield
        screen.empties()

    def launch(self, record):
        folder = pathlib.Path(self.stack.enter_context(tempfile.TemporaryDirectory()))
        files = [folder / "walk.gin"] if record else []
        for file in files:
            file.write_text(record)
        self.focus = Focus(self.stack)
        start(self.stack, os.environ["GIN_RUMMY"], *files,
              env={**os.environ, "XDG_DATA_HOME": str(folder)})
        screen.shows("Your hand")
        screen.press("shift")

    def check(self, sign, *keys):
        """Presses the keys, and walks the screen that shows @sign."""
        for key in keys:
            keyboard.press(key)
        screen.shows(sign)
        screen.wait_until(lambda _: self.focus.node, "nothing has the focus")
        stops = self.focus.go_round()
        controls = controls_in(surface_of(stops[0]))
        faults = [f"no role: {describe(stop)}" for stop in stops if stop.get_role() not in CONTROLS]
        # On the way in, Orca names the panel around any control but a list item.
        panels = [stop.get_parent() for stop in stops if stop.get_role() != Role.LIST_ITEM
                  and stop.get_parent().get_role() == Role.PANEL and stop.get_parent().get_name()]
        faults += [f"no name: {describe(node)}" for node in {*controls, *stops, *panels}
                   if not name_of(node) or re.search(r"_|^(Gtk|Adw|Gin)[A-Z]", name_of(node))]
        faults += [f"said twice: {describe(stop)}" for stop in stops
                   if stop.get_description() == name_of(stop)]
        faults += [f"not reached: {describe(node)}" for node in unreached(controls, stops)]
        self.assertTrue(controls, sign)
        self.assertEqual(faults, [], sign)

    def leave(self, sign):
        keyboard.press("Escape")
        screen.loses(sign)
        screen.wait_until(takes_keys, "no window is active")

    def check_dialog(self, sign, *keys):
        self.check(sign, *keys)
        self.leave(sign)

    def test_the_dialogs(self):
        self.open()
        self.check("Teach Me")
        self.check("End Guide", "ctrl+g")
        for key, sign in [("ctrl+n", "Points to win"), ("ctrl+f", "How to Meet"),
                          ("ctrl+d", "Previous Month"), ("ctrl+m", "Matches"),
                          ("ctrl+comma", "Play sounds"), ("ctrl+question", "Audio Game Keys"),
                          ("F1", "Playing by keyboard")]:
            self.check_dialog(sign, key)
        self.check("All cards.", "x")
        self.check("Points to win", "ctrl+n")
        screen.click("House Rules")
        self.check_dialog("Next Dealer")
        self.check("Plain Table", "F9")

    def test_the_main_menu_and_about(self):
        self.open()
        self.check("About Gin Rummy", "F10")
        self.assertEqual(name_of(surface_of(self.focus.node)), "Main Menu")
        while "About" not in name_of(self.focus.tab()):
            pass
        self.check_dialog("Legal", "Return")

    def test_dialogs_over_dialogs(self):
        self.open((RECORDS / "match-point.gin").read_text() + "1 take\n")
        self.check_dialog("Throw Away Gin?", "9", "Return")
        self.check("Go Gin", "k")
        screen.click("Go Gin")
        self.check("You go gin!")
        self.check("Final score", "shift+g")
        self.check("Delete Statistics", "ctrl+t")
        screen.click("Sync Across Devices…")
        self.check_dialog("Make a New Key")
        self.leave("Delete Statistics")
        self.check("Previous Month", "ctrl+d")
        screen.click("Choose a Leaderboard…")
        self.check_dialog("Save")
        self.leave("Previous Month")
        self.check("Show practice too", "ctrl+m")
        self.check("Won, 486 to 0", "End", "Return")
        self.check("Play This Deal Again", "End", "Return")

    def test_every_game(self):
        hand = "hand 1 5H 6H 7H 9C 9D 9S JS QS KS KD\nhand 2 AC 2C 3C AD 2D 3D 2S 3S 4S AH\n"
        for game in ("gin", "oklahoma", "straight"):
            with self.playing(f"game {game}\ndeal dealer 2\n{hand}upcard 8H\nstock 4C\n"):
                self.check("Go to Pass")
                self.check("Go to the king of diamonds", "d")
                screen.press("9", "Return")
                screen.click("Discard")
                self.check("Next Hand")
                self.check_dialog("Try It From Here", "shift+v")
        for record in ("two-places.gin", "deep-take.gin"):
            with self.playing((RECORDS / record).read_text()):
                self.check("Go to Stock")
                self.check("You draw", "s")
                self.check("Selected: ", "Escape", "space")

    def test_a_table_with_a_friend(self):
        self.open()
        subprocess.run([os.environ["GIN_RUMMY"], host_table(self.stack, "Lee")], check=True)
        self.check("How to Meet")
        screen.click("Join")
        self.check("Lee is hosting.")
        screen.click("Take a Seat")
        self.check("You are playing Lee.")


if __name__ == "__main__":
    tap.main()
