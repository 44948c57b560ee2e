"""Orders, their one text form, and why one can be refused."""

from __future__ import annotations

import re
import unicodedata
from collections.abc import Callable, Iterable
from dataclasses import replace
from difflib import get_close_matches
from functools import cached_property, lru_cache
from heapq import nlargest
from itertools import pairwise
from typing import NamedTuple

from game.frozen import frozen
from game.text import Message, msg
from game.text.typed import CURLY_QUOTES, bare, is_ambiguous, plain_figure, uncurled
from game.world.geometry import Path, Point

LONGEST_ORDER = 1000  # characters
MOST_OFFERED = 50  # names, in one complaint

_CURLY = " | ".join(rf'{start} [^{end}"]+ {end} (?=[\s.]|$)' for start, end in CURLY_QUOTES.items())
_NAME = rf""" "[^"]*" | '[^']*'(?=[\s.]|$) | {_CURLY} | [^\s."=]+ """
_ACTOR = re.compile(rf"\s* ({_NAME}) (?: \. ({_NAME}) )? (?=\s|$)", re.VERBOSE)
# After a key, a dice code may have spaces in it: `speed=4 D + 2`.
_DICE = r"\d+ \s* [dD] \d* (?: \s* [+−-] \s* \d+ )?"
_WORD = re.compile(
    rf"""\s+ (?: (\w+) \s*=\s* )? ( "[^"]*" | '[^']*'(?=\s|$) | {_CURLY} | (?(1){_DICE}|(?!)) | [^\s"=]+ ) (?=\s|$)""",
    re.VERBOSE,
)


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
        if len(text := text.strip()) > LONGEST_ORDER:
            raise IllegalOrder("bad_order", msg("an order has at most {count} characters", count=LONGEST_ORDER))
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
        crew = _unquoted(actor[2] or "") or None
        return Order(_unquoted(actor[1]), words[0].lower(), tuple(words[1:]), tuple(options.items()), crew)

    def __str__(self) -> str:
        actor = ".".join(map(_quoted, (self.unit, self.crew) if self.crew else (self.unit,)))
        options = (f"{key}={_word(value)}" for key, value in self.options)
        return " ".join([actor, _word(self.verb), *map(_word, self.args), *options])

    def with_point_joined(self) -> Order:
        """`70, 45` is typed as two words, and stands for one."""
        split = len(self.args) > 1 and self.args[-2].endswith((",", ";"))
        if split and spot_in(word := "".join(self.args[-2:])):
            return replace(self, args=(*self.args[:-2], word))
        return self

    def option(self, key: str) -> str | None:
        return dict(self.options).get(key)

    def having(self, *args: str, **options: str) -> Order:
        """The same order with more words."""
        return Order(self.unit, self.verb, self.args + args, tuple((dict(self.options) | options).items()), self.crew)


def point_word(point: Point, scale: int) -> str:
    """A point of the board, as an order gives it."""
    return f"{point.x * scale:.1f},{point.y * scale:.1f}"


@lru_cache(maxsize=512)
def spot_in(word: str) -> tuple[float, float] | None:
    """`12.5,40`, `(12.5;40)` or `12,5;40`. Raises `IllegalOrder` if its commas could be read two ways."""
    if not re.fullmatch(r"[+-]?\.?\d[-+.,;\d eE]*", inner := re.sub(r"^[(\[]|[)\]]$", "", bare(word))):
        return None
    figures = inner.split(";" if ";" in inner else ",")
    if len(figures) > 2:
        problem = msg("'{text}' has too many commas; write a point as 12.5,40 or 12,5;40", text=word)
        raise IllegalOrder("bad_order", problem)
    return (figure_in(figures[0], "x"), figure_in(figures[1], "y")) if len(figures) == 2 else None


def _quoted(name: str) -> str:
    if re.fullmatch(r"[\w-]+", name):
        return name
    return f"'{name}'" if '"' in name else f'"{name}"'


def _word(text: str) -> str:
    """Past the unit's name a point or a sign needs no quotes: `12.5,40`, `4D+2`."""
    return text if re.fullmatch(r"""[^\s"'=“‘«„]+""", text) else _quoted(text)


def _unquoted(word: str) -> str:
    return word[1:-1] if len(word) > 1 and word[0] == word[-1] and word[0] in "\"'" else uncurled(word)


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


@lru_cache(maxsize=8192)
def folded(name: str) -> str:
    """Names match whatever their case, and however their accents, hyphens and apostrophes were typed."""
    return unicodedata.normalize("NFC", bare(name)).casefold()


def look_up(word: str, names: Iterable[str]) -> str | None:
    if word in (known := names if isinstance(names, dict) else list(names)):
        return word
    wanted = folded(word)
    return next((name for name in known if folded(name) == wanted), None)


def nearest(word: str, names: Iterable[str]) -> str | None:
    """The name that a word is most likely a slip for, if any is near."""
    known, word = {folded(name): name for name in names}, folded(word[:80])
    # difflib is slow, so it is shown only those that have the most pairs of letters in common.
    pairs = set(pairwise(word))
    likely = nlargest(MOST_OFFERED, known, key=lambda name: len(pairs.intersection(pairwise(name))))
    return next((known[close] for close in get_close_matches(word, likely, n=1)), None)


def suggesting(problem: Message, word: str, names: Iterable[str]) -> Message:
    """Add the nearest name to a complaint, or all of them if none is near."""
    if not (known := list({folded(name): name for name in names}.values())):
        return problem
    if close := nearest(word, known):
        return msg("{problem}; did you mean '{name}'?", problem=problem, name=close)
    offered = ", ".join(known[:MOST_OFFERED]) + "…" * (len(known) > MOST_OFFERED)
    return msg("{problem}; choose from: {names}", problem=problem, names=offered)


@lru_cache(maxsize=512)
def figure_in(text: str, key: str) -> float:
    """A number of an order, as any keyboard writes it."""
    if is_ambiguous(text):
        raise IllegalOrder("bad_order", thousands_or_decimals(text))
    if not re.fullmatch(r"[+-]?(\d{1,7}(\.\d*)?|\.\d+)([eE]-\d+|[eE]\+?0?\d)?", figure := plain_figure(text)):
        raise IllegalOrder("bad_order", msg("{key} should be a number, not '{text}'", key=key, text=text))
    return float(figure)


def thousands_or_decimals(text: str) -> Message:
    return msg("'{text}' could be thousands or decimals; write it without the comma", text=text)


def named(word: str, names: Iterable[str], code: str, problem: Message) -> str:
    """The name that a word of an order stands for. Refuses the order if there is none."""
    known = list(names)
    if (name := look_up(word, known)) is None:
        raise IllegalOrder(code, suggesting(problem, word, known))
    return name
