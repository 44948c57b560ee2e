"""The end of the round's moves as one side can foresee it: its own as plotted, and every other ship coasting (S9)."""

import math
from collections.abc import Iterator

from game.rules.salvo.attacks import Attack, Blow, blow_of
from game.rules.salvo.house import house_of
from game.rules.salvo.models import Design
from game.rules.salvo.movement import Move, plot, runs_into
from game.rules.salvo.orders import declared_in
from game.rules.salvo.ramming import closest_pass
from game.rules.salvo.ships import Torpedo, drift_point, ships_in, thrust_of, weapon_of
from game.rules.salvo.torpedoes import homing, run_of
from game.rules.salvo.weapons import reach_of
from game.turns.orders import IllegalOrder
from game.turns.state import State
from game.world.geometry import HAIR, Point, bearing_to, distance, outside_arc
from game.world.sight import sight
from game.world.units import Body, pose_of

# Directions in which a target's full thrust is tried.
_SWERVES = range(0, 360, 45)
# Corners this much further out than a ring enclose all of it.
_ROUND_THE_RING = 1 / math.cos(math.radians(_SWERVES.step / 2))


class Outlook:
    """`before` is the world as it stands, and `world` has everyone where they are taken to end."""

    def __init__(self, view: State) -> None:
        self.before, self.declared = view.world, declared_in(view.world, view.turn.sealed)
        self.moves = {unit: self.declared.moves.get(unit) or plot(view.world, unit) for unit in ships_in(view.world)}
        self.world = world = view.world.copy()
        for unit, move in self.moves.items():
            world.change(unit, Body, pose=move.flown.end)
        self.runs = {torpedo: run_of(world, torpedo) for torpedo in homing(world)}
        for torpedo, run in self.runs.items():
            world.change(torpedo, Body, pose=run.flown.end)

    def is_unplotted(self, unit: int) -> bool:
        return unit in self.moves and unit not in self.declared.moves

    def leeway(self, unit: int) -> float:
        """How far from where it is taken to end it may really end. A torpedo follows its target."""
        if flight := self.world.find(unit, Torpedo):
            return self.leeway(flight.target)
        if not self.is_unplotted(unit):
            return 0
        # One that would coast into a solid can steer round it instead.
        return thrust_of(self.world, unit) + self.moves[unit].path.length * (1 - self.moves[unit].share)

    def swing(self, unit: int) -> float:
        return self.world.get(unit, Design).turn_rate if self.is_unplotted(unit) else 0

    def incoming(self, unit: int) -> list[int]:
        """The torpedoes that will reach a ship, unless they are shot down."""
        clear = (torpedo for torpedo, run in self.runs.items() if not run.contact)
        return [torpedo for torpedo in clear if self.world.get(torpedo, Torpedo).target == unit]

    def blow(self, attack: Attack, swerve: Move | None = None) -> Blow | IllegalOrder:
        """What an attack comes to, or why it is lost, if its target coasts or else makes this move."""
        world, moves, (unit, target, _) = self.world, self.moves, attack
        if (run := self.runs.get(target)) and run.contact:
            return IllegalOrder("unit_out", runs_into(world, target, run.contact), "S7")
        if swerve:
            world, moves = world.copy(), moves | {target: swerve}
            world.change(target, Body, pose=swerve.flown.end)
        try:
            return blow_of(world, moves, attack, dodging=self.declared.dodging.get(unit, False), swing=self.swing(unit))
        except IllegalOrder as lost:
            return lost

    def swerves(self, target: int) -> Iterator[Move]:
        """A ring of the hardest burns open to a ship whose move is not known."""
        if self.is_unplotted(target):
            drift, thrust = drift_point(self.before, target), thrust_of(self.before, target)
            yield from (plot(self.before, target, drift.towards(heading, thrust)) for heading in _SWERVES)

    def has_hope(self, attack: Attack) -> bool:
        """Whether an attack could come off, wherever its target goes. In doubt it could, and is the player's gamble."""
        world, (unit, target, name) = self.world, attack
        leeway = self.leeway(unit) + self.leeway(target)
        if name is None:
            return closest_pass(self.moves[unit], self.moves[target]).gap - leeway <= thrust_of(world, unit) + HAIR
        weapon, start, end = weapon_of(world, unit, name), pose_of(world, unit), pose_of(world, target)
        gap = distance(start, end)
        spread = self.swing(unit) + (math.degrees(math.asin(leeway / gap)) if leeway < gap else 180)
        return (
            gap - leeway <= reach_of(house_of(world), weapon) + HAIR
            and not outside_arc(bearing_to(start, end), weapon.bearing, weapon.width + 2 * spread)
            and (self.is_unplotted(unit) or not self._is_screened(start.point, end.point, target, leeway))
        )

    def _is_screened(self, eye: Point, centre: Point, target: int, leeway: float) -> bool:
        """Whether one and the same thing hides the whole ring in which a target can end."""
        blocker = sight(self.world, eye, centre, target).blocker
        ring = (centre.towards(heading, leeway * _ROUND_THE_RING) for heading in _SWERVES)
        return blocker is not None and all(sight(self.world, eye, spot, target).blocker == blocker for spot in ring)
