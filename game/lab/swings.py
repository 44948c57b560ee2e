"""Each side's strength through a battle, and the orders that changed the most."""

from collections.abc import Iterator, Mapping, Sequence
from itertools import pairwise
from statistics import fmean
from typing import NamedTuple

from game.battle.match import Match
from game.lab.fortunes import Harm, harms
from game.text import Message
from game.turns.contract import Rules
from game.turns.events import Kind
from game.turns.manager import CONCEDE, Chapter
from game.turns.objectives import Goal, Objective, progress
from game.turns.state import State
from game.turns.triggers import hull_left
from game.world.units import Fate, Unit, fate_of, is_extra, is_lost
from game.world.world import World

SWINGS = 4
# The others count losses, which strength has counted already, or only the time that passes.
_DEEDS = (Goal.REACH, Goal.ESCAPE, Goal.OUTRUN, Goal.HOLD)
_QUARRIES = (Goal.DESTROY, Goal.STOP)


class Swing(NamedTuple):
    """What one chapter did to the side that it moved the most. A `change` of 1 is a whole force, or a whole mission."""

    chapter: int
    round: int
    side: str
    change: float
    fallen: Mapping[int, Message | None]  # with the log's words for it
    gains: tuple[Objective, ...]
    harms: tuple[Harm, ...]


class Course(NamedTuple):
    """`strengths` has each side's at the opening and then after each chapter, and `rounds` the round at those times."""

    strengths: Mapping[str, tuple[float, ...]]
    rounds: tuple[int, ...]
    swings: tuple[Swing, ...]


def strength(rules: Rules, opening: World, world: World, side: str) -> float:
    """The share that is left of the hull it began with."""
    return sum(
        weight * min(1, hull_left(rules, world, one) / hull_left(rules, opening, one))
        for one, weight in _weights(rules, opening, side).items()
        if not _has_fallen(world, one)
    )


def _weights(rules: Rules, opening: World, side: str) -> dict[int, float]:
    """Each unit's share of its side: by points if they all have some, or else by hull."""
    own = (one for one, unit in opening.all(Unit) if unit.side == side and not is_extra(opening, one))
    hulls = {one: hull for one in own if (hull := hull_left(rules, opening, one))}
    points = {one: opening.get(one, Unit).points for one in hulls}
    weights = points if all(points.values()) else hulls
    return {one: weight / sum(weights.values()) for one, weight in weights.items()}


def _has_fallen(world: World, unit: int) -> bool:
    return is_lost(world, unit) and fate_of(world, unit) is not Fate.CONCEDED


def course_of(match: Match) -> Course:
    states = [match.opening, *(chapter.after for chapter in match.story)]
    strengths = {
        side: tuple(strength(match.rules, match.opening.world, state.world, side) for state in states)
        for side in match.opening.setup.sides
    }
    biggest = sorted(_swings(match, states, strengths), key=lambda swing: -abs(swing.change))[:SWINGS]
    rounds = tuple(max(1, state.turn.round) for state in states)
    return Course(strengths, rounds, tuple(sorted(biggest, key=lambda swing: swing.chapter)))


def _swings(match: Match, states: Sequence[State], strengths: Mapping[str, Sequence[float]]) -> Iterator[Swing]:
    done = list(harms(match))
    weights = {side: _weights(match.rules, match.opening.world, side) for side in strengths}
    for index, (before, after) in enumerate(pairwise(states)):
        old, new, chapter = before.world, after.world, match.story[index]
        if chapter.order and chapter.order.verb == CONCEDE:
            continue
        standing = (one for one, _ in old.all(Unit) if not (is_lost(old, one) or is_extra(old, one)))
        fallen = {one: _last_words(chapter, one) for one in standing if _has_fallen(new, one)}
        shares = {one: _advance(old, new, states[-1].world, one) for one, _ in old.all(Objective)}
        # A unit with one point left still fires, so half its worth is its hull and half is its being there.
        changes = {
            side: (line[index + 1] - line[index] - sum(weights[side].get(one, 0) for one in fallen)) / 2
            + fmean([shares[one] for one in _mission(old, side)] or [0])
            for side, line in strengths.items()
        }
        side = max(changes, key=lambda side: abs(changes[side]))
        gains = tuple(new.get(one, Objective) for one, share in shares.items() if share > 0)
        blows = tuple(sorted((harm for harm in done if harm.chapter == index), key=lambda harm: -harm.points))
        if changes[side] and (fallen or gains or blows):
            yield Swing(index, max(1, before.turn.round), side, changes[side], fallen, gains, blows)


def _last_words(chapter: Chapter, unit: int) -> Message | None:
    beat = next((beat for beat in chapter.beats if is_lost(beat.after.world, unit)), None)
    return beat.event.title if beat and beat.event.unit == unit and beat.event.kind is not Kind.GM else None


def _mission(world: World, side: str) -> list[int]:
    return [
        entity for entity, objective in world.all(Objective) if objective.side == side and _counts(world, objective)
    ]


def _counts(world: World, objective: Objective) -> bool:
    """A building brought down is no loss of strength, so it counts here."""
    razes = objective.goal in _QUARRIES and not any(world.has(one, Unit) for one in objective.subjects)
    return razes or objective.goal in _DEEDS


def _advance(old: World, new: World, end: World, entity: int) -> float:
    """Of the rounds that a zone is held only the last counts, or they would crowd out all else."""
    now = _share(new, entity)
    is_repeated = new.get(entity, Objective).goal is Goal.HOLD and _share(end, entity) > now
    return 0 if is_repeated else now - _share(old, entity)


def _share(world: World, entity: int) -> float:
    objective = world.get(entity, Objective)
    return min(1, progress(world, objective).have / max(1, objective.need)) if _counts(world, objective) else 0
