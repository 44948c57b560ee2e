"""From an order's verb to the rule that plans it."""

from collections.abc import Callable
from contextlib import suppress
from functools import partial

from game.common.paths import with_escape
from game.rules.windship.closing import plan_charge, plan_level, plan_overtake
from game.rules.windship.gunnery import plan_fire
from game.rules.windship.melee import plan_melee
from game.rules.windship.sailing import plan_manoeuvre, plan_move
from game.rules.windship.stations import plan_crew, plan_trim
from game.rules.windship.turn import plan_end
from game.rules.windship.wording import GRAMMAR
from game.turns.forecast import Plan
from game.turns.orders import IllegalOrder, Order
from game.world.units import is_fighting, name_of
from game.world.world import World

PLANNERS: dict[str, Callable[[World, int, Order], Plan]] = {
    "move": plan_move,
    "manoeuvre": plan_manoeuvre,
    "level": plan_level,
    "overtake": plan_overtake,
    "ram": plan_charge,
    "board": plan_charge,
    "fight": plan_melee,
    "cut": plan_melee,
    "fire": plan_fire,
    "crew": plan_crew,
    "furl": plan_trim,
    "unfurl": plan_trim,
    "end": plan_end,
}


def plan(world: World, unit: int, order: Order) -> Plan:
    order = GRAMMAR.read(order)
    if order.crew:
        raise GRAMMAR.usage(order)
    try:
        return with_escape(world, unit, PLANNERS[order.verb](world, unit, order))
    except IllegalOrder as refusal:
        if refusal.code == "path_blocked":
            refusal.find_offer = partial(_ram_instead, world, unit, refusal.sketch.obstacle)
        raise


def _ram_instead(world: World, unit: int, obstacle: int | None) -> Order | None:
    """A path plotted into a vessel is offered as a ram, where one is legal (G5)."""
    if obstacle is not None and is_fighting(world, obstacle):
        with suppress(IllegalOrder):
            plan_charge(world, unit, ram := Order(name_of(world, unit), "ram", (name_of(world, obstacle),)))
            return ram
    return None


def refusal_of(world: World, unit: int, order: Order) -> IllegalOrder | None:
    try:
        plan(world, unit, order)
    except IllegalOrder as refusal:
        return refusal
    return None
