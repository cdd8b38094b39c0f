"""Prints each activation, focus and announcement on a display, for a player with no Orca."""
import gi

gi.require_version("Atspi", "2.0")
from gi.repository import Atspi, GLib  # noqa: E402

ACTIVE = "object:state-changed:active"
FOCUS = "object:state-changed:focused"
ANNOUNCEMENT = "object:property-change:accessible-description"


def on_event(event):
    try:
        if event.type == ANNOUNCEMENT:
            print(event.any_data, flush=True)
        elif event.type == ACTIVE:
            print("(active)" if event.detail1 else "(inactive)", flush=True)
        elif event.detail1:
            print(event.source.get_name(), flush=True)
    except GLib.Error:
        pass  # The widget has gone already.


listener = Atspi.EventListener.new(on_event)
for kind in (ACTIVE, FOCUS, ANNOUNCEMENT):
    listener.register(kind)
print("ready", flush=True)
Atspi.event_main()
