"""What every level of computer player gives back."""

from collections.abc import Callable, Sequence
from random import Random
from typing import NamedTuple

from game.text import Message
from game.turns.contract import Rules
from game.turns.orders import Order
from game.turns.state import Decision, State


class Choice(NamedTuple):
    """A legal order. `value` compares only with the others of its list; `grounds` are what a search found for it."""

    order: Order
    value: float
    grounds: tuple[Message, ...] = ()


# The order that it plays comes first, and then any others that it weighed, best first.
Thinker = Callable[[Rules, State, Decision, Random], Sequence[Choice]]
Player = Callable[[Rules, State, Decision, Random], Order]
