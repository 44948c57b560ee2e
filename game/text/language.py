"""The language players read, and its gettext catalogue."""

import locale
import os
from functools import cache

from game.files import ASSETS

LANGUAGES = {"en": "English", "fr": "Français"}
_current = "en"


def language() -> str:
    return _current


def use_language(code: str) -> None:
    global _current
    _current = code


def system_language() -> str:
    """French on a French system, otherwise English."""
    names = (os.environ.get(name) for name in ("LANGUAGE", "LC_ALL", "LC_MESSAGES", "LANG"))
    name = next(filter(None, names), None) or locale.getlocale()[0] or ""
    return "fr" if name.lower().startswith("fr") else "en"


def translate(english: str) -> str:
    return english if _current == "en" else _catalogue(_current).get(english, english)


@cache
def _catalogue(code: str) -> dict[str, str]:
    # The .po file is read as it is, so there is no compiled copy to fall out of date.
    from babel.messages.pofile import read_po

    with (ASSETS / "locale" / f"{code}.po").open("rb") as file:
        return {str(entry.id): str(entry.string) for entry in read_po(file) if entry.id and entry.string}
