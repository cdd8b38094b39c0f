"""Commits the tree, clones it, builds its release archive, and uses what that installs once the
sources are gone. Needs tests/with-display.
"""
import atexit
import contextlib
import functools
import os
import pathlib
import shutil
import subprocess
import tempfile
import unittest

import screen
import tap
from listener import PATIENCE, start
from tables import host_table

ROOT = pathlib.Path(__file__).parent.parent.parent
APP_ID = os.environ["GIN_APP_ID"]
WORK = pathlib.Path(tempfile.mkdtemp())
atexit.register(shutil.rmtree, WORK)
APP_PREFIX, SERVER_PREFIX = WORK / "any prefix", WORK / "server"
DATA = APP_PREFIX / "unusual-share"

# The clone gets a made-up language too, as from a translator.
LANGUAGE = "zz"
TRANSLATED = {"po": ["_New Game", "Card Game", "Gin Rummy record", "Play rummy by sight or by ear",
                     "Serve tables of Gin Rummy."],
              f"help/{LANGUAGE}": ["Common mistakes"]}


def run(*command, **options):
    result = subprocess.run(command, capture_output=True, text=True, **options)
    assert result.returncode == 0, f"{command}:\n{result.stdout[-3000:]}{result.stderr[-3000:]}"
    return result.stdout


def git(*arguments, **options):
    run("git", "-c", "user.name=Test", "-c", "user.email=test@localhost", *arguments, **options)


def add_translation(clone):
    for folder, messages in TRANSLATED.items():
        (clone / folder).mkdir(exist_ok=True)
        (clone / folder / f"{LANGUAGE}.po").write_text(
            'msgid ""\nmsgstr "Content-Type: text/plain; charset=UTF-8\\n"\n'
            + "".join(f'\nmsgid "{text}"\nmsgstr "{text} in zz"\n' for text in messages))
        with open(clone / folder.split("/")[0] / "LINGUAS", "a") as languages:
            print(LANGUAGE, file=languages)
    git("add", "-A", cwd=clone)
    git("commit", "-m", "Translate", cwd=clone)


def unpack_release(folder):
    origin, clone = folder / "origin", folder / "clone"
    git("init", "--bare", origin)
    for command in (["add", "-A"], ["commit", "-m", "Everything"]):
        git(f"--git-dir={origin}", f"--work-tree={ROOT}", *command, cwd=ROOT)
    git("clone", origin.as_uri(), clone)
    add_translation(clone)
    run("meson", "setup", "-Dtests=false", "build", cwd=clone)
    run("meson", "dist", "-C", "build", "--no-tests", cwd=clone)
    run("tar", "-xf", *clone.glob("build/meson-dist/*.tar.xz"), cwd=folder)
    shutil.rmtree(clone)
    return folder / f"gin-rummy-{os.environ['GIN_VERSION']}"


def hide_gtk(folder):
    """An environment in which pkg-config knows every library but GTK and libadwaita."""
    folder.mkdir()
    for path in run("pkg-config", "--variable=pc_path", "pkg-config").strip().split(":"):
        for file in pathlib.Path(path).glob("*.pc"):
            if not file.name.startswith(("gtk", "libadwaita")):
                shutil.copy(file, folder)
    return {**os.environ, "PKG_CONFIG_LIBDIR": str(folder), "PKG_CONFIG_PATH": ""}


@functools.cache
def install():
    """The app's build goes on from the server's, which saves compiling most of it twice."""
    with tempfile.TemporaryDirectory() as folder:
        source = unpack_release(pathlib.Path(folder))
        without_gtk = hide_gtk(source.parent / "pkgconfig")
        assert subprocess.run(["pkg-config", "--exists", "gtk4"], env=without_gtk).returncode == 1
        run("meson", "setup", "-Dapp=false", "-Dtests=false", "-Dbuildtype=plain",
            f"--prefix={SERVER_PREFIX}", "build", cwd=source, env=without_gtk)
        run("nice", "meson", "install", "-C", "build", cwd=source, env=without_gtk)
        run("meson", "setup", "--reconfigure", "-Dapp=true", f"--prefix={APP_PREFIX}",
            f"--datadir={DATA.name}", "build", cwd=source)
        run("nice", "meson", "install", "-C", "build", cwd=source)


@functools.cache
def in_translation():
    """gettext ignores LANGUAGE in the C locale, so a copy of that stands in under another name."""
    shutil.copytree("/usr/lib/locale/C.utf8", WORK / "locales/zz_ZZ.UTF-8")
    return {**os.environ, "LOCPATH": str(WORK / "locales"), "LC_ALL": "zz_ZZ.UTF-8"}


