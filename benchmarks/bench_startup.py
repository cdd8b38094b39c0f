"""The time to the first window, the memory and the idle CPU, beside GNOME Chess.

Needs tests/with-display and Debian's gnome-chess. The programs take turns, so that whatever else
the machine is doing falls on all. Chess is told to paint with Cairo, which is its best without a
graphics card, while the game chooses for itself. With a card the game would load OpenGL's driver as
Chess does, so it is also shown made to.
"""
import ctypes
import os
import pathlib
import shutil
import statistics
import subprocess
import sys
import tempfile
import time

RUNS = 15
SETTLE_S = 2
IDLE_S = 10
PATIENCE_S = 30
WINDOW = "First window, ms"
MEMORY = "Resident memory, MiB"
WITH_DRIVER = {"GSK_RENDERER": "cairo", "GDK_DEBUG": "", "GDK_DISABLE": ""}


class Screen:
    """Reads the pixel in the middle of the screen, where a new window is put."""

    def __init__(self):
        self.x11 = ctypes.CDLL("libX11.so.6")
        for name in "XOpenDisplay", "XDefaultRootWindow", "XGetImage":
            getattr(self.x11, name).restype = ctypes.c_void_p
        self.display = ctypes.c_void_p(self.x11.XOpenDisplay(None))
        self.root = ctypes.c_void_p(self.x11.XDefaultRootWindow(self.display))
        self.middle = (self.x11.XDisplayWidth(self.display, 0) // 2,
                       self.x11.XDisplayHeight(self.display, 0) // 2)

    def is_black(self):
        all_planes, z_pixmap = ctypes.c_ulong(0xFFFFFF), 2
        image = ctypes.c_void_p(
            self.x11.XGetImage(self.display, self.root, *self.middle, 1, 1, all_planes, z_pixmap))
        pixel = self.x11.XGetPixel(image, 0, 0)
        self.x11.XDestroyImage(image)
        return pixel == 0

    def wait(self, black):
        deadline = time.monotonic() + PATIENCE_S
        while self.is_black() != black:
            if time.monotonic() > deadline:
                sys.exit("A window did not come or go.")
            time.sleep(0.002)


def cpu_ms(pid):
    clock = ctypes.c_int()
    if ctypes.CDLL(None).clock_getcpuclockid(pid, ctypes.byref(clock)) != 0:
        sys.exit("A program ended by itself.")
    return 1000 * time.clock_gettime(clock.value)


def memory_mib(pid, field):
    lines = pathlib.Path(f"/proc/{pid}/smaps_rollup").read_text().splitlines()
    return next(int(line.split()[1]) for line in lines if line.startswith(field + ":")) / 1024


def run(screen, entrant, data, idle_s=0, keys=()):
    program, variables = entrant
    screen.wait(black=True)
    start = time.perf_counter()
    with subprocess.Popen([program], env=os.environ | variables | {"XDG_DATA_HOME": data},
                          stderr=subprocess.DEVNULL) as process:
        try:
            screen.wait(black=False)
            figures = {WINDOW: 1000 * (time.perf_counter() - start)}
            time.sleep(SETTLE_S)
            for key in keys:
                subprocess.run(["xdotool", "key", key, "sleep", str(SETTLE_S)], check=True)
            figures |= {"CPU until at rest, ms": cpu_ms(process.pid),
                        MEMORY: memory_mib(process.pid, "Rss"),
                        "Its own heap and data, MiB": memory_mib(process.pid, "Anonymous")}
            if idle_s:
                time.sleep(idle_s)
                before = cpu_ms(process.pid)
                time.sleep(idle_s)
                figures["idle"] = cpu_ms(process.pid) - before
        finally:
            process.kill()
    return figures


def main():
    chess = shutil.which("gnome-chess", path=os.environ["PATH"] + ":/usr/games")
    if chess is None:
        sys.exit("This needs GNOME Chess.")
    del os.environ["GTK_MEDIA"], os.environ["GST_REGISTRY_DISABLE"], os.environ["GSK_RENDERER"]
    screen, game = Screen(), os.environ["GIN_RUMMY"]
    entrants = [(game, {}), (chess, WITH_DRIVER), (game, WITH_DRIVER)]
    with tempfile.TemporaryDirectory() as data:
        # These first runs also fill the caches.
        idle = [run(screen, entrant, data, IDLE_S)["idle"] for entrant in entrants]
        runs = [[run(screen, entrant, data) for entrant in entrants] for _ in range(RUNS)]
        # One of these keys is a move, which loads the media library for its sound.
        played = run(screen, entrants[0], data, IDLE_S, keys="ds")

    medians = {name: [statistics.median(figures[name] for figures in side) for side in zip(*runs)]
               for name in runs[0][0]}
    print(f"{f'Medians of {RUNS}, load {os.getloadavg()[0]:.1f}':32}"
          f"{'Gin Rummy':>12}{'Chess':>12}{'With driver':>12}")
    for name, row in (medians | {f"CPU in {IDLE_S} idle seconds, ms": idle}).items():
        print(f"{name:32}" + "".join(f"{figure:12.1f}" for figure in row))
    print(f"After a sound: {played[MEMORY]:.1f} MiB resident, "
          f"{played['Its own heap and data, MiB']:.1f} MiB its own, "
          f"{played['idle']:.1f} ms of CPU in {IDLE_S} idle seconds")
    passed = (medians[WINDOW][0] <= medians[WINDOW][1]
              and max(medians[MEMORY][0], played[MEMORY]) <= medians[MEMORY][1]
              and max(idle[0], played["idle"]) < 1)
    return 0 if passed else 1


if __name__ == "__main__":
    sys.exit(main())
