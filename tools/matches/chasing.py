"""What each trick does in chase, where nobody steers."""

from collections.abc import Sequence

from game.rules.chase.components import Role, role_of, speed_of
from game.rules.chase.house import house_of
from game.rules.chase.ladders import Speed
from game.rules.chase.pack import gap_between
from game.turns.contract import Rules
from game.turns.forecast import Plan
from game.turns.orders import Order
from game.turns.queries import legal
from game.turns.state import Decision, State
from game.world.units import enemies_of

FAVOURITES = {"park": "stop", "flee": "escape"}


def move_for(trick: str, rules: Rules, view: State, decision: Decision, orders: Sequence[Order]) -> Order | None:
    """None leaves the choice to the rookie, as it does the way out of an accident."""
    gains = [order for order in orders if order.verb == "spend" and not order.option("avoid")]
    if gains and trick == "park":  # a pursuer is not offered a speed below the pack's
        gains += (Order(gains[0].unit, "spend").having(speed=speed.value) for speed in Speed)
    if ways := list(legal(rules, view, decision, gains)):
        return max(ways, key=lambda way: _liking(trick, rules, view, decision, *way))[0]
    drives = [order for verb in (FAVOURITES.get(trick), "move") for order in orders if order.verb == verb]
    # It slows down before it stops, which at speed is an accident test (C9).
    calm = (one for one, plan in legal(rules, view, decision, drives) if one.verb != "stop" or plan.safe)
    return next((order for order in calm if not order.options), None)


def _liking(trick: str, rules: Rules, view: State, decision: Decision, order: Order, plan: Plan) -> tuple[float, ...]:
    unit, after = decision.unit, rules.assume(view, decision, plan).world
    speed = Speed(order.option("speed") or speed_of(view.world, unit)).rank
    gap = min((gap_between(after, unit, enemy) for enemy in enemies_of(after, unit)), default=0)
    shifts = bool(order.option("close") or order.option("open"))
    match trick:
        case "park":
            return -speed, -shifts
        case "circle":
            return -abs(speed - speed_of(view.world, unit).rank), -shifts
        case "ram":
            return speed, -gap
    # To drop out of touch is to leave the map.
    stays = role_of(after, unit) is Role.QUARRY or gap <= house_of(after).bands.long
    return stays, speed, gap
