"""How a rule system describes its units and its controls, so that one screen can show any system."""

from enum import Enum
from typing import NamedTuple

from game.frozen import frozen
from game.text import Message
from game.turns.events import Verdict
from game.turns.orders import IllegalOrder, Order
from game.world.geometry import Path, Point


class Canvas(Enum):
    SET = "set"
    SETTING = "setting"
    FURLED = "furled"
    TORN = "torn"
    DISMASTED = "dismasted"


class Rig(NamedTuple):
    """A vessel's sails. `wind` is the bearing that it blows towards; `wear` runs from 0 (whole) to 1."""

    canvas: Canvas
    wind: float = 0
    wear: float = 0


class Token(NamedTuple):
    """What the board shows of a unit."""

    hull: int
    full_hull: int
    turrets: tuple[float, ...] = ()
    pace: Message | str = ""
    burning: bool = False
    states: tuple[Verdict, ...] = ()
    screen: int = 0
    full_screen: int = 0
    minor: bool = False  # it has no name plate until it is pointed at
    inverted: bool = False
    rig: Rig | None = None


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


class Gauge(NamedTuple):
    label: Message
    points: int
    full: int


@frozen
class Sheet:
    """A unit's card."""

    diagram: Message
    faces: tuple[Face, ...]
    figures: tuple[tuple[Message | str, Message | str], ...]
    stations: tuple[Station, ...]
    hull: Message | None = None  # what to call it, if not a hull
    gauges: tuple[Gauge, ...] = ()  # small bars under the hull's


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


@frozen
class Lever:
    """With `gears`, it is drawn as a gear lever with those positions, and each notch's label is one of them.

    With `swings`, each notch's value is degrees that the bow turns, and the ghost has a handle to drag it round by.
    """

    label: Message
    notches: tuple[Notch, ...]
    current: int
    gears: tuple[Message | str, ...] = ()
    swings: bool = False


class Share(NamedTuple):
    """One task of an allocation. `effects` says what comes of giving it 0, 1, 2... up to the most that it takes."""

    key: str
    label: Message
    icon: str
    given: int
    effects: tuple[Verdict, ...]


class Allocation(NamedTuple):
    """So many to share among tasks. Some may be left over."""

    label: Message
    total: int
    shares: tuple[Share, ...]


class Pick(Enum):
    """What the player adds to a choice's order."""

    NOTHING = "nothing"
    PATH = "path"  # `turn=`, by dragging
    TARGET = "target"  # a unit's name, by clicking it
    POINT = "point"  # `x,y`, by clicking the map
    SHARES = "shares"  # `key=count` for each share of an allocation


@frozen
class Choice:
    """One way to take an action.

    A choice that uses the lever has a `reach` for each notch: the path with the widest turn to the right. A point is
    picked within `radius` of the unit, or of `centre`; a choice with a `centre` uses the lever too.
    """

    label: Message
    order: Order
    pick: Pick = Pick.NOTHING
    reach: tuple[Path, ...] = ()
    radius: float = 0
    least_turn: float = 0
    hint: Message | None = None
    centre: Point | None = None
    allocation: Allocation | None = None
    spot: str = ""  # the part of the action's diagram that stands for it


@frozen
class Action:
    """A button of the action bar. `refusal` says why it is greyed out.

    A `menu` only lists its choices: it never starts selected, and is never carried out by a single press. With a
    `diagram` of `assets/diagrams`, the choices are picked on that.
    """

    label: Message
    icon: str
    key: str
    choices: tuple[Choice, ...] = ()
    refusal: IllegalOrder | None = None
    menu: bool = False
    diagram: str = ""

    @property
    def is_plain(self) -> bool:
        """There is nothing to pick."""
        return len(self.choices) == 1 and self.choices[0].pick is Pick.NOTHING and not self.menu


@frozen
class Controls:
    """The first action that is open starts selected.

    With a `question`, there is no action bar: the first action's choices are listed as its answers, with their hints.
    """

    actions: tuple[Action, ...]
    lever: Lever | None = None
    no_lever: Message | None = None  # said in its place
    question: Message | None = None


class Ledger(NamedTuple):
    """A table for the end of the battle, with a row for each unit."""

    title: Message
    headings: tuple[Message, ...]
    rows: tuple[tuple[int, tuple[Message | str, ...]], ...]
    note: Message | None = None
