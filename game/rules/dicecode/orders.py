"""From an order's verb to the rule that plans it, and the orders worth listing."""

from collections.abc import Callable, Iterator
from dataclasses import replace

from game.rules.dicecode.activation import plan_end
from game.rules.dicecode.components import Activation
from game.rules.dicecode.control import plan_regain
from game.rules.dicecode.driving import clear_move, plan_move, turns_within
from game.rules.dicecode.fire import burst_length, plan_aim, plan_fire, posts
from game.rules.dicecode.manoeuvres import Stunt, plan_manoeuvre, widest
from game.rules.dicecode.models import Design
from game.rules.dicecode.ramming import plan_ram
from game.rules.dicecode.special import plan_extinguish
from game.rules.dicecode.speed import Pace, paces, turn_limit
from game.rules.dicecode.wording import VERBS, require_shape
from game.text import msg
from game.turns.forecast import Plan
from game.turns.orders import IllegalOrder, Order, named
from game.world.units import enemies_of, is_fighting, name_of
from game.world.world import World

PLANNERS: dict[str, Callable[[World, int, Order], Plan]] = {
    "move": plan_move,
    "fire": plan_fire,
    "aim": plan_aim,
    "ram": plan_ram,
    "manoeuvre": plan_manoeuvre,
    "regain": plan_regain,
    "extinguish": plan_extinguish,
    "end": plan_end,
}
LISTED_STEP = 15  # degrees


def plan(world: World, unit: int, order: Order) -> Plan:
    if order.verb not in PLANNERS:
        word = "manoeuvre" if order.verb == "maneuver" else order.verb
        order = replace(order, verb=named(word, VERBS, "unknown_verb", msg("there is no order '{name}'", name=word)))
    require_shape(order)
    try:
        return PLANNERS[order.verb](world, unit, order)
    except IllegalOrder as refusal:
        if refusal.code == "path_blocked" and order.verb != "ram":
            refusal.offer = _ram_instead(world, unit, order, refusal.sketch.obstacle)
        raise


def _ram_instead(world: World, unit: int, order: Order, obstacle: int | None) -> Order | None:
    """A path plotted into a unit is offered as a ram, where one is legal (G5)."""
    if obstacle is None or not is_fighting(world, obstacle):
        return None
    speed = tuple(option for option in order.options if option[0] == "speed")
    ram = Order(order.unit, "ram", (name_of(world, obstacle),), speed)
    try:
        plan_ram(world, unit, ram)
    except IllegalOrder:
        return None
    return ram


def move_order(name: str, pace: Pace, turn: float, stunt: Stunt | None = None) -> Order:
    options = (*pace.option.items(), *([("turn", f"{turn:g}")] if turn else []))
    return Order(name, "manoeuvre", (stunt.value,), options) if stunt else Order(name, "move", (), options)


def trigger_orders(world: World, unit: int, verb: str) -> Iterator[Order]:
    """Each way to fire or aim, lacking only its target."""
    for member, gun in posts(world, unit):
        order = Order(name_of(world, unit), verb, (gun.name, "at"), crew=member.name)
        yield order
        # One shot instead of a burst leaves fire control free for the other weapons (D18).
        linked = world.get(unit, Design).fire_control and len(member.weapons) > 1
        if verb == "fire" and linked and burst_length(world, unit, member, gun) > 1:
            yield order.having(shots="1")


def candidates(world: World, unit: int) -> Iterator[Order]:
    name = name_of(world, unit)
    enemies = [name_of(world, enemy) for enemy in enemies_of(world, unit)]
    for verb in ("fire", "aim"):
        yield from (order.having(enemy) for order in trigger_orders(world, unit, verb) for enemy in enemies)
    yield from (Order(name, verb) for verb in ("regain", "extinguish", "end"))
    if world.get(unit, Activation).moved:
        return
    for pace in paces(world, unit):
        yield from (
            move_order(name, pace, turn) for turn in turns_within(turn_limit(world, unit, pace.speed), LISTED_STEP)
        )
    if (narrow := clear_move(world, unit)) and narrow[1] % LISTED_STEP:
        yield move_order(name, *narrow)
    for pace in paces(world, unit, acting=True):
        yield from (Order(name, "ram", (enemy,), tuple(pace.option.items())) for enemy in enemies)
        yield move_order(name, pace, 0, Stunt.INSTANT_180)
        yield from (move_order(name, pace, turn, Stunt.TIGHT_TURN) for turn in tight_turns(world, unit, pace))


def tight_turns(world: World, unit: int, pace: Pace) -> list[float]:
    most = widest(world, unit, Stunt.TIGHT_TURN, pace).turn
    half_way = (most + turn_limit(world, unit, pace.speed)) / 2
    return [-most, -half_way, half_way, most]
