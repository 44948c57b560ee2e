"""From an order's verb to the rule that plans it."""

from collections.abc import Callable
from functools import partial

from game.common.paths import offer_ram, with_escape
from game.rules.dicecode.activation import plan_end
from game.rules.dicecode.boarding import plan_board, plan_leave
from game.rules.dicecode.control import plan_regain
from game.rules.dicecode.driving import plan_move
from game.rules.dicecode.errands import plan_extinguish, plan_smoke, plan_swap, plan_warn
from game.rules.dicecode.fire import plan_aim, plan_fire, plan_snap
from game.rules.dicecode.manoeuvres import plan_about, plan_manoeuvre
from game.rules.dicecode.ramming import plan_ram, require_charge
from game.rules.dicecode.running_down import plan_run_down
from game.rules.dicecode.vehicle import is_on_foot
from game.rules.dicecode.walking import plan_walk
from game.rules.dicecode.wording import GRAMMAR
from game.turns.forecast import Plan
from game.turns.orders import IllegalOrder, Order
from game.world.world import World


def _plan_going(world: World, unit: int, order: Order) -> Plan:
    return (plan_walk if is_on_foot(world, unit) else plan_move)(world, unit, order)


def plan_charge(world: World, unit: int, order: Order) -> Plan:
    pace, target = require_charge(world, unit, order)
    return (plan_run_down if is_on_foot(world, target) else plan_ram)(world, unit, pace, target)


PLANNERS: dict[str, Callable[[World, int, Order], Plan]] = {
    "move": _plan_going,
    "fire": plan_fire,
    "snap": plan_snap,
    "aim": plan_aim,
    "ram": plan_charge,
    "manoeuvre": plan_manoeuvre,
    "about": plan_about,
    "regain": plan_regain,
    "extinguish": plan_extinguish,
    "smoke": plan_smoke,
    "warn": plan_warn,
    "swap": plan_swap,
    "leave": plan_leave,
    "board": plan_board,
    "end": plan_end,
}


def plan(world: World, unit: int, order: Order) -> Plan:
    order = GRAMMAR.read(order)
    try:
        planned = PLANNERS[order.verb](world, unit, order)
    except IllegalOrder as refusal:
        if order.verb != "ram":
            speed = tuple(option for option in order.options if option[0] == "speed")
            offer_ram(refusal, world, Order(order.unit, "ram", options=speed), partial(plan_charge, world, unit))
        raise
    return with_escape(world, unit, planned)
