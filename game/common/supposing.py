"""Views of what might be, for systems in which units take turns."""

from dataclasses import replace

from game.text import msg
from game.turns.orders import IllegalOrder
from game.turns.state import Decision, State
from game.world.units import Unit
from game.world.world import World


def cannot_assume() -> IllegalOrder:
    return IllegalOrder("cannot_assume", msg("an attack or the end of a turn cannot be assumed"))


def awaiting(view: State, world: World, unit: int) -> State:
    """The view with another world, in which this unit is to decide."""
    return replace(view, world=world, turn=replace(view.turn, pending=(Decision(world.get(unit, Unit).side, unit),)))
