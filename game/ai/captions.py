"""What to call an order, in the words of the action bar."""

from typing import NamedTuple

from game.text import Message, msg
from game.turns.forecast import Forecast, Plan
from game.turns.orders import Order
from game.turns.panels import Action, Choice, Controls, Pick
from game.world.units import name_of
from game.world.world import World

SLIGHT = 5  # degrees: less is as good as straight on


class Caption(NamedTuple):
    title: Message
    detail: Message | None = None


def button_for(controls: Controls, order: Order) -> tuple[Action, Choice] | None:
    """The choice that says most of what an order says, and nothing else."""

    def fits(choice: Choice) -> bool:
        start = choice.order
        if start.verb != order.verb or (start.crew and order.crew and start.crew != order.crew):
            return False
        if choice.pick is Pick.NOTHING:
            return start.args == order.args and set(start.options) == set(order.options)
        return order.args[: len(start.args)] == start.args and set(start.options) <= set(order.options)

    fitting = ((action, choice) for action in controls.actions for choice in action.choices if fits(choice))
    return max(fitting, key=lambda found: len(found[1].order.args) + len(found[1].order.options), default=None)


def caption_of(world: World, controls: Controls, order: Order, plan: Plan, forecast: Forecast) -> Caption:
    found = button_for(controls, order)
    if found and found[1].pick is Pick.NOTHING:
        label = found[1].label
        return Caption(label, None if forecast.detail == label else forecast.detail)
    if plan.target is None:
        turn = sum(path.turn for path in plan.paths) if found and found[1].pick is Pick.PATH else 0
        way_round = msg("{move}, to the right", move=forecast.title), msg("{move}, to the left", move=forecast.title)
        return Caption(way_round[turn < 0] if abs(turn) >= SLIGHT else forecast.title, forecast.detail)
    what, way = (found[0].label, found[1].label) if found else (forecast.title, None)
    if found and found[0].menu:
        what = found[1].label
    title = msg("{action}: {target}", action=what, target=name_of(world, plan.target))
    if way and way != what and forecast.detail and str(way) not in str(forecast.detail):
        return Caption(title, msg("{first} · {second}", first=way, second=forecast.detail))
    return Caption(title, forecast.detail or (None if way == what else way))
