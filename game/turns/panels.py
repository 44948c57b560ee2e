"""How a rule system describes its units and its controls, so that one screen can show any system."""

from dataclasses import dataclass
from enum import Enum
from typing import NamedTuple

from game.text import Message
from game.turns.events import Verdict
from game.turns.orders import IllegalOrder, Order
from game.world.geometry import Path


class Token(NamedTuple):
    """What the board shows of a unit."""

    hull: int
    full_hull: int
    turrets: tuple[float, ...] = ()
    pace: str = ""
    burning: bool = False
    states: tuple[Verdict, ...] = ()
    screen: int = 0
    full_screen: int = 0
    minor: bool = False  # it has no name plate until it is pointed at
    inverted: bool = False


class Arc(NamedTuple):
    """A weapon's field of fire, with the name and outer limit of each range band."""

    bearing: float
    width: float
    bands: tuple[tuple[Message, float], ...]


class Face(NamedTuple):
    """One part of a diagram drawn round a unit."""

    bearing: float
    value: str


class Station(NamedTuple):
    name: str
    role: Message
    icon: str
    state: Verdict


@dataclass(frozen=True, slots=True)
class Sheet:
    """A unit's card."""

    diagram: Message
    faces: tuple[Face, ...]
    figures: tuple[tuple[Message | str, Message | str], ...]
    stations: tuple[Station, ...]
    hull: Message | None = None  # what to call it, if not a hull


class Slot(NamedTuple):
    """A unit's place in the order of play."""

    unit: int
    score: str
    done: bool


class Notch(NamedTuple):
    """A position of the lever. It adds `key=value` to an order."""

    key: str
    value: str
    label: Message | str
    caption: Message
    risky: bool = False


@dataclass(frozen=True, slots=True)
class Lever:
    label: Message
    notches: tuple[Notch, ...]
    current: int


class Pick(Enum):
    """What the player adds to a choice's order."""

    NOTHING = "nothing"
    PATH = "path"  # `turn=`, by dragging
    TARGET = "target"  # a unit's name, by clicking it
    POINT = "point"  # `x,y`, by clicking the map


@dataclass(frozen=True, slots=True)
class Choice:
    """One way to take an action.

    A choice that uses the lever has a `reach` for each notch: the path with the widest turn to the right. A point is
    picked within `radius` of the unit.
    """

    label: Message
    order: Order
    pick: Pick = Pick.NOTHING
    reach: tuple[Path, ...] = ()
    radius: float = 0
    least_turn: float = 0
    hint: Message | None = None


@dataclass(frozen=True, slots=True)
class Action:
    """A button of the action bar. `refusal` says why it is greyed out.

    A `menu` only lists its choices: it never starts selected, and is never carried out by a single press.
    """

    label: Message
    icon: str
    key: str
    choices: tuple[Choice, ...] = ()
    refusal: IllegalOrder | None = None
    menu: bool = False


@dataclass(frozen=True, slots=True)
class Controls:
    """The first action that is open starts selected."""

    actions: tuple[Action, ...]
    lever: Lever | None = None
    no_lever: Message | None = None  # said in its place
