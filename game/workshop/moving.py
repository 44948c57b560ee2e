"""An entry that goes from one mapping to another, as a unit does on changing sides, takes its comments along."""

import re
import textwrap
from collections.abc import Iterator
from contextlib import suppress
from typing import Any, NamedTuple

import yaml

from game.content.keys import at
from game.workshop.outline import Node, name_of, outline_of
from game.workshop.splicing import spliced

_REMARK = re.compile(r"(?:^|\s)(#.*)")


class Entry(NamedTuple):
    """Whole lines of a text: comments from `top`, and the entry itself from `start` to `end`."""

    value: Any
    top: int
    start: int
    end: int


def rewritten(text: str, wanted: Any) -> str:
    """As `spliced`, which it falls back on."""
    plain = spliced(text, wanted)
    before = _entries(text)
    if not (gone := [place for place in before if at(wanted, *place) is None]):
        return plain
    come = {place: one for place, one in _entries(plain).items() if place not in before}
    moves = {
        old: new for old in gone for new, one in come.items() if (old[-1], before[old].value) == (new[-1], one.value)
    }
    # What is inside a moved entry goes with it.
    moves = {old: new for old, new in moves.items() if old[:-1] not in moves}
    lines = {new: text[before[old].top : before[old].end] for old, new in moves.items()}
    for one in sorted((before[old] for old in moves), key=lambda one: -one.top):
        text = text[: one.top] + text[one.start :]
    text = spliced(text, wanted) if moves else plain
    for place, own in lines.items():
        text = _put_back(text, place, own, wanted)
    return text


def _put_back(text: str, place: tuple[str, ...], own: str, wanted: Any) -> str:
    """Its own lines, or if their anchors and aliases do not work there, their comments alone."""
    entry, newline = _entries(text)[place], "\r\n" if "\r\n" in text else "\n"
    typed = text[entry.start : entry.end]
    margin, own = typed[: len(typed) - len(typed.lstrip())], own.replace("\r\n", "\n").removesuffix("\n") + "\n"
    remarks = "".join(f"{remark}\n" for remark in _REMARK.findall(own))
    for lines, rest in ((textwrap.dedent(own), entry.end), (remarks, entry.start)):
        attempt = text[: entry.start] + textwrap.indent(lines, margin).replace("\n", newline) + text[rest:]
        with suppress(yaml.YAMLError):
            # Only composing finds an anchor that is given twice.
            if yaml.compose(attempt, yaml.BaseLoader) and outline_of(attempt).value == wanted:
                return attempt
    return text


def _entries(text: str) -> dict[tuple[str, ...], Entry]:
    """Each mapping that has lines to itself under a key."""

    def under(node: Node, place: tuple[str, ...]) -> Iterator[tuple[tuple[str, ...], Entry]]:
        for key, value in node.pairs if isinstance(node.value, dict) and not node.flow else ():
            if isinstance(value.value, dict) and not key.is_merge:
                here, start = (*place, name_of(key, text)), text.rfind("\n", 0, key.start) + 1
                yield here, Entry(value.value, _top(text, start), start, text.find("\n", value.end) + 1 or len(text))
                yield from under(value, here)

    return dict(under(outline_of(text), ()))


def _top(text: str, start: int) -> int:
    """Of the comment lines just above a line."""
    while start and text[(above := text.rfind("\n", 0, start - 1) + 1) : start].lstrip().startswith("#"):
        start = above
    return start
