"""Reading an order's words: its verb, its shape, its numbers and its points."""

from collections.abc import Mapping
from dataclasses import dataclass, field, replace

from game.text import msg
from game.turns.orders import IllegalOrder, Order, figure_in, named, spot_in
from game.turns.state import setup_of
from game.world.geometry import Point
from game.world.world import World

# How to write it, how many words may follow the verb, and the keys that it takes.
Shape = tuple[str, tuple[int, ...], tuple[str, ...]]


@dataclass(frozen=True)
class Grammar:
    """Each verb's shape. `spellings` are other words for the verbs."""

    shapes: Mapping[str, Shape]
    spellings: Mapping[str, str] = field(default_factory=dict)

    def read(self, order: Order) -> Order:
        """The order with its own verb and its points in one word. Raises `IllegalOrder` if its shape is wrong."""
        if order.verb not in self.shapes:
            word = self.spellings.get(order.verb, order.verb)
            unknown = msg("there is no order '{name}'", name=word)
            order = replace(order, verb=named(word, self.shapes, "unknown_verb", unknown))
        order, (_, lengths, keys) = order.with_point_joined(), self.shapes[order.verb]
        if len(order.args) not in lengths or any(key not in keys for key, _ in order.options):
            raise self.usage(order)
        return order

    def usage(self, order: Order) -> IllegalOrder:
        return IllegalOrder("bad_order", msg("write it as: {usage}", usage=self.shapes[order.verb][0]))


def refuse(refusal: IllegalOrder | None) -> None:
    if refusal:
        raise refusal


def number_in(order: Order, key: str, default: float) -> float:
    text = order.option(key)
    return default if text is None else figure_in(text, key)


def point_in(world: World, word: str) -> Point | None:
    """`x,y` in metres, as a point of the board."""
    if not (spot := spot_in(word)):
        return None
    scale = setup_of(world).scale
    return Point(spot[0] / scale, spot[1] / scale)
