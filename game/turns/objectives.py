"""What each side must do to win, and how far it has got (G7, G8)."""

from collections.abc import Iterable, Mapping
from enum import Enum, StrEnum, auto
from typing import NamedTuple

from game.text import Message, msg
from game.turns.draft import Draft
from game.turns.duties import withdraws
from game.turns.edges import Edge as Edge
from game.turns.edges import is_beyond
from game.turns.events import Event, Kind
from game.turns.state import setup_of
from game.world.geometry import Path, Point, Pose
from game.world.records import record
from game.world.shapes import Shape, covers
from game.world.units import (
    Body,
    Fate,
    Out,
    Unit,
    allies_of,
    camp_of,
    fate_of,
    fighting,
    is_extra,
    is_lost,
    name_of,
    pose_of,
    riders_of,
)
from game.world.world import World

# Where each unit has just been.
Trails = Mapping[int, list[Point]]


@record("zone")
class Zone:
    name: str
    shape: Shape


class Goal(StrEnum):
    DESTROY = "destroy"
    PROTECT = "protect"
    REACH = "reach"
    ESCAPE = "escape"
    HOLD = "hold"
    SURVIVE = "survive"
    POINTS = "points"
    # A rule system sets these two itself, for a pursuit.
    OUTRUN = "outrun"
    STOP = "stop"


@record("objective")
class Objective:
    """`need` counts rounds for `hold` and `survive`, the enemy's losses for `points`, and `subjects` for the rest."""

    side: str
    goal: Goal
    need: int
    subjects: tuple[int, ...] = ()
    who: str = ""  # the subjects, as the scenario names them
    zone: int | None = None
    edge: Edge = Edge.ANY
    done: tuple[int, ...] = ()  # the subjects that have got there
    rounds: int = 0


class Status(Enum):
    OPEN = auto()
    MET = auto()
    FAILED = auto()


class Progress(NamedTuple):
    have: int
    status: Status


def objectives_of(world: World, side: str | None) -> list[Objective]:
    return [objective for _, objective in world.all(Objective) if objective.side == side]


def progress(world: World, objective: Objective) -> Progress:
    left = sum(not is_lost(world, one) and one not in objective.done for one in objective.subjects)
    match objective.goal:
        case Goal.DESTROY | Goal.STOP:
            within_reach = sum(fate_of(world, one) is not Fate.ESCAPED for one in objective.subjects)
            have, hope = len(objective.subjects) - left, within_reach >= objective.need
        case Goal.PROTECT:
            have, hope = left, False
        case Goal.REACH | Goal.ESCAPE | Goal.OUTRUN:
            have, hope = len(objective.done), len(objective.done) + left >= objective.need
        case Goal.HOLD | Goal.SURVIVE:
            have, hope = objective.rounds, True
        case Goal.POINTS:
            have, hope = points_lost_by_enemies(world, objective.side), True
    return Progress(have, Status.MET if have >= objective.need else Status.OPEN if hope else Status.FAILED)


def has_won(world: World, side: str, *, at_limit: bool = False) -> bool:
    """All its objectives are met. Protecting is only a condition, so by itself it wins no sooner than the limit."""
    objectives = objectives_of(world, side)
    decisive = any(at_limit or objective.goal is not Goal.PROTECT for objective in objectives)
    return decisive and all(progress(world, objective).status is Status.MET for objective in objectives)


def points_lost_by_enemies(world: World, side: str) -> int:
    allies = allies_of(world, side)
    return sum(unit.points for entity, unit in world.all(Unit) if unit.side not in allies and is_lost(world, entity))


def score_of(world: World, side: str) -> tuple[int, ...]:
    """What decides at the round limit: the rounds held, and then the points."""
    objectives = objectives_of(world, side)
    scored = (Goal.HOLD, Goal.POINTS)
    return tuple(sum(progress(world, one).have for one in objectives if one.goal is goal) for goal in scored)


def trail_of(paths: Iterable[Path]) -> list[Point]:
    return [point for path in paths if path.length or path.turn for point in path.trail()]


def entrants(world: World, zone: int, units: Iterable[int], trails: Trails) -> list[int]:
    """Those whose centre has just been in a zone, if only in passing."""
    shape = world.get(zone, Zone).shape
    return [unit for unit in units if any(covers(shape, point) for point in trails.get(unit, ()))]


def note_arrivals(draft: Draft, trails: Trails) -> None:
    world = draft.world
    for entity, objective in world.all(Objective):
        if objective.goal is Goal.REACH and objective.zone is not None:
            due = (unit for unit in objective.subjects if unit not in objective.done)
            for unit in entrants(world, objective.zone, due, trails):
                world.change(entity, Objective, done=(*world.get(entity, Objective).done, unit))
                title = msg("{unit} reaches {zone}", unit=name_of(world, unit), zone=_zone_name(world, objective))
                draft.tell(Event(Kind.OTHER, title, "G8", unit))


