"""Guessing sealed orders, by playing the enemy's part with only what both sides can see."""

from collections.abc import Iterable
from dataclasses import replace
from functools import lru_cache
from random import Random

from game.ai.attention import narrowed
from game.ai.choices import Player
from game.common.guesses import Guesses
from game.turns.contract import Rules
from game.turns.orders import Order
from game.turns.state import BATTLE, Decision, State, Turn
from game.world.units import Body, nearest_enemies

NEAREST = 4  # enemies whose orders are guessed


class _Moment:
    """What all sides see as they seal their orders. It is the same for each of them, so guesses can be remembered."""

    def __init__(self, view: State) -> None:
        self.view = replace(view.view(None), turn=Turn(view.turn.round))
        self._hash = hash((view.turn.round, *self.view.world.all(Body)))

    def __hash__(self) -> int:
        return self._hash

    def __eq__(self, other: object) -> bool:
        return isinstance(other, _Moment) and self.view == other.view


def with_guesses(rules: Rules, view: State, unit: int, player: Player) -> State:
    """The view with the orders in it that this player would give the nearest enemies."""
    world, near, moment = view.world.copy(), nearest_enemies(view.world, unit)[:NEAREST], _Moment(view)
    world.put(BATTLE, Guesses(frozenset(near)))
    guessed = (entry for enemy in near for entry in _orders_of(rules, moment, enemy, player))
    return replace(view, world=world, turn=replace(view.turn, sealed=(*view.turn.sealed, *guessed)))


@lru_cache(maxsize=128)
def _orders_of(rules: Rules, moment: _Moment, unit: int, player: Player) -> Iterable[tuple[Decision, Order]]:
    view = rules.as_if_turn(narrowed(moment.view, unit), unit)
    for decision in view.turn.pending:
        order = player(rules, view, decision, Random(unit))
        view = rules.assume(view, decision, rules.plan(view, decision, order))
    return tuple(entry for entry in view.turn.sealed if entry[0].unit == unit)
