"""What to call an order, in the words of the action bar."""

from collections.abc import Sequence
from typing import NamedTuple

from game.text import Message, msg
from game.turns.forecast import Forecast, Plan
from game.turns.orders import Order
from game.turns.panels import Action, Choice, Controls, Pick
from game.turns.state import Setup
from game.world.geometry import bearing_to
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


def told_apart(setup: Setup, controls: Controls, named: Sequence[tuple[Caption, Order, Plan]]) -> list[Caption]:
    """Those that share a title each add the first trait that none of the others has."""
    traits = [_traits(setup, controls, *one) for one in named]
    captions = [caption for caption, _, _ in named]

    def apart(index: int, caption: Caption) -> Caption:
        twins = [traits[at] for at, other in enumerate(captions) if other.title == caption.title]
        kinds = zip(traits[index], zip(*twins, strict=True), strict=True)
        own = next((trait for trait, all_ in kinds if trait and len(set(all_)) == len(twins) > 1), None)
        return caption._replace(title=msg("{item} ({value})", item=caption.title, value=own)) if own else caption

    return [apart(index, caption) for index, caption in enumerate(captions)]


def _traits(setup: Setup, controls: Controls, caption: Caption, order: Order, plan: Plan) -> list[Message | None]:
    """The plainest first."""
    found = button_for(controls, order)
    turn = length = course = both = bow = None
    if plan.paths:
        start, end = plan.paths[0].start, plan.paths[-1].end
        if found and found[1].pick is Pick.PATH:
            turn = msg("{degrees}°", degrees=abs(round(sum(path.turn for path in plan.paths))))
        length = setup.length(sum(abs(path.length) for path in plan.paths))
        course = msg("course {degrees}°", degrees=round(start.heading + bearing_to(start, end)) % 360)
        both = msg("{first}, {then}", first=length, then=course)
        bow = msg("facing {degrees}°", degrees=round(end.heading) % 360)
    return [found[1].label if found else None, turn, length, course, both, bow, caption.detail]
