"""The language players read, and its gettext catalogue."""

import locale
import os
import re
import sys
from functools import cache
from pathlib import Path
from xml.parsers.expat import ExpatError

from game.files import ASSETS

LANGUAGES = {"en": "English", "fr": "Français"}
_current = "en"


def language() -> str:
    return _current


def use_language(code: str) -> None:
    global _current
    _current = code


def system_language() -> str:
    """The first that the game speaks of those that the player prefers, or else English."""
    codes = (re.split(r"[^a-z]", name.lower())[0] for name in _preferred())
    return next((code for code in codes if code in LANGUAGES), "en")


def _preferred() -> list[str]:
    """A shell's variables come first. Windows sets none, nor does macOS for a program opened from the Finder."""
    values = (os.environ.get(name) for name in ("LANGUAGE", "LC_ALL", "LC_MESSAGES", "LANG"))
    if value := next(filter(None, values), None):
        return value.split(":")
    return {"win32": _on_windows, "darwin": _on_macos}.get(sys.platform, list)()


def _on_windows() -> list[str]:
    """The language of its menus, which need not be that of its dates and numbers."""
    import ctypes

    identifier = getattr(ctypes, "windll").kernel32.GetUserDefaultUILanguage()  # noqa: B009 (only Windows has it)
    return [locale.windows_locale.get(identifier, "")]


def _on_macos() -> list[str]:
    import plistlib

    try:
        preferences = plistlib.loads((Path.home() / "Library/Preferences/.GlobalPreferences.plist").read_bytes())
        return [str(name) for name in preferences["AppleLanguages"]]
    except (OSError, RuntimeError, ValueError, LookupError, TypeError, ExpatError):
        return []


def translate(english: str) -> str:
    return english if _current == "en" else _catalogue(_current).get(english, english)


@cache
def _catalogue(code: str) -> dict[str, str]:
    # The .po file is read as it is, so there is no compiled copy to fall out of date.
    from babel.messages.pofile import read_po

    with (ASSETS / "locale" / f"{code}.po").open("rb") as file:
        return {str(entry.id): str(entry.string) for entry in read_po(file) if entry.id and entry.string}
