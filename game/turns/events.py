"""What happened: the source of the log, the animation and the statistics."""

from enum import StrEnum
from typing import NamedTuple

from game.dice import Roll
from game.frozen import frozen
from game.text import Message
from game.turns.state import GM
from game.world.geometry import Path, Point


class Kind(StrEnum):
    ROUND = "round"
    ACTIVATION = "activation"
    MOVE = "move"
    SHOT = "shot"
    RAM = "ram"
    COLLISION = "collision"
    SKID = "skid"
    DESTROYED = "destroyed"
    LEFT_MAP = "left_map"
    OTHER = "other"
    BLAST = "blast"
    CAUGHT = "caught"  # in a blast
    REVEAL = "reveal"  # anything that players could not have known
    ESCAPED = "escaped"
    MESSAGE = "message"
    WITHDRAWN = "withdrawn"
    GM = "gm"  # what a GM did


class Flourish(StrEnum):
    """How a move looks, beyond following its paths; or a shot, if it is no tracer."""

    NONE = ""
    BANK = "bank"
    WEAVE = "weave"
    ROLL = "roll"
    HANDBRAKE = "handbrake"
    LOOP = "loop"
    HALF_LOOP = "half-loop"
    ROLL_OFF = "roll-off"  # a half loop that ends by rolling upright
    BRAKE = "brake"
    COBRA = "cobra"
    DRIFT = "drift"
    SPIN = "spin"
    CRAB = "crab"
    LEAP = "leap"
    BURN = "burn"  # under thrust, in space
    CRUISE = "cruise"  # a whole pack down its route, which the camera rides along with
    BEAM = "beam"
    BROADSIDE = "broadside"


class Tone(StrEnum):
    """How a verdict or a share of the odds is coloured."""

    PLAIN = "plain"
    HIT = "hit"
    HALF = "half"
    GOOD = "good"
    BAD = "bad"


@frozen
class Verdict:
    label: Message
    tone: Tone


class Line(NamedTuple):
    """A line of a table: the totals that land on it, what it means, and the chance that it had."""

    span: str
    verdict: Verdict
    chance: float


@frozen
class Chart:
    """A table that was rolled on, for the screen to show whole. `landed` is an index of `lines`."""

    title: Message
    lines: tuple[Line, ...]
    landed: int


@frozen
class Event:
    """An event with no title is not logged. `seen_by` is None if every side saw it, and empty if only the GM did."""

    kind: Kind
    title: Message | None = None
    rule: str = ""
    unit: int | None = None
    target: int | None = None
    verdict: Verdict | None = None
    notes: tuple[Message, ...] = ()
    rolls: tuple[Roll, ...] = ()
    paths: tuple[Path, ...] = ()
    at: Point | None = None
    seen_by: tuple[str, ...] | None = None
    flourish: Flourish = Flourish.NONE
    radius: float = 0  # of a blast
    together: bool = False  # a run of such events of one kind is shown as happening at once
    chart: Chart | None = None

    def is_seen_by(self, side: str | None) -> bool:
        return self.seen_by is None or side in self.seen_by or side == GM
