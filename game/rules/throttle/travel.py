"""Carrying a vehicle along a path: what it hits, the map's edge, and whether there is a way through (T4, G5, G7)."""

from dataclasses import replace

from game.common.paths import turns_within
from game.rules.throttle.collision import collide
from game.rules.throttle.house import house_of
from game.rules.throttle.vehicle import Activation, Motion, factor_of, factors_of, is_hulk, stride
from game.text import msg
from game.turns.draft import Draft
from game.turns.events import Event, Kind
from game.turns.objectives import escapes_for, leave_if_off_map
from game.turns.state import setup_of
from game.world.geometry import Path
from game.world.sweep import drivable, first_clear, first_contact, is_clear
from game.world.units import Body, name_of, pose_of
from game.world.world import World


def path_at(world: World, unit: int, factor: int, turn: float = 0) -> Path:
    """What follows one action."""
    return Path(pose_of(world, unit), stride(world, unit, factor), turn)


def gears_in_reach(world: World, unit: int) -> list[int]:
    """A move action shifts the factor by one step, or holds it (T4)."""
    return [factor for factor in factors_of(world, unit) if abs(factor - factor_of(world, unit)) <= 1]


def stays_in(world: World, unit: int, path: Path) -> bool:
    """Whether it ends on the map, or off it as an objective asks."""
    return setup_of(world).on_map(end := path.end) or bool(escapes_for(world, unit, end))


def clear_turn(world: World, unit: int, factor: int, limit: float) -> float | None:
    """The gentlest turn that hits nothing and is no flight, if there is one: nobody is made to flee."""
    straight = path_at(world, unit, factor)
    if stays_in(world, unit, straight) and is_clear(world, unit, straight):
        return 0
    turned = (Path(straight.start, straight.length, turn) for turn in turns_within(limit))
    fan = tuple(path for path in turned if stays_in(world, unit, path))
    return clear.turn if fan and (clear := first_clear(world, unit, fan)) else None


def clear_move(world: World, unit: int) -> tuple[int, float] | None:
    """A factor and a turn for a move action that hits nothing, if any are left."""
    for factor in sorted(gears_in_reach(world, unit), key=abs):
        if (turn := clear_turn(world, unit, factor, house_of(world).turns.limit)) is not None:
            return factor, turn
    return None


def spend_action(world: World, unit: int) -> None:
    world.change(unit, Activation, actions=world.get(unit, Activation).actions - 1)


def travel(draft: Draft, unit: int, path: Path, event: Event) -> None:
    """Drive a path as far as the first thing in the way, and tell it as `event`."""
    world = draft.world
    contact, driven = first_contact(world, unit, path), drivable(world, unit, path)
    world.change(unit, Body, pose=driven.end)
    draft.tell(replace(event, paths=(driven,) if path.length or path.turn else ()))
    # A pivot has no speed to do harm with: it just stops against whatever it touches.
    if contact and path.length:
        collide(draft, unit, contact)
    clear_the_edge(draft)


def clear_the_edge(draft: Draft) -> None:
    """Take away whatever has been driven or shoved off the map. A hulk keeps its fate."""
    world = draft.world
    leave_if_off_map(draft)
    for unit, body in world.all(Body):
        if not setup_of(world).on_map(body.pose) and is_hulk(world, unit):
            world.drop(unit, Body)
            draft.tell(Event(Kind.OTHER, msg("{unit} leaves the map", unit=name_of(world, unit)), "G7", unit))


def coasting_path(world: World, unit: int) -> Path:
    """A whole round's distance, straight on."""
    return path_at(world, unit, factor_of(world, unit) * house_of(world).pilot_actions)


def coast(draft: Draft, unit: int) -> None:
    """A hulk runs on when its turn would have come, and then is a step slower (T7, T10)."""
    world, title = draft.world, msg("{unit} coasts on", unit=name_of(draft.world, unit))
    travel(draft, unit, coasting_path(world, unit), Event(Kind.MOVE, title, "T10", unit))
    world.change(unit, Motion, factor=max(0, factor_of(world, unit) - 1))
