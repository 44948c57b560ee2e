"""What a rule system draws on the map besides its units, described so that one board can show any system's."""

from typing import NamedTuple

from game.frozen import frozen
from game.text import Message
from game.turns.events import Tone, Verdict
from game.world.geometry import Path, Point
from game.world.shapes import Circle, Strip


class Drift(NamedTuple):
    """A velocity, as an arrow from a unit to where it would coast, and the ring within which it can end instead."""

    unit: int
    to: Point
    reach: float = 0


class Course(NamedTuple):
    """A move that has been plotted and not yet made. A ghost stands at its end."""

    unit: int
    paths: tuple[Path, ...]


class Stroke(NamedTuple):
    """A line with a label: a torpedo's run, grapnels, a finish."""

    points: tuple[Point, ...]
    label: Message | None = None
    tone: Tone = Tone.PLAIN
    dashed: bool = False
    barrier: bool = False


class Patch(NamedTuple):
    """A tinted area with a label, such as a band of distance along a route."""

    shape: Strip | Circle
    label: Message | None = None
    tone: Tone = Tone.PLAIN


class Traffic(NamedTuple):
    """A lane of passing vehicles, which drive from its first point to its last."""

    points: tuple[Point, ...]
    spacing: float  # the mean distance from one to the next


class Wind(NamedTuple):
    """Headings are those that it blows towards. `strength` runs from 0 to 1."""

    heading: float
    strength: float
    label: Message
    foreseen: float | None = None
    # How it serves a vessel on each course: the sector's middle, in degrees from `heading`, its width and its modifier.
    sectors: tuple[tuple[float, float, Verdict], ...] = ()


class Leg(NamedTuple):
    length: float
    verdict: Verdict


class Journey(NamedTuple):
    """A route as a strip: its legs in order, and how far along them the pack is."""

    legs: tuple[Leg, ...]
    done: float


@frozen
class Marks:
    """`wind`, `journey` and `conditions` also fill a small panel over the map."""

    drifts: tuple[Drift, ...] = ()
    courses: tuple[Course, ...] = ()
    strokes: tuple[Stroke, ...] = ()
    patches: tuple[Patch, ...] = ()
    traffic: tuple[Traffic, ...] = ()
    wind: Wind | None = None
    journey: Journey | None = None
    conditions: tuple[Verdict, ...] = ()
    gloom: float = 0  # from 0 in daylight to 1 on a dark night
    focus: tuple[Point, ...] = ()  # what the decision in hand needs to be in sight
