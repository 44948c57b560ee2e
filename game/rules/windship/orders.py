"""From an order's verb to the rule that plans it."""

from collections.abc import Callable
from functools import partial

from game.common.paths import offer_ram, with_escape
from game.rules.windship.closing import plan_charge, plan_level, plan_overtake
from game.rules.windship.gunnery import plan_fire
from game.rules.windship.melee import plan_melee
from game.rules.windship.sailing import plan_manoeuvre, plan_move
from game.rules.windship.stations import plan_crew, plan_trim
from game.rules.windship.turn import plan_end
from game.rules.windship.wording import GRAMMAR
from game.turns.forecast import Plan
from game.turns.orders import IllegalOrder, Order
from game.world.units import name_of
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
        offer_ram(refusal, world, Order(name_of(world, unit), "ram"), partial(plan_charge, world, unit))
        raise


def refusal_of(world: World, unit: int, order: Order) -> IllegalOrder | None:
    try:
        plan(world, unit, order)
    except IllegalOrder as refusal:
        return refusal
    return None
