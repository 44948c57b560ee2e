"""How far each unit has got with its duty. No event tells of it, as the unit may be a human's."""

from dataclasses import replace

from game.turns.contract import Rules
from game.turns.duties import Duty, Waypoint
from game.turns.objectives import Trails
from game.turns.state import State
from game.turns.temperament import Temperament
from game.world.geometry import distance
from game.world.shapes import covers
from game.world.sight import glance
from game.world.units import enemies_of, is_extra, is_fighting, pose_of
from game.world.world import World

LOOKOUT = 2  # times the range at which the hidden are spotted


def note_progress(rules: Rules, world: World, trails: Trails) -> None:
    for entity, before in world.all(Duty):
        duty, unit = before, before.unit
        for spot in trails.get(unit, ()):
            if (point := duty.next_point) is not None and covers(world.get(point, Waypoint).shape, spot):
                duty = duty.onward()
        if is_fighting(world, unit) and not duty.withdrawing:
            limit = world.get(entity, Temperament).withdraw
            if limit is not None and _hull_left(rules, world, unit) <= limit:
                duty = replace(duty, withdrawing=True)
            elif duty.patrol and not duty.waypoints and _is_alarmed(rules, world, unit):
                duty = replace(duty, patrol=())
        if duty != before:
            world.put(entity, duty)


def _hull_left(rules: Rules, world: World, unit: int) -> float:
    token = rules.token(State(world), unit)
    return token.hull / token.full_hull


def _is_alarmed(rules: Rules, world: World, unit: int) -> bool:
    """It is damaged, or has an enemy near and in sight."""
    here, near = pose_of(world, unit), LOOKOUT * rules.spotting_range(world)
    places = (pose_of(world, enemy) for enemy in enemies_of(world, unit) if not is_extra(world, enemy))
    seen = any(distance(here, there) <= near and glance(world, here, there).clear for there in places)
    return seen or _hull_left(rules, world, unit) < 1
