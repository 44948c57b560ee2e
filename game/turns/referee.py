"""What is looked at between a rule system's steps: sightings, zones, triggers, and whether it is over (G8)."""

from collections.abc import Iterable
from dataclasses import replace

from game.turns import hiding, logbook, objectives, triggers
from game.turns.contract import Rules
from game.turns.draft import Draft
from game.turns.duties import Duty
from game.turns.events import Event
from game.turns.objectives import Objective, Trails, Zone, has_won, score_of, trail_of
from game.turns.state import BATTLE, Ending, Result, setup_of
from game.turns.triggers import Decree
from game.world.terrain import Cloud
from game.world.units import (
    Fate,
    Hidden,
    Out,
    Survivor,
    Unit,
    camps_of,
    fate_of,
    fighting,
    is_extra,
    is_fighting,
    is_lost,
    pose_of,
    riders_of,
)
from game.world.world import World


def forces(world: World) -> list[tuple[int, Unit]]:
    """The units that are in the fight, or still to come."""
    gone = {entity for entity in world.table(Out) if fate_of(world, entity) is not Fate.RESERVE}
    return [entry for entry in world.all(Unit) if entry[0] not in gone]


def standing(world: World) -> set[str]:
    survivors = world.table(Survivor)
    return {unit.side for entity, unit in forces(world) if entity not in survivors}


def review(rules: Rules, draft: Draft, events: list[Event]) -> None:
    """After a step that told these events."""
    world = draft.world
    if events:
        trails = _trails(world, events) if any(map(world.table, (Zone, Hidden, Duty))) else {}
        objectives.note_arrivals(draft, trails)
        triggers.set_off(rules, draft, trails)
        hiding.spot(draft, trails, rules.spotting_range(world))
        logbook.note_progress(rules, world, trails)
    judge(draft, Ending.LAST_STANDING)


def _trails(world: World, events: list[Event]) -> Trails:
    trails = {unit: [pose_of(world, unit).point] for unit, _ in fighting(world)}
    for event in events:
        if event.unit is not None:
            trails[event.unit] = trail_of(event.paths) + trails.get(event.unit, [])
    return trails | {rider: trail for unit, trail in trails.items() for rider in riders_of(world, unit)}


def open_round(rules: Rules, draft: Draft) -> None:
    """A side that has lost all it had on the map brings on its reserves, so that no battle waits on a trigger."""
    world = draft.world
    present = {unit.side for entity, unit in fighting(world) if not is_extra(world, entity)}
    routed = {unit.side for entity, unit in world.all(Unit) if is_lost(world, entity) and not is_extra(world, entity)}
    routed -= present
    for entity, unit in forces(world):
        if unit.side in routed and not is_fighting(world, entity):
            triggers.arrive(rules, draft, entity)
    review(rules, draft, [draft.beats[-1].event])


def close_round(draft: Draft) -> None:
    world, now = draft.world, draft.turn.round
    if not now:
        return
    for entity, cloud in world.all(Cloud):
        if cloud.rounds > 1:
            world.change(entity, Cloud, rounds=cloud.rounds - 1)
        else:
            world.erase(entity)
    sides = standing(world)
    objectives.score_round(draft, sides)
    judge(draft, Ending.LAST_STANDING)
    if not draft.turn.result and now >= setup_of(world).rounds:
        most = max(score_of(world, side) for side in sides)
        holders = [side for side in sides if any(most) and score_of(world, side) == most]
        _finish(draft, [side for side in sides if has_won(world, side, at_limit=True)] or holders, Ending.ROUND_LIMIT)


def judge(draft: Draft, ending: Ending) -> None:
    """End the battle if a trigger says so, if a side has met its objectives, or if at most one camp is standing."""
    world = draft.world
    sides = standing(world)
    unopposed = len(camps_of(world, sides)) < 2
    if decree := world.find(BATTLE, Decree):
        _finish(draft, [decree.winner], Ending.OBJECTIVE)
    elif ending is Ending.CONCEDED and unopposed:
        _finish(draft, sides, ending)
    elif world.table(Objective) and (achievers := [side for side in sides | _escaped(world) if has_won(world, side)]):
        _finish(draft, achievers, Ending.OBJECTIVE)
    elif unopposed:
        _finish(draft, sides, ending)


def _escaped(world: World) -> set[str]:
    return {unit.side for entity, unit in world.all(Unit) if fate_of(world, entity) is Fate.ESCAPED}


def _finish(draft: Draft, claimants: Iterable[str], ending: Ending) -> None:
    """Allies win together. Two camps with an equal claim draw."""
    camps = camps_of(draft.world, claimants)
    result = Result(camps.pop() if len(camps) == 1 else (), ending, draft.turn.round)
    draft.stack.clear()
    draft.turn = replace(draft.turn, pending=(), sealed=(), result=result)
