"""Presses the keys of a US keyboard, by their codes, through Xvfb or Mutter."""
import fcntl
import functools
import os
import subprocess
import time

from gi.repository import Gio, GLib

REMOTE_DESKTOP = "org.gnome.Mutter.RemoteDesktop"
X_OFFSET = 8
KEY_INTERVAL = 0.012  # As xdotool types.
# Orca starts its flat review afresh if a key is let go before it has acted on it.
KEYPAD_INTERVAL = 0.1
ROWS = {2: "1234567890", 16: "qwertyuiop", 30: "asdfghjkl", 44: "zxcvbnm"}
CODES = {key: first + step for first, row in ROWS.items() for step, key in enumerate(row)} | {
    "Escape": 1, "BackSpace": 14, "Tab": 15, "Return": 28, "ctrl": 29, "shift": 42, "comma": 51,
    "period": 52, "slash": 53, "space": 57, "F1": 59, "F9": 67, "F10": 68, "KP_7": 71,
    "KP_8": 72, "KP_9": 73,
    "KP_Enter": 96, "Home": 102, "Up": 103, "Left": 105, "Right": 106, "End": 107, "Down": 108,
    "Insert": 110}


def is_mutter() -> bool:
    return "DISPLAY" not in os.environ


def call_mutter(path: str, method: str, arguments: GLib.Variant | None = None) -> GLib.Variant:
    interface, _, name = f"{REMOTE_DESKTOP}.{method}".rpartition(".")
    return session_bus().call_sync(REMOTE_DESKTOP, path, interface, name, arguments, None, 0, -1)


@functools.cache
def session_bus() -> Gio.DBusConnection:
    return Gio.bus_get_sync(Gio.BusType.SESSION)


@functools.cache
def mutter_session() -> str:
    path, = call_mutter("/org/gnome/Mutter/RemoteDesktop", "CreateSession")
    call_mutter(path, "Session.Start")
    return path


def plug_in() -> None:
    """Mutter has no keyboard, and so no active window, until a first key is pressed."""
    if is_mutter():
        press("shift")


def set_mutters_layout(symbols: str) -> None:
    """The symbols are XKB's, such as "ru+us:2"."""
    keymap = os.memfd_create("keymap", os.MFD_ALLOW_SEALING)
    os.write(keymap, f"""xkb_keymap {{
        xkb_keycodes {{ include "evdev" }}; xkb_types {{ include "complete" }};
        xkb_compat {{ include "complete" }}; xkb_symbols {{ include "pc+{symbols}" }};
    }};\0""".encode())
    fcntl.fcntl(keymap, fcntl.F_ADD_SEALS, fcntl.F_SEAL_WRITE | fcntl.F_SEAL_SHRINK)
    options = {"keymap-type": GLib.Variant("u", 0), "xkb-keymap-format": GLib.Variant("u", 1),
               "xkb-keymap": GLib.Variant("h", 0)}
    session_bus().call_with_unix_fd_list_sync(
        REMOTE_DESKTOP, mutter_session(), f"{REMOTE_DESKTOP}.Session", "SetKeymap",
        GLib.Variant("(a{sv})", [options]), None, 0, -1, Gio.UnixFDList.new_from_array([keymap]))


def press(*chords: str) -> None:
    """Each chord is like "ctrl+shift+z"."""
    events = []
    for chord in chords:
        codes = [CODES[name] for name in chord.replace("question", "shift+slash").split("+")]
        events += [(code, True) for code in codes] + [(code, False) for code in reversed(codes)]
    if is_mutter():
        for event in events:
            call_mutter(mutter_session(), "Session.NotifyKeyboardKeycode",
                        GLib.Variant("(ub)", event))
            time.sleep(KEYPAD_INTERVAL if "KP_" in chords[0] else KEY_INTERVAL)
    else:
        subprocess.run(["xdotool", *(word for code, is_down in events for word in (
            "keydown" if is_down else "keyup", f"0{code + X_OFFSET}"))], check=True)


def type_text(letters: str) -> None:
    press(*(f"shift+{letter.lower()}" if letter.isupper() else letter for letter in letters))
