"""How often a unit has a shot, between rookies."""

from collections.abc import Iterable
from typing import NamedTuple

from game.battle.match import Match
from game.rules.dicecode.people import is_bystander
from game.turns.events import Kind
from game.turns.orders import Order
from game.turns.queries import legal
from game.turns.state import Decision, State
from game.world.units import enemies_of
from tools.fairness.bouts import Score, Z, play_out

SHOTS = ("fire", "snap")


class Count(NamedTuple):
    activations: int
    could_fire: int
    fired: int


def count(match: Match) -> Count:
    """Play it out. A unit could fire if, at any of its decisions in a round, a shot at an enemy was legal."""
    could, fired = set[tuple[int, int]](), set[tuple[int, int]]()

    def watch(match: Match, view: State, decision: Decision, order: Order) -> None:
        rules, unit, activation = match.rules, decision.unit, (view.turn.round, decision.unit)
        enemies = (enemy for enemy in enemies_of(view.world, unit) if not is_bystander(view.world, enemy))
        shots = (shot for enemy in enemies for shot in rules.attacks(view, unit, enemy))
        if activation not in could and any(legal(rules, view, decision, shots)):
            could.add(activation)
        if order.verb in SHOTS:
            fired.add(activation)

    play_out(match, {}, watch)
    return Count(sum(event.kind is Kind.ACTIVATION for event, _ in match.beats()), len(could), len(fired & could))


def shot_shares(battles: Iterable[Match]) -> tuple[int, Score, Score]:
    """The activations, the share with a shot, and the share that took it."""
    activations, could, fired = zip(*map(count, battles), strict=True)
    return sum(activations), _ratio(could, activations), _ratio(fired, activations)


def _ratio(parts: tuple[int, ...], wholes: tuple[int, ...]) -> Score:
    """The margin is taken over battles, since one battle's activations go together."""
    share = sum(parts) / sum(wholes)
    spread = sum((part - share * whole) ** 2 for part, whole in zip(parts, wholes, strict=True))
    return Score(share, Z * spread**0.5 / sum(wholes))