def score_round(draft: Draft, standing: set[str]) -> None:
    world = draft.world
    for entity, objective in world.all(Objective):
        holds = objective.goal is Goal.HOLD and _is_held(world, objective)
        if holds or (objective.goal is Goal.SURVIVE and objective.side in standing):
            world.change(entity, Objective, rounds=objective.rounds + 1)
        if holds:
            title = msg("{side} holds {zone}", side=objective.side, zone=_zone_name(world, objective))
            draft.tell(Event(Kind.OTHER, title, "G8"))


def _is_held(world: World, objective: Objective) -> bool:
    """By the side or its allies, and by nobody else."""
    assert objective.zone is not None
    places = {unit: [pose_of(world, unit).point] for unit, _ in fighting(world) if not is_extra(world, unit)}
    camps = {camp_of(world, unit) for unit in entrants(world, objective.zone, places, places)}
    return camps == {allies_of(world, objective.side)[0]}


def escapes_for(world: World, unit: int, end: Point | Pose) -> list[tuple[int, int]]:
    """Each objective served by a unit ending up at a point off the map, and by whom: the unit or someone aboard."""
    return [
        (entity, subject)
        for entity, objective in world.all(Objective)
        if objective.goal is Goal.ESCAPE and is_beyond(world, objective.edge, end)
        for subject in (unit, *riders_of(world, unit))
        if subject in objective.subjects
    ]


def leave_if_off_map(draft: Draft) -> None:
    """A unit whose centre ends off the map, driven or shoved, has fled, escaped or withdrawn (G7)."""
    world = draft.world
    for unit, _ in fighting(world):
        if setup_of(world).on_map(end := pose_of(world, unit)):
            continue
        served, name = escapes_for(world, unit, end), name_of(world, unit)
        for entity, subject in served:
            world.change(entity, Objective, done=(*world.get(entity, Objective).done, subject))
        if served:
            fate, kind, title = Fate.ESCAPED, Kind.ESCAPED, msg("{unit} escapes", unit=name)
        elif withdraws(world, unit, end):
            fate, kind, title = Fate.WITHDRAWN, Kind.WITHDRAWN, msg("{unit} withdraws", unit=name)
        else:
            fate, kind, title = Fate.FLED, Kind.LEFT_MAP, msg("{unit} leaves the map", unit=name)
        world.put(unit, Out(fate))
        world.drop(unit, Body)
        draft.tell(Event(kind, title, "G7", unit))


def get_away(world: World, unit: int) -> None:
    """A quarry is clear of its pursuers."""
    for entity, objective in world.all(Objective):
        if objective.goal is Goal.OUTRUN and unit in objective.subjects:
            world.change(entity, Objective, done=(*objective.done, unit))
    world.put(unit, Out(Fate.ESCAPED))
    world.drop(unit, Body)


_EDGES = {
    Edge.NORTH: msg("to the north"),
    Edge.EAST: msg("to the east"),
    Edge.SOUTH: msg("to the south"),
    Edge.WEST: msg("to the west"),
    Edge.ANY: msg("by any edge"),
}


def wording(world: World, objective: Objective) -> Message:
    who: Message | str = objective.who
    if not who:
        who = msg("one unit") if objective.need == 1 else msg("{count} units", count=objective.need)
    elif objective.need < len(objective.subjects):
        who = msg("{count} of {units}", count=objective.need, units=who)
    match objective.goal:
        case Goal.DESTROY:
            return msg("Destroy {units}", units=who)
        case Goal.PROTECT:
            return msg("Protect {units}", units=who)
        case Goal.REACH:
            return msg("Bring {units} to {zone}", units=who, zone=_zone_name(world, objective))
        case Goal.ESCAPE:
            return msg("Get {units} out {edge}", units=who, edge=_EDGES[objective.edge])
        case Goal.OUTRUN:
            return msg("Get {units} away", units=who)
        case Goal.STOP:
            return msg("Stop {units}", units=who)
        case Goal.HOLD:
            return msg("Rounds holding {zone}", zone=_zone_name(world, objective))
        case Goal.SURVIVE:
            return msg("Survive round {round}", round=objective.need)
        case Goal.POINTS:
            return msg("Points’ worth of enemies put out")


def _zone_name(world: World, objective: Objective) -> str:
    return "" if objective.zone is None else world.get(objective.zone, Zone).name
