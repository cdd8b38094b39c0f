"""The handbook's pages in each language, made as the build makes them.

GIN_HELP_LANGUAGES names the languages to check, in place of C and those of help/LINGUAS.
"""
import atexit
import functools
import os
import pathlib
import shutil
import subprocess
import tempfile
import xml.etree.ElementTree as ElementTree

ROOT = pathlib.Path(__file__).parent.parent.parent
HELP = ROOT / "help"
SOURCES = sorted((HELP / "C").glob("*.page"))
WORK = pathlib.Path(tempfile.mkdtemp())
atexit.register(shutil.rmtree, WORK)

LINGUAS = [line for line in (HELP / "LINGUAS").read_text().splitlines() if line[:1].isalpha()]
LANGUAGES = os.environ.get("GIN_HELP_LANGUAGES", "").split() or ["C", *LINGUAS]
TRANSLATIONS = [language for language in LANGUAGES if language != "C"]


def run(*command):
    """Even a warning is a failure: itstool falls back to English with no more than that."""
    result = subprocess.run(command, capture_output=True, text=True)
    assert result.returncode == 0 and not result.stderr, result.stdout + result.stderr


def catalogue(language):
    return HELP / language / f"{language}.po"


@functools.cache
def folder(language):
    if language == "C":
        return HELP / "C"
    (WORK / language).mkdir()
    run("msgfmt", "--check-format", "-o", WORK / f"{language}.mo", catalogue(language))
    run("itstool", "--strict", "-m", WORK / f"{language}.mo", "--lang", language,
        "-o", WORK / language, *SOURCES)
    return WORK / language


@functools.cache
def pages(language):
    """Each page's root element by its file's stem, with no namespace on the tags."""
    roots = {path.stem: ElementTree.parse(folder(language) / path.name).getroot()
             for path in SOURCES}
    for root in roots.values():
        for node in root.iter():
            node.tag = node.tag.partition("}")[2]
    return roots


def text_of(node):
    return " ".join("".join(node.itertext()).split())
