"""Computer players. Each sees only its side's view, and chooses among the rule system's own orders. Internal."""

from collections.abc import Callable
from random import Random

from game.ai.random_player import choose_at_random
from game.ai.rookie import choose_greedily
from game.turns.contract import Rules
from game.turns.orders import Order
from game.turns.state import Decision, State

Player = Callable[[Rules, State, Decision, Random], Order]

LEVELS: dict[str, Player] = {"random": choose_at_random, "rookie": choose_greedily}
