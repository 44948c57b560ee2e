"""From an order's verb to the rule that plans it, and a spread of orders to choose among."""

from collections.abc import Callable, Iterator
from functools import partial

from game.common.grammar import Grammar
from game.common.paths import offer_ram, turns_within, with_escape
from game.rules.throttle.actions import boosts, plan_boost, plan_brace, plan_repair, plan_smoke
from game.rules.throttle.activation import plan_end, quarry_of
from game.rules.throttle.driving import plan_move, plan_regain
from game.rules.throttle.house import house_of
from game.rules.throttle.models import Design
from game.rules.throttle.ramming import plan_ram
from game.rules.throttle.shooting import plan_fire, posts, ready_posts
from game.rules.throttle.travel import clear_move, gears_in_reach
from game.rules.throttle.vehicle import (
    Motion,
    action_refusal,
    is_hulk,
    member_named,
    require_pilot,
)
from game.turns.forecast import Plan
from game.turns.orders import IllegalOrder, Order
from game.world.units import Unit, camp_of, name_of
from game.world.world import World

GRAMMAR = Grammar(
    {
        "move": ("UNIT move [speed=FACTOR] [turn=DEGREES]", (0,), ("speed", "turn")),
        "fire": ("UNIT[.CREW] fire [WEAPON] at TARGET", (2, 3), ()),
        "ram": ("UNIT ram TARGET", (1,), ()),
        "boost": ("UNIT boost [speed=FACTOR]", (0,), ("speed",)),
        **{verb: (f"UNIT {verb}", (0,), ()) for verb in ("smoke", "brace", "repair", "regain", "end")},
    }
)
PLANNERS: dict[str, Callable[[World, int, Order], Plan]] = {
    "move": plan_move,
    "fire": plan_fire,
    "ram": plan_ram,
    "boost": plan_boost,
    "smoke": plan_smoke,
    "brace": plan_brace,
    "repair": plan_repair,
    "regain": plan_regain,
    "end": plan_end,
}
TURN_STEP = 15  # degrees between the turns that are listed


def plan(world: World, unit: int, order: Order) -> Plan:
    order = GRAMMAR.read(order)
    if order.verb == "fire" and order.args[-2].lower() != "at":
        raise GRAMMAR.usage(order)
    if order.verb not in ("fire", "end"):
        require_pilot(world, unit, order)
    elif order.crew:
        member_named(world, unit, order.crew)
    try:
        return with_escape(world, unit, PLANNERS[order.verb](world, unit, order))
    except IllegalOrder as refusal:
        if order.verb == "move":
            offer_ram(refusal, world, Order(name_of(world, unit), "ram"), partial(plan_ram, world, unit))
        raise


def move_order(name: str, factor: int, turn: float) -> Order:
    return Order(name, "move", options=(("speed", str(factor)), *([("turn", f"{turn:g}")] if turn else [])))


def fire_order(name: str, weapon: str) -> Order:
    """It lacks only the target's name."""
    return Order(name, "fire", (weapon, "at"))


def attacks(world: World, unit: int, target: int) -> Iterator[Order]:
    """By those who can still fire or, if nobody can, by all, so that there is a refusal to show."""
    for _, gun in ready_posts(world, unit) or posts(world, unit):
        yield fire_order(name_of(world, unit), gun.name).having(name_of(world, target))


def enemy_hulks(world: World, unit: int) -> list[int]:
    return [one for one, _ in world.all(Unit) if camp_of(world, one) != camp_of(world, unit) and is_hulk(world, one)]


def own_orders(world: World, unit: int, verb: str) -> list[Order]:
    """The ways to take one of a vehicle's own actions that needs no target."""
    order = Order(name_of(world, unit), verb)
    return [order.having(speed=str(factor)) for factor in boosts(world, unit)] if verb == "boost" else [order]


def candidates(world: World, unit: int) -> Iterator[Order]:
    name, targets = name_of(world, unit), [*quarry_of(world, unit), *enemy_hulks(world, unit)]
    for _, gun in ready_posts(world, unit):
        yield from (fire_order(name, gun.name).having(name_of(world, target)) for target in targets)
    yield Order(name, "end")
    if not world.get(unit, Motion).in_control:
        yield Order(name, "regain")
    if action_refusal(world, unit):
        return
    turns = turns_within(house_of(world).turns.limit, TURN_STEP)
    moves = [(factor, turn) for factor in gears_in_reach(world, unit) for turn in turns]
    # The only way through may lie between two of those turns.
    yield from (move_order(name, *move) for move in dict.fromkeys([*moves, clear_move(world, unit) or moves[0]]))
    for verb in world.get(unit, Design).actions.listed:
        if verb == "ram":
            yield from (Order(name, verb, (name_of(world, target),)) for target in targets)
        else:
            yield from own_orders(world, unit, verb)
