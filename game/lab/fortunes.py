"""How each unit fared in one battle."""

from collections import Counter
from typing import NamedTuple

from game.battle.match import Match
from game.turns.triggers import hull_left
from game.world.geometry import Point
from game.world.units import Body, Fate, Unit, fate_of, is_lost

# Those that happen somewhere, as against running away or giving up.
_FALLS = (Fate.DESTROYED, Fate.DISABLED, Fate.ABANDONED, Fate.SURRENDERED, Fate.STOPPED)


class Fortune(NamedTuple):
    """`dealt` is the hull that its own attacks took off their targets, and `taken` what it lacks at the end."""

    name: str
    side: str
    dealt: int
    taken: int
    survived: bool
    fell_at: Point | None


def fortunes(match: Match) -> tuple[Fortune, ...]:
    """Of the units that the scenario fields."""
    rules, start, end = match.rules, match.opening.world, match.state.world
    dealt, before = Counter[int](), start
    for event, after in match.beats():
        if event.unit is not None and event.target is not None:
            lost = hull_left(rules, before, event.target) - hull_left(rules, after.world, event.target)
            dealt[event.unit] += max(0, lost)
        before = after.world
    return tuple(
        Fortune(
            unit.name,
            unit.side,
            dealt[entity],
            max(0, hull_left(rules, start, entity) - hull_left(rules, end, entity)),
            not is_lost(end, entity),
            _last_place(match, entity) if fate_of(end, entity) in _FALLS else None,
        )
        for entity, unit in start.all(Unit)
    )


def _last_place(match: Match, unit: int) -> Point | None:
    """A wreck may sink, or coast on."""
    place = None
    for world in (match.opening.world, *(beat.after.world for beat in match.beats())):
        place = body.pose.point if (body := world.find(unit, Body)) else place
        if is_lost(world, unit):
            break
    return place