class Installed(unittest.TestCase):
    def setUp(self):
        install()
        self.addCleanup(screen.empties)
        self.stack = self.enterContext(contextlib.ExitStack())
        self.desktop = {**os.environ, "XDG_DATA_DIRS": f"{DATA}:/usr/share"}

    def test_the_server_and_command_line_need_no_gtk(self):
        files = sorted(str(path.relative_to(SERVER_PREFIX))
                       for path in SERVER_PREFIX.rglob("*") if path.is_file())
        languages = sorted([LANGUAGE, *(path.stem for path in ROOT.glob("po/*.po"))])
        self.assertEqual(files, ["bin/gin-rummy-cli", "bin/gin-rummy-server",
                                 "libexec/gin-rummy-gateway",
                                 *(f"share/locale/{language}/LC_MESSAGES/gin-rummy.mo"
                                   for language in languages),
                                 "share/man/man1/gin-rummy-cli.1",
                                 "share/man/man1/gin-rummy-server.1"])
        self.assertNotIn("gtk", run("ldd", *(SERVER_PREFIX / "bin").iterdir()))
        self.assertRegex(run(SERVER_PREFIX / "bin/gin-rummy-cli", "deadwood", input="AS 2S 3S 4H"),
                         r"^4\t")
        self.assertIn("Serve tables of Gin Rummy. in zz",
                      run(SERVER_PREFIX / "bin/gin-rummy-server", "--help", env=in_translation()))

    def test_the_app_finds_its_schema_translation_and_help(self):
        start(self.stack, APP_PREFIX / "bin/gin-rummy", cwd="/", env=in_translation())
        screen.shows("New Game in zz")
        screen.shows("Your hand")
        screen.press("F1")
        screen.shows("Common mistakes in zz")

    def test_the_desktops_files_are_installed_and_translated(self):
        for name, text in [(f"applications/{APP_ID}.desktop", "GenericName[zz]=Card Game in zz"),
                           (f"applications/{APP_ID}.desktop", "GenericName[de]=Kartenspiel"),
                           (f"metainfo/{APP_ID}.metainfo.xml", "by sight or by ear in zz"),
                           (f"mime/packages/{APP_ID}.xml", "Gin Rummy record in zz"),
                           (f"icons/hicolor/scalable/apps/{APP_ID}.svg", 'width="128"'),
                           (f"icons/hicolor/symbolic/apps/{APP_ID}-symbolic.svg", 'width="16"'),
                           ("help/C/gin-rummy/index.page", "Gin Rummy"),
                           ("../share/man/man6/gin-rummy.6", "Gin Rummy")]:
            self.assertIn(text, (DATA / name).read_text())

    def test_records_are_known_by_name_and_by_content(self):
        (WORK / "short.gin").write_text("game gin\n")
        (WORK / "nameless").write_text(run(APP_PREFIX / "bin/gin-rummy-cli", "deal"))
        for name in ("short.gin", "nameless"):
            self.assertIn("application/x-gin-rummy-record", run(
                "gio", "info", "-a", "standard::content-type", WORK / name, env=self.desktop))

    def quit_over_the_bus(self):
        run("gapplication", "action", APP_ID, "quit")

    def test_the_desktop_opens_a_record_and_then_a_link(self):
        self.stack.callback(self.quit_over_the_bus)
        for target, text in [(ROOT / "tests/records/knock.gin", "Take the 7 of diamonds"),
                             (host_table(self.stack, "Lee"), "You have been invited.")]:
            subprocess.run(["gio", "open", target], env=self.desktop, check=True, timeout=PATIENCE)
            screen.shows(text)
        screen.shows("Take the 7 of diamonds")
        screen.click("Cancel")
        screen.loses("You have been invited.")

    def test_a_notification_can_start_the_app(self):
        services = pathlib.Path(os.environ["XDG_RUNTIME_DIR"]) / "dbus-1/services"
        self.stack.callback(os.remove, shutil.copy(DATA / f"dbus-1/services/{APP_ID}.service",
                                                   services))
        run("dbus-send", "--print-reply", "--dest=org.freedesktop.DBus", "/",
            "org.freedesktop.DBus.ReloadConfig")
        self.stack.callback(self.quit_over_the_bus)
        run("gapplication", "action", APP_ID, "show")
        screen.shows("Your hand")


if __name__ == "__main__":
    tap.main()
