"""Values that no battle can hold. A stranger's file may have any, with its checksum mended."""

import re
from collections.abc import Callable, Iterable
from dataclasses import fields, is_dataclass
from functools import cache
from typing import Any

from pydantic import BaseModel

from game.content.limits import MOST_SIDES
from game.content.models import EXTENTS
from game.content.pictures import MAPS, bytes_of
from game.dice import Code, Roll, Roller
from game.dice.rollers import faces_for
from game.text import Message, msg
from game.turns.state import Setup
from game.world.geometry import Path, Point, Pose
from game.world.shapes import Circle, Polygon, Strip, is_simple
from game.world.terrain import Cloud
from game.world.units import Body, Picture, Unit

LARGEST_NUMBER = 1e12
LONGEST_TEXT = 1_000_000  # letters, as many as a scenario has
MOST_DICE = 1000  # in a roll, with all its modifiers
MOST_CORNERS = 1000
LONGEST_UNIT = 1000
FARTHEST = 10 * EXTENTS[1]  # on the board

_NUMBER = msg("it holds a number that is out of all range")
_TEXT = msg("it holds a name or a text that cannot be shown")
_SHAPE = msg("it holds a size or an outline that cannot be")


class Absurd(ValueError):
    def __init__(self, reason: Message) -> None:
        super().__init__(reason)
        self.reason = reason


def _letters_in(message: Message) -> int:
    """Templates that each repeat the next would multiply out to any length."""
    lengths = {name: _letters_in(one) if isinstance(one, Message) else len(str(one)) for name, one in message.args}
    return len(message.id) + sum(lengths.get(name, 0) for name in re.findall(r"\{(\w+)\}", message.id))


def _is_name(name: str) -> bool:
    return bool(name) and name.isprintable() and '"' not in name


def _is_setup(setup: Setup) -> bool:
    fits = EXTENTS[0] <= round(min(setup.size)) <= round(max(setup.size)) <= EXTENTS[1]
    return fits and setup.rounds > 0 and 0 < len(set(setup.sides)) == len(setup.sides) <= MOST_SIDES


def _is_code(code: Code) -> bool:
    return abs(code.dice) <= MOST_DICE and 0 < code.sides <= MOST_DICE and code.over > 0 and code.times > 0


def _is_outline(shape: Polygon) -> bool:
    """In whole numbers, as a change of scale can make edges that were in line seem to cross."""
    whole = [Point(round(x * 1e9), round(y * 1e9)) for x, y in shape.points]
    return 3 <= len(whole) <= MOST_CORNERS and is_simple(whole)


_TESTS: dict[type, tuple[Callable[[Any], bool], Message]] = {
    Message: (lambda message: _letters_in(message) <= LONGEST_TEXT, _TEXT),
    Unit: (lambda unit: _is_name(unit.name) and _is_name(unit.side), _TEXT),
    Code: (_is_code, _NUMBER),
    Roll: (lambda roll: faces_for(roll.code, roll.faces) is not None, _NUMBER),
    Roller: (lambda roller: 0 <= roller.count <= LARGEST_NUMBER, _NUMBER),
    Setup: (_is_setup, _SHAPE),
    Body: (lambda body: all(0 < side <= LONGEST_UNIT for side in (body.length, body.width)), _SHAPE),
    Pose: (lambda pose: max(abs(pose.x), abs(pose.y)) <= FARTHEST, _NUMBER),
    Path: (lambda path: abs(path.length) <= FARTHEST, _SHAPE),
    Polygon: (_is_outline, _SHAPE),
    Strip: (
        lambda shape: len(set(shape.points)) >= 2 and len(shape.points) <= MOST_CORNERS and shape.width > 0,
        _SHAPE,
    ),
    Circle: (lambda shape: shape.radius > 0, _SHAPE),
    Cloud: (lambda cloud: cloud.radius >= 0, _SHAPE),
    # One that cannot be decoded is only left undrawn.
    Picture: (lambda picture: MAPS.allows(bytes_of(picture)), MAPS.wording),
}
# A seed may be any whole number, and a picture is longer than any text.
_OPAQUE = (Roller, Picture)


def check(value: object) -> None:
    """With all that it holds. Raises `Absurd`."""
    if isinstance(value, (int, float)):
        if not abs(value) <= LARGEST_NUMBER:  # as NaN is not
            raise Absurd(_NUMBER)
    elif isinstance(value, str):
        if len(value) > LONGEST_TEXT:
            raise Absurd(_TEXT)
    elif value is not None:
        for part in _parts_of(value):
            check(part)
        if (test := _TESTS.get(type(value))) and not test[0](value):
            raise Absurd(test[1])


def _parts_of(value: Any) -> Iterable[object]:
    if isinstance(value, (tuple, list)):
        return value
    if isinstance(value, dict):
        return value.items()
    kind: type = type(value)
    return [getattr(value, name) for name in _fields_of(kind)]


@cache
def _fields_of(kind: type) -> tuple[str, ...]:
    if issubclass(kind, BaseModel):
        return tuple(kind.model_fields)
    return tuple(field.name for field in fields(kind)) if is_dataclass(kind) and kind not in _OPAQUE else ()
