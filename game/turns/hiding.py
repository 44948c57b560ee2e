"""Hidden units, and what gives them away (G10)."""

from game.text import msg
from game.turns.draft import Draft
from game.turns.events import Event, Kind
from game.turns.objectives import Trails
from game.world.geometry import HAIR, Point, distance
from game.world.sight import glance
from game.world.units import Body, Hidden, Munition, Unit, allies_of, fighting, name_of, pose_of, riders_of
from game.world.world import World


def reveal(draft: Draft, *units: int) -> None:
    """Those that are not hidden are left as they are."""
    for unit in units:
        if draft.world.has(unit, Hidden):
            for one in (unit, *riders_of(draft.world, unit)):
                draft.world.drop(one, Hidden)
            if draft.world.has(unit, Body):
                title = msg("{unit} is revealed", unit=name_of(draft.world, unit))
                draft.tell(Event(Kind.REVEAL, title, "G10", unit))


def spot(draft: Draft, trails: Trails, near: float) -> None:
    """Reveal each unit that has moved in an enemy's sight, or been within `near` in it."""
    world = draft.world
    for unit, _ in world.all(Hidden):
        if world.has(unit, Body) and is_spotted(world, unit, trails, near):
            reveal(draft, unit)


def is_spotted(world: World, unit: int, trails: Trails, near: float) -> bool:
    def places(one: int) -> list[Point]:
        return trails.get(one) or [pose_of(world, one).point]

    allies, moved = allies_of(world, world.get(unit, Unit).side), len(places(unit)) > 1
    lookouts = (one for one, other in fighting(world) if other.side not in allies and not world.has(one, Munition))
    eyes = [eye for enemy in lookouts for eye in places(enemy)]
    lines = ((eye, place) for eye in eyes for place in places(unit))
    return any((moved or distance(*line) <= near + HAIR) and glance(world, *line).clear for line in lines)
