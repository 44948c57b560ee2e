"""The ram that a guess does not foresee. A sensible pilot seldom tries one, but any that is in reach may (S10)."""

from collections.abc import Iterator
from typing import NamedTuple

from game.rules.salvo.house import house_of
from game.rules.salvo.movement import Move, plot
from game.rules.salvo.odds import Odds, odds_against
from game.rules.salvo.outlook import Outlook
from game.rules.salvo.ramming import closest_pass, impact
from game.rules.salvo.scores import attack_roll, flying
from game.rules.salvo.ships import thrust_of
from game.rules.salvo.tactics.intents import Intent
from game.world.geometry import distance
from game.world.units import Hidden, enemies_of

MARGIN = 0.3  # of a rammer's thrust: so far beyond its reach, the fear of it has faded


class Rush(NamedTuple):
    """A ram that could be tried. `near` is from 0 to 1."""

    near: float
    steady: Odds
    dodging: Odds


class Rammers:
    """The enemies of one ship whose orders are guessed. The rookie guesses none, and nobody rams a hidden ship."""

    def __init__(self, outlook: Outlook, unit: int) -> None:
        self._world = world = outlook.world
        self._unit = unit
        enemies = () if world.has(unit, Hidden) else enemies_of(world, unit)
        self._coasts = {one: plot(outlook.before, one) for one in enemies if world.has(one, Intent)}

    def rushes(self, move: Move) -> Iterator[Rush]:
        """If the ship makes that move."""
        world = self._world
        for enemy, coast in self._coasts.items():
            (gap, speed, moment), thrust = closest_pass(coast, move), thrust_of(world, enemy)
            # What is left of the gap after a burn towards it: as they pass, or as the round ends.
            left = min(gap - thrust * moment, distance(coast.path.end, move.path.end) - thrust)
            if thrust and (near := min(1, 1 + MARGIN - left / thrust)) > 0:
                roll, payload = attack_roll(enemy, *flying(world, enemy)), impact(house_of(world), speed)
                steady, dodging = (odds_against(world, self._unit, roll, payload, dodging=one) for one in (False, True))
                yield Rush(near, steady, dodging)
