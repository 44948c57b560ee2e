"""How each unit fared in one battle."""

from collections import Counter
from collections.abc import Iterator, Sequence
from typing import NamedTuple

from game.battle.match import Match
from game.turns.events import Tone
from game.turns.triggers import hull_left
from game.world.geometry import Point
from game.world.units import Body, Fate, Munition, Unit, camp_of, fate_of, is_extra, is_lost

# Those that happen somewhere, as against running away or giving up.
_FALLS = (Fate.DESTROYED, Fate.DISABLED, Fate.ABANDONED, Fate.SURRENDERED, Fate.STOPPED)
_MISSES = (Tone.PLAIN, Tone.BAD)


class Fortune(NamedTuple):
    """`dealt` is the hull that its own attacks took off their targets, and `taken` all that it lost, mended or not."""

    name: str
    side: str
    dealt: int
    taken: int
    survived: bool
    fell_at: Point | None
    unit: int
    hits: int
    attacks: int


class Harm(NamedTuple):
    """Hull lost at one stroke. Nobody gets the credit for a fire, a recoil, or what a friend did."""

    chapter: int
    victim: int
    points: int
    by: int | None


class Remainder(NamedTuple):
    """Why two sides' totals differ: what one took from no enemy, and what it dealt to no listed unit."""

    taken: int
    dealt: int


def harms(match: Match) -> Iterator[Harm]:
    """In the order that they befell units and landmarks."""
    rules, before, launchers = match.rules, match.opening.world, launchers_in(match)
    hulls: dict[int, int] = {}
    for index, chapter in enumerate(match.story):
        for event, after in chapter.beats:
            world = after.world
            for entity in sorted({entity for entity, _, _ in world.changes_from(before) if entity not in launchers}):
                had = hulls[entity] if entity in hulls else hull_left(rules, before, entity)
                has = hulls[entity] = hull_left(rules, world, entity)
                if had > has:
                    by = launchers.get(event.unit, event.unit) if entity == event.target else None
                    hostile = by is not None and camp_of(world, by) != camp_of(world, entity)
                    yield Harm(index, entity, had - has, by if hostile else None)
            before = world


def launchers_in(match: Match) -> dict[int | None, int | None]:
    """Of each torpedo. The event that first shows one is its launch."""
    found: dict[int | None, int | None] = {}
    for event, after in match.beats():
        for torpedo, _ in after.world.all(Munition):
            found.setdefault(torpedo, event.unit)
    return found


def fortunes(match: Match, *, latecomers: bool = False) -> tuple[Fortune, ...]:
    """Of the units that the scenario fields, and with `latecomers` of those that came on later, such as a GM's."""
    end, launchers = match.state.world, launchers_in(match)
    dealt, taken, hits, attacks = (Counter[int | None]() for _ in range(4))
    for harm in harms(match):
        dealt[harm.by] += harm.points
        taken[harm.victim] += harm.points
    for event, _ in match.beats():
        if event.target is not None and event.verdict:
            attacker = launchers.get(event.unit, event.unit)
            attacks[attacker] += 1
            hits[attacker] += event.verdict.tone not in _MISSES
    return tuple(
        Fortune(
            unit.name,
            unit.side,
            dealt[entity],
            taken[entity],
            not is_lost(end, entity),
            _last_place(match, entity) if fate_of(end, entity) in _FALLS else None,
            entity,
            hits[entity],
            attacks[entity],
        )
        for entity, unit in end.all(Unit)
        if match.opening.world.has(entity, Unit) or (latecomers and (dealt[entity] or not is_extra(end, entity)))
    )


def remainders(match: Match, listed: Sequence[Fortune]) -> dict[str, Remainder]:
    sides: dict[int | None, str] = {one.unit: one.side for one in listed}
    taken, dealt = Counter[str](), Counter[str]()
    for _, victim, points, by in harms(match):
        if victim in sides and by not in sides:
            taken[sides[victim]] += points
        elif by in sides and victim not in sides:
            dealt[sides[by]] += points
    return {side: Remainder(taken[side], dealt[side]) for side in match.opening.setup.sides}


def _last_place(match: Match, unit: int) -> Point | None:
    """A wreck may sink, or coast on."""
    place = None
    for world in (match.opening.world, *(beat.after.world for beat in match.beats())):
        place = body.pose.point if (body := world.find(unit, Body)) else place
        if is_lost(world, unit):
            break
    return place
