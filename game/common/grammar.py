"""Reading an order's words: its verb, its shape, its numbers and its points."""

import re
from collections.abc import Mapping
from dataclasses import dataclass, field, replace

from game.text import msg
from game.turns.orders import IllegalOrder, Order, named
from game.turns.state import setup_of
from game.world.geometry import Point
from game.world.world import World

# How to write it, how many words may follow the verb, and the keys that it takes.
Shape = tuple[str, tuple[int, ...], tuple[str, ...]]

_POINT = re.compile(r"[(\[]?([+-]?\d{1,7}(?:\.\d+)?)[,;]([+-]?\d{1,7}(?:\.\d+)?)[)\]]?")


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
        order, (_, lengths, keys) = _with_points_joined(order), self.shapes[order.verb]
        if len(order.args) not in lengths or any(key not in keys for key, _ in order.options):
            raise self.usage(order)
        return order

    def usage(self, order: Order) -> IllegalOrder:
        return IllegalOrder("bad_order", msg("write it as: {usage}", usage=self.shapes[order.verb][0]))


def _with_points_joined(order: Order) -> Order:
    """`70, 45` is typed as two words, and stands for one."""
    split = len(order.args) > 1 and order.args[-2].endswith((",", ";"))
    if split and _POINT.fullmatch(word := "".join(order.args[-2:])):
        return replace(order, args=(*order.args[:-2], word))
    return order


def refuse(refusal: IllegalOrder | None) -> None:
    if refusal:
        raise refusal


def number_in(order: Order, key: str, default: float) -> float:
    text = order.option(key)
    if text is None:
        return default
    if not re.fullmatch(r"[+−-]?\d{1,6}([.,]\d+)?°?", text):
        raise IllegalOrder("bad_order", msg("{key} should be a number, not '{text}'", key=key, text=text))
    return float(text.replace(",", ".").replace("−", "-").rstrip("°"))


def point_in(world: World, word: str) -> Point | None:
    """`x,y` in metres, as a point of the board."""
    if not (found := _POINT.fullmatch(word.replace("−", "-"))):
        return None
    scale = setup_of(world).scale
    return Point(float(found[1]) / scale, float(found[2]) / scale)
