"""A stand-in for the desktop's notification service, which prints each title."""
from gi.repository import Gio, GLib

NAME = "org.freedesktop.Notifications"
INTERFACE = f"""<node><interface name="{NAME}">
  <method name="Notify">
    <arg type="s"/><arg type="u"/><arg type="s"/><arg type="s"/><arg type="s"/>
    <arg type="as"/><arg type="a{{sv}}"/><arg type="i"/><arg type="u" direction="out"/>
  </method>
  <method name="CloseNotification"><arg type="u"/></method>
</interface></node>"""


def on_call(bus, sender, path, interface, method, arguments, call):
    if method == "Notify":
        print(arguments[3], flush=True)
    call.return_value(GLib.Variant("(u)", [1]) if method == "Notify" else None)


bus = Gio.bus_get_sync(Gio.BusType.SESSION)
bus.register_object("/org/freedesktop/Notifications",
                    Gio.DBusNodeInfo.new_for_xml(INTERFACE).interfaces[0], on_call)
Gio.bus_own_name_on_connection(bus, NAME, 0, lambda *_: print("ready", flush=True))
GLib.MainLoop().run()
