"""A sentence that is put into the player's language only when it is shown."""

from __future__ import annotations

import re
from functools import lru_cache

from game.frozen import frozen
from game.text.language import language, translate

_PLACEHOLDER = re.compile(r"(\b(?:de|à|que) )?\{(\w+)\}")
# What templates count, in either language, and can make singular by dropping the s.
_COUNTED = re.compile(
    r"\{(\w+)\} (point|round|battle|hand|shot|step|unit|"
    r"bataille|matelot|tir|cran|unité|dégât|dé|place|élément|entrée)s\b"
)
_CONTRACTIONS = {"de le ": "du ", "de les ": "des ", "à le ": "au ", "à les ": "aux "}
_VOWEL = re.compile(r"[aeiouéèêâîôœ][^\W\d]", re.IGNORECASE)


@frozen
class Message:
    """`id` is the English template, so a message in an old save still reads after a rewording."""

    id: str
    args: tuple[tuple[str, str | int | float | Message], ...] = ()

    def __str__(self) -> str:
        return _filled(self, language()) if self.args else translate(self.id)


@lru_cache(maxsize=1024)
def _filled(message: Message, _language: str) -> str:
    """Remembered, as a window words the same labels in every frame."""
    values = {name: number(value) if isinstance(value, float) else str(value) for name, value in message.args}
    template = _COUNTED.sub(
        lambda found: found[0][:-1] if _is_singular(values.get(found[1], "")) else found[0], translate(message.id)
    )
    # Not str.format: a template can come from a stranger's save.
    return _PLACEHOLDER.sub(
        lambda found: _joined(found[1], values[found[2]]) if found[2] in values else found[0], template
    )


def _is_singular(count: str) -> bool:
    """In French, anything under 2 is."""
    return bool(re.fullmatch(r"[01](,\d)?" if language() == "fr" else "1", count))


def _joined(word: str | None, value: str) -> str:
    """A French template cannot know that the name after its "de" begins with a vowel, or with an article."""
    if not word:
        return value
    if word != "à " and _VOWEL.match(value):
        return f"{word.removesuffix('e ')}’{value}"
    text = word + value
    return next((one + text.removeprefix(two) for two, one in _CONTRACTIONS.items() if text.startswith(two)), text)


def msg(template: str, /, **args: str | int | float | Message) -> Message:
    return Message(template, tuple(args.items()) if args else ())


def tr(template: str, /, **args: str | int | float | Message) -> str:
    """Translate now, for text that is not kept."""
    return str(msg(template, **args))


def number(value: float) -> str:
    """At most one decimal, with the language's decimal mark."""
    text = f"{value:z.1f}".removesuffix(".0")
    return text.replace(".", ",") if language() == "fr" else text


def percent(chance: float, decimals: int = 0) -> str:
    """Never rounds a possibility to 0% or a doubt to 100%."""
    least = 10.0**-decimals
    shown = round(chance * 100, decimals)
    if shown < least and chance > 1e-12:
        figure = f"<{number(least)}"
    elif shown > 100 - least / 2 and chance < 1 - 1e-12:
        figure = f">{number(100 - least)}"
    else:
        figure = number(shown)
    return tr("{figure}%", figure=figure)
