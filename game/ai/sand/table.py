"""The fight round one unit, set out: the pieces, and what each can do to each."""

from functools import cached_property

import numpy as np

from game.ai.sand.compass import NOWHERE, Reals, Wholes, reals, ways, wholes
from game.ai.sand.essences import battery_of
from game.ai.sand.gauges import EVASIONS, Reach, fire_of, menace_of, reach_of, rings_of
from game.ai.sand.pieces import Piece, cast_of
from game.ai.sand.relief import relief_at
from game.common.essences import essence_of
from game.common.initiative import in_order
from game.common.stakes import stake
from game.turns.stand_ins import Battery, Chassis, StandIns
from game.turns.state import BATTLE, Decision, State
from game.world.geometry import distance, signed
from game.world.units import pose_of

ACTOR = 0


class Sights:
    """One piece against each of its `foes`. Each array has them first, and is made only if it is asked for."""

    def __init__(self, foes: list[int], reaches: list[Reach], hopes: list[Reals], fears: list[Reals | None]) -> None:
        self.foes, self._reaches, self._hopes, self._fears = wholes(foes), reaches, hopes, fears

    @cached_property
    def mean(self) -> Reals:
        return reals([reach.mean for reach in self._reaches])

    @cached_property
    def chance(self) -> Reals:
        return reals([reach.chance for reach in self._reaches])

    @cached_property
    def recoil(self) -> Reals:
        return reals([reach.recoil for reach in self._reaches])

    @cached_property
    def hope(self) -> Reals:
        """Its menace to them."""
        return reals(self._hopes)

    @cached_property
    def fear(self) -> Reals:
        """Theirs to it."""
        return reals([0 * hope if fear is None else fear for hope, fear in zip(self._hopes, self._fears, strict=True)])


class Table:
    def __init__(self, stand_ins: StandIns, view: State, decision: Decision, crowd: int) -> None:
        self.stand_ins, self.view, world = stand_ins, view, view.world
        self.relief = relief_at(world, pose_of(world, decision.unit))
        battle = essence_of(world, BATTLE, stand_ins.essence(world, BATTLE))
        cast = cast_of(world, decision.unit, self.relief, crowd)
        self.pieces = pieces = [Piece(stand_ins, view, battle, one) for one in cast]
        self.units = [index for index, piece in enumerate(pieces) if piece.side]
        self.at_once, self.bands = decision.sealed, stand_ins.bands(world)
        self.rings = rings_of(self.bands)
        self._ring_of = wholes(
            np.searchsorted(self.rings, (np.arange(2 * len(ways()[0]) ** 0.5) / 2) * self.relief.square)
        )
        self.band_of = wholes(np.searchsorted(self.bands, (*self.rings, np.inf)))
        pairs = [(one, other) for one in self.units for other in range(len(pieces)) if self._is_foe(one, other)]
        self.batteries = {
            (one, other): battery_of(stand_ins, battle, pieces[one].essence, pieces[other].essence)
            for one, other in pairs
        }
        # The mean harm that each does to each in a round of fighting.
        self.fire = np.zeros((len(pieces), len(pieces)), np.float32)
        menaces = {pair: menace_of(*self._duel(*pair)) for pair in pairs}
        for pair in pairs:
            self.fire[pair] = fire_of(*self._duel(*pair))
        self.sights = {one: self._sights(one, menaces) for one in self.units}
        places = {entity: place for place, entity in enumerate(in_order(world))}
        self.order = sorted(self.units, key=lambda one: places[pieces[one].entity])
        sides = [pieces[one].side for one in self.units]
        # The share of the enemy's fire that each expects, what its gear does to that, and where its guns point.
        self.share = {one: sides.count(pieces[one].side) ** -0.5 for one in self.units}
        self.exposures = {one: self._exposures(one) for one in self.units}
        self.bows = {one: self._bow(one) for one in self.units}

    def is_in_reach(self, rounds: int) -> bool:
        """Whether the actor and a foe could come within range of each other in so many rounds."""
        actor, foes = self.pieces[ACTOR], (self.pieces[foe] for foe in self.sights[ACTOR].foes)
        return any(distance(actor.pose, foe.pose) < self.bands[-1] + rounds * actor.gait.top for foe in foes)

    def way(self, start: Wholes, end: Wholes) -> tuple[Reals, Wholes]:
        """The squares and the heading between keys."""
        apart, (squares, headings) = end - (start - NOWHERE), ways()
        return squares.take(apart), headings.take(apart).astype(np.intp)

    def ring(self, squares: Reals) -> Wholes:
        return self._ring_of.take((squares * 2).astype(np.intp))

    def _is_foe(self, one: int, other: int) -> bool:
        piece, target = self.pieces[one], self.pieces[other]
        if target.side:
            return target.side != piece.side
        return (stake(self.view.world, piece.entity, target.entity) or 0) > 0

    def _duel(self, one: int, other: int) -> tuple[Battery, Chassis, tuple[float, ...], int]:
        target = self.pieces[other]
        evasion = target.chassis.gears[target.chassis.usual].evasion if target.side else 0
        return self.batteries[one, other], self.pieces[one].chassis, self.bands, evasion

    def _sights(self, one: int, menaces: dict[tuple[int, int], Reals]) -> Sights:
        foes = [other for shooter, other in self.batteries if shooter == one]
        reaches = [reach_of(self.batteries[one, foe], len(self.bands)) for foe in foes]
        return Sights(foes, reaches, [menaces[one, foe] for foe in foes], [menaces.get((foe, one)) for foe in foes])

    def _exposures(self, one: int) -> Reals:
        piece, bands = self.pieces[one], len(self.bands)
        aimed = (battery for (_, target), battery in self.batteries.items() if target == one)
        harm = sum((reach_of(battery, bands).by_evasion for battery in aimed), np.full(EVASIONS, 1e-6, np.float32))
        by_gear = harm.take(piece.gait.evasion)
        return reals(by_gear / by_gear[piece.chassis.usual])

    def _bow(self, one: int) -> int:
        armed = (
            weapon for (shooter, _), battery in self.batteries.items() if shooter == one for weapon in battery.weapons
        )
        narrowest = min(armed, key=lambda weapon: weapon.arc, default=None)
        return round(signed(narrowest.bearing)) if narrowest else 0
