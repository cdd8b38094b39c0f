"""The files that describe the app to a desktop, to Flatpak and to man."""
import configparser
import json
import os
import pathlib
import re
import shlex
import subprocess
import tempfile
import unittest
import xml.etree.ElementTree as ElementTree

import tap

ROOT = pathlib.Path(__file__).parent.parent.parent
APP_ID = os.environ["GIN_APP_ID"]
BUILT = pathlib.Path(os.environ["GIN_BUILD"]) / "data"
DESKTOP_FILE, METAINFO = BUILT / f"{APP_ID}.desktop", BUILT / f"{APP_ID}.metainfo.xml"


def run(*command, **options):
    """Returns the exit status, and everything printed."""
    result = subprocess.run(command, stdout=subprocess.PIPE, stderr=subprocess.STDOUT, text=True,
                            **options)
    return result.returncode, result.stdout


def options_in(text):
    return set(re.findall(r"(?<![\w-])--[a-z][a-z-]*", text))


def options_of(*command):
    return options_in(" ".join(re.findall(r"^  (-.*?)  ", run(*command)[1], re.M)))


class Validators(unittest.TestCase):
    def test_the_desktop_file(self):
        self.assertEqual(run("desktop-file-validate", DESKTOP_FILE), (0, ""))

    def test_the_metainfo(self):
        report = run("appstreamcli", "validate", "--no-net", "--format=yaml", METAINFO)[1]
        self.assertRegex(report, "(?m)^Passed: ")
        issues = set(re.findall(r"tag: (\S+)\s+severity: (?!pedantic)", report))
        issues.discard("url-homepage-missing")  # The project has no public address.
        if re.findall(r"tag: unknown-tag.*?hint: (\S+)", report, re.S) == ["developer"]:
            issues.discard("unknown-tag")  # AppStream 0.16.1 is older than that tag.
        self.assertEqual(issues, set(), report)

    def test_the_mime_type(self):
        with tempfile.TemporaryDirectory() as folder:
            os.makedirs(f"{folder}/mime/packages")
            os.symlink(BUILT / f"{APP_ID}.xml", f"{folder}/mime/packages/{APP_ID}.xml")
            self.assertEqual(run("update-mime-database", f"{folder}/mime",
                                 env={**os.environ, "XDG_DATA_HOME": folder}), (0, ""))

    def test_the_man_pages(self):
        self.assertEqual(run("mandoc", "-Tlint", "-Wwarning", *ROOT.glob("data/man/*.[1-9]"))[1],
                         "")

    def test_the_icons_render_at_their_sizes(self):
        for name, size in [("icon.svg", 128), ("icon-symbolic.svg", 16)]:
            picture = subprocess.check_output(["rsvg-convert", ROOT / "data" / name])
            self.assertEqual(picture[16:24], size.to_bytes(4, "big") * 2)


class Agreement(unittest.TestCase):
    def setUp(self):
        self.manifest = json.loads((ROOT / f"flatpak/{APP_ID}.json").read_text())

    def test_the_newest_release_is_this_version(self):
        self.assertEqual(ElementTree.parse(METAINFO).find("releases/release").get("version"),
                         os.environ["GIN_VERSION"])

    def test_the_app_takes_each_launcher_action(self):
        desktop = configparser.RawConfigParser()
        desktop.read(DESKTOP_FILE)
        for action in desktop["Desktop Entry"]["Actions"].rstrip(";").split(";"):
            self.assertIn(shlex.split(desktop[f"Desktop Action {action}"]["Exec"])[1],
                          options_of(os.environ["GIN_RUMMY"], "--help"))

    def test_the_manifest_is_this_apps_and_keeps_its_translations(self):
        self.assertEqual((self.manifest["id"], self.manifest["separate-locales"]), (APP_ID, False))

    def test_each_permission_has_its_reason_and_none_opens_files(self):
        explained = re.findall(r"^\| `(--[\w-]+=\S+)` \| \w",
                               (ROOT / "docs/install.md").read_text(), re.M)
        self.assertEqual(self.manifest["finish-args"], explained)
        self.assertLessEqual(set(explained), {
            "--socket=wayland", "--socket=fallback-x11", "--socket=pulseaudio", "--share=ipc",
            "--share=network", "--device=dri", "--system-talk-name=org.freedesktop.Avahi"})


class OldBuilder(unittest.TestCase):
    def test_the_script_says_what_to_do(self):
        with tempfile.TemporaryDirectory() as folder:
            for name, body in [("flatpak", "exit 1"), ("eu-strip", "exit 1"),
                               ("flatpak-builder", "echo flatpak-builder 1.2.3")]:
                pathlib.Path(folder, name).write_text(f"#!/bin/sh\n{body}\n")
                os.chmod(f"{folder}/{name}", 0o755)
            status, text = run(ROOT / "flatpak/build",
                               env={**os.environ, "PATH": f"{folder}:{os.environ['PATH']}"})
        self.assertEqual(status, 1)
        self.assertRegex(text, r"(?s)1\.4 or newer, and found 1\.2\.3.*install .*flatpak\.Builder")


class ManPages(unittest.TestCase):
    """Each page lists exactly what --help does."""

    def sections(self, page):
        overstruck = run("mandoc", "-Tascii", "-Owidth=999", ROOT / "data/man" / page)[1]
        text = re.sub(".\b", "", overstruck)
        parts = re.split(r"^(?:   )?(\S+).*\n", text, flags=re.M)
        return dict(zip(parts[1::2], parts[2::2]))

    def test_the_app_and_the_server(self):
        for page, program in [("gin-rummy.6", "GIN_RUMMY"),
                              ("gin-rummy-server.1", "GIN_RUMMY_SERVER")]:
            self.assertEqual(options_in(self.sections(page)["OPTIONS"]),
                             options_of(os.environ[program], "--help-all"), page)

    def test_every_command_and_its_options(self):
        cli = os.environ["GIN_RUMMY_CLI"]
        sections = self.sections("gin-rummy-cli.1")
        commands = re.findall(r"^  (\w\S*)", run(cli, "--help")[1], re.M)
        self.assertIn("replay", commands)
        self.assertEqual({name for name in sections if name.islower()}, set(commands))
        for command in commands:
            self.assertEqual(options_in(sections[command] + sections["OPTIONS"]),
                             options_of(cli, command, "--help"), command)


if __name__ == "__main__":
    tap.main()
