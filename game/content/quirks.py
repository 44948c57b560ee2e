"""What people type and libyaml refuses: `{at:[1, 2]}`, `{ada:}`, and an emoji as JSON escapes it.

libyaml is given a text without them, and its events are put back as they would have been for the real one.
"""

import re
from bisect import bisect_left
from collections.abc import Iterator
from typing import Any

import yaml

from game.frozen import frozen

# A tab is put after such a colon, and half an emoji is moved into the characters that are for private use.
_TIGHT_COLON = re.compile(r"""(?<!["']):(?=[,\[\]{}])""")
_HALF, _MOVED = (re.compile(rf"(?<=\\u)[{digits}](?=[89a-fA-F][0-9a-fA-F]{{2}})") for digits in ("dD", "eE"))
_IN_THE_WAY = re.compile(r"[\t\ue800-\uefff\ufeff]|\\(?:[txU\r\n]|u[eE]|u00[0-7])")
_SWAPPED, _MOVED_BACK = str.maketrans("dDeE", "eEdD"), {code: code - 0x1000 for code in range(0xE800, 0xF000)}


@frozen
class Spot:
    line: int
    column: int


def has_quirks(text: str) -> bool:
    """And nothing that would be mistaken for their mending."""
    return bool(_TIGHT_COLON.search(text) or _HALF.search(text)) and not _IN_THE_WAY.search(text)


def events_despite_quirks(text: str) -> Iterator[Any]:
    """Of the marks, only a node's line and column hold. Raises `yaml.YAMLError` if it cannot be sure."""
    mended = _HALF.sub(_swapped, _TIGHT_COLON.sub(":\t", text))
    tabs, in_brackets = [tab.start() for tab in re.finditer("\t", mended)], 0
    events: Iterator[Any] = yaml.parse(mended, yaml.CBaseLoader)
    for event in events:
        if isinstance(event, yaml.CollectionEndEvent):
            in_brackets -= bool(in_brackets)
            yield event
            continue
        start = event.start_mark
        at, column = start.index, start.column
        if type(event) is yaml.ScalarEvent:
            if "\t" in (value := event.value) or "\\" in value or not value.isascii():
                event.value = _MOVED.sub(_swapped, value.replace("\t", "").translate(_MOVED_BACK))
        elif getattr(event, "flow_style", False):
            if not in_brackets and mended[at - 1 : at] == "\t":
                raise yaml.YAMLError  # outside brackets, that colon was part of a text
            in_brackets += 1
        if tabs and (shift := bisect_left(tabs, at) - bisect_left(tabs, at - column)):
            event.start_mark = Spot(start.line, column - shift)
        yield event


def _swapped(digit: re.Match[str]) -> str:
    return digit[0].translate(_SWAPPED)
