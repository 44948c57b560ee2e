"""Orders, their one text form, and why one can be refused."""

from __future__ import annotations

import re
import unicodedata
from collections.abc import Callable, Iterable
from difflib import get_close_matches
from functools import cached_property
from typing import NamedTuple

from game.frozen import frozen
from game.text import Message, msg
from game.world.geometry import Path, Point

_NAME = r""" "[^"]*" | '[^']*'(?=[\s.]|$) | [^\s."=]+ """
_ACTOR = re.compile(rf"\s* ({_NAME}) (?: \. ({_NAME}) )? (?=\s|$)", re.VERBOSE)
_WORD = re.compile(r"""\s+ (?: (\w+) \s*=\s* )? ( "[^"]*" | '[^']*'(?=\s|$) | [^\s"=]+ ) (?=\s|$)""", re.VERBOSE)


@frozen
class Order:
    """`UNIT[.CREW] VERB ARGS [key=value...]`. What the words mean is up to the rule system."""

    unit: str
    verb: str
    args: tuple[str, ...] = ()
    options: tuple[tuple[str, str], ...] = ()
    crew: str | None = None

    @staticmethod
    def parse(text: str) -> Order:
        """Raises `IllegalOrder` if the text has another shape."""
        text = text.strip()
        actor = _ACTOR.match(text)
        words: list[str] = []
        options: dict[str, str] = {}
        read = actor.end() if actor else 0
        while (word := _WORD.match(text, read)) and (word[1] or "").lower() not in options:
            if word[1]:
                options[word[1].lower()] = _unquoted(word[2])
            else:
                words.append(_unquoted(word[2]))
            read = word.end()
        if not actor or not words or read < len(text):
            shape = msg("cannot read '{text}'; an order is UNIT[.CREW] VERB ARGS [key=value...]", text=text)
            raise IllegalOrder("bad_order", shape)
        crew = _unquoted(actor[2]) if actor[2] else None
        return Order(_unquoted(actor[1]), words[0].lower(), tuple(words[1:]), tuple(options.items()), crew)

    def __str__(self) -> str:
        actor = ".".join(map(_quoted, filter(None, (self.unit, self.crew))))
        options = (f"{key}={_word(value)}" for key, value in self.options)
        return " ".join([actor, _word(self.verb), *map(_word, self.args), *options])

    def option(self, key: str) -> str | None:
        return dict(self.options).get(key)

    def having(self, *args: str, **options: str) -> Order:
        """The same order with more words."""
        return Order(self.unit, self.verb, self.args + args, tuple((dict(self.options) | options).items()), self.crew)


def point_word(point: Point, scale: int) -> str:
    """A point of the board, as an order gives it."""
    return f"{point.x * scale:.1f},{point.y * scale:.1f}"


def _quoted(name: str) -> str:
    if re.fullmatch(r"[\w-]+", name):
        return name
    return f"'{name}'" if '"' in name else f'"{name}"'


def _word(text: str) -> str:
    """Past the unit's name a point or a sign needs no quotes: `12.5,40`, `4D+2`."""
    return text if re.fullmatch(r"""[^\s"'=]+""", text) else _quoted(text)


def _unquoted(word: str) -> str:
    return word[1:-1] if len(word) > 1 and word[0] == word[-1] and word[0] in "\"'" else word


class Sketch(NamedTuple):
    """What to draw to show why an order is refused."""

    paths: tuple[Path, ...] = ()
    obstacle: int | None = None
    at: Point | None = None
    arc_edge: float | None = None  # the heading of the edge that the target lies beyond


_NO_SKETCH = Sketch()


class IllegalOrder(Exception):
    """An order was refused, and changed nothing. `code` is stable; `str()` is the reason in the player's language."""

    def __init__(self, code: str, reason: Message, rule: str = "", sketch: Sketch | None = None) -> None:
        super().__init__(code, reason, rule)
        self.code = code
        self.reason = reason
        self.rule = rule
        self.sketch = sketch or _NO_SKETCH
        self.find_offer: Callable[[], Order | None] | None = None

    @cached_property
    def offer(self) -> Order | None:
        """A legal order that may be what was meant. It is sought only if asked for, which the computer never does."""
        return self.find_offer() if self.find_offer else None

    def __str__(self) -> str:
        return f"{self.reason} ({self.rule})" if self.rule else str(self.reason)


def folded(name: str) -> str:
    """Names match whatever their case, and however their accents were typed."""
    return unicodedata.normalize("NFC", name).casefold()


def look_up(word: str, names: Iterable[str]) -> str | None:
    known = list(names)
    return word if word in known else next((name for name in known if folded(name) == folded(word)), None)


def suggesting(problem: Message, word: str, names: Iterable[str]) -> Message:
    """Add the nearest name to a complaint, or all of them if none is near."""
    known = {folded(name): name for name in names}
    if close := get_close_matches(folded(word), known, n=1):
        return msg("{problem}; did you mean '{name}'?", problem=problem, name=known[close[0]])
    if not known:
        return problem
    return msg("{problem}; choose from: {names}", problem=problem, names=", ".join(known.values()))


def named(word: str, names: Iterable[str], code: str, problem: Message) -> str:
    """The name that a word of an order stands for. Refuses the order if there is none."""
    known = list(names)
    if (name := look_up(word, known)) is None:
        raise IllegalOrder(code, suggesting(problem, word, known))
    return name
