"""The moves worth weighing: where each ends, and what it gains besides a position."""

from collections.abc import Callable, Iterator
from contextlib import suppress
from functools import cached_property
from typing import NamedTuple

from game.common.paths import turns_within
from game.dice import NOTHING, Code
from game.rules.dicecode.components import Stance
from game.rules.dicecode.damage import face_towards
from game.rules.dicecode.driving import clear_move
from game.rules.dicecode.figures import legs_of, widest
from game.rules.dicecode.house import house_of
from game.rules.dicecode.listing import move_order, stunt_turns, walk_order, walks
from game.rules.dicecode.manoeuvres import Manoeuvre, require_manoeuvre
from game.rules.dicecode.models import Post
from game.rules.dicecode.pursuit import Upshot, pursuers, upshots
from game.rules.dicecode.ramming import require_wheel
from game.rules.dicecode.speed import Pace, is_flat_out, paces, path_at, top_speeds, turn_limit
from game.rules.dicecode.stunts import Stunt, open_stunts, stunts_of
from game.rules.dicecode.tactics.matchup import Matchup
from game.rules.dicecode.tactics.menace import can_reach, cruising_dice
from game.rules.dicecode.vehicle import attainable, is_on_foot, speed_of
from game.rules.dicecode.weapons import arc_of, posts
from game.turns.orders import IllegalOrder, Order
from game.turns.temperament import temperament_of
from game.world.geometry import Pose, bearing_to, distance, heading_to
from game.world.units import Body, name_of, pose_of
from game.world.world import World


class Going(NamedTuple):
    order: Order
    pose: Pose
    speed: Code
    pilot_free: bool
    pace: Pace = Pace(NOTHING)
    turn: float = 0
    gain: float = 0
    manoeuvre: Manoeuvre | None = None
    stance: Stance | None = None
    slip: float = 0
    after: World | None = None  # if it moves others too


def strolls(world: World, unit: int) -> Iterator[Going]:
    pose = pose_of(world, unit)
    yield Going(Order(name_of(world, unit), "move"), pose, NOTHING, True)
    for to in walks(world, unit):
        yield Going(walk_order(world, unit, to), Pose(*to, pose.heading), Code(1), True)


class Helm:
    """A vehicle's ways of moving. Some will turn out to be blocked."""

    def __init__(self, world: World, unit: int) -> None:
        self.world, self.unit, self._name = world, unit, name_of(world, unit)
        tops, self.every_pace = top_speeds(world, unit), paces(world, unit)
        # The pips between whole dice change little.
        self.paces = [pace for pace in self.every_pace if not pace.speed.pips or pace.speed in tops] or self.every_pace
        self._free = {pace: not is_flat_out(world, unit, pace.speed) for pace in self.every_pace}
        self.acting = [pace for pace in self.paces if pace.speed and not pace.reversing and self._free[pace]]
        cruise = Code(cruising_dice(world, unit)).mean
        self.cruise = min(self.paces, key=lambda pace: (pace.reversing, abs(pace.speed.mean - cruise)))

    def usual_paces(self, *, far_to_go: bool, stopping: bool) -> list[Pace]:
        """Cruising, one slower, and its best for fighting; flat out with far to go, and the slowest to stop."""
        at = self.paces.index(self.cruise)
        slower = self.paces[: at + 1] if stopping else self.paces[max(0, at - 1) : at + 1]
        return [*slower, *self.acting[-1:], *self.paces[-1:] * far_to_go]

    def limit(self, pace: Pace) -> int:
        return turn_limit(self.world, self.unit, pace.speed)

    def drive(self, pace: Pace, turn: float) -> Going:
        end = path_at(self.world, self.unit, pace, turn).end
        return Going(move_order(self._name, pace, turn), end, pace.speed, self._free[pace], pace, turn)

    def turns(self, pace: Pace, steps: int) -> tuple[float, ...]:
        """Straight on, and so many steps to either side."""
        return turns_within(limit := self.limit(pace), max(1, -(-limit // steps)))

    def narrow_way(self) -> Iterator[Going]:
        if narrow := clear_move(self.world, self.unit):
            yield self.drive(*narrow)

    def rams(self, weights: dict[int, float], at: list[Pace] | None = None) -> Iterator[Going]:
        """At its best speed, or `at` these."""
        world, unit, here = self.world, self.unit, pose_of(self.world, self.unit)
        for pace in self.acting[-1:] if at is None else at:
            stride = path_at(world, unit, pace, 0).length
            for target, weight in weights.items():
                there, body = pose_of(world, target), world.find(target, Body)
                metres = distance(here, there)
                # A landmark's bulk is left to the sweep.
                bumpers = (world.get(unit, Body).length + (body.length if body else metres)) / 2
                if (
                    metres <= house_of(world).bands.short
                    and pace.speed.mean > speed_of(world, target).mean
                    and can_reach(metres, bearing_to(here, there), stride, self.limit(pace), bumpers)
                    and self._may(require_wheel)
                ):
                    order = Order(self._name, "ram", (name_of(world, target),), tuple(pace.option.items()))
                    gain = self._blow(target, weight, pace)
                    gain += sum(self._in_passing(target, weights, pace))
                    end = Pose(*here.point.part_way(there.point, max(0, 1 - bumpers / metres)), heading_to(here, there))
                    yield Going(order, end, pace.speed, False, pace, gain=gain)

    def _in_passing(self, target: int, weights: dict[int, float], pace: Pace) -> Iterator[float]:
        """People in line with the one who is run down go under too (D21)."""
        world, here, there = self.world, pose_of(self.world, self.unit), pose_of(self.world, target)
        run = here._replace(heading=heading_to(here, there))
        for other, weight in weights.items() if is_on_foot(world, target) else ():
            place = pose_of(world, other)
            close = other != target and distance(there, place) <= house_of(world).bands.point_blank
            if (
                close
                and is_on_foot(world, other)
                and can_reach(distance(here, place), bearing_to(run, place), 99, 0, 2)
            ):
                yield self._blow(other, weight, pace)

    def _blow(self, target: int, weight: float, pace: Pace) -> float:
        face = face_towards(self.world, pose_of(self.world, target), pose_of(self.world, self.unit))
        temperament, matchup = temperament_of(self.world, self.unit), Matchup(self.world, self.unit, target)
        # The weight scales only the harm dealt, so what is left for caution is the harm taken.
        weight *= temperament.aggression / temperament.caution
        return temperament.caution * matchup.ram(pace.speed, speed_of(self.world, target), face, weight)

    @cached_property
    def stunts(self) -> tuple[Stunt, ...]:
        return open_stunts(self.world, self.unit) if self.acting and self._may(require_manoeuvre) else ()

    @cached_property
    def _indices(self) -> dict[object, int]:
        return {(one.name, one.options): index for index, one in enumerate(stunts_of(self.world, self.unit))}

    def manoeuvres(self, drives: list[Going], *, turning: bool) -> Iterator[Going]:
        """Those that could serve here. One that only changes the odds is tried along the best `drives`.

        Those that turn are left out unless there is `turning` to do.
        """
        world, unit = self.world, self.unit
        if not self.stunts:
            return
        cruise = self.cruise if self.cruise in self.acting else self.acting[-1]
        chased = bool(pursuers(world, unit))
        blind = any(
            one.station is not Post.PILOT and arc_of(world, unit, gun)[1] < 360 for one, gun in posts(world, unit)
        )
        for stunt in self.stunts:
            shakes = chased and set(upshots(world, unit, stunt).values()) != {Upshot.UNSHAKEN}
            if stunt.crosses or stunt.share > 1:
                speeds = self.acting
            else:
                turns, swings = stunt.extra_turn or stunt.final_turn, stunt.slip or stunt.spin
                speeds = [cruise] if shakes or (turning and turns) or (blind and swings) else []
            ways = [(pace, turn) for pace in speeds for turn in stunt_turns(world, unit, stunt, pace)]
            if not ways and stunt.stance and not (stunt.spin or stunt.final_turn):
                ways = [(one.pace, one.turn * stunt.steering) for one in drives if one.pace in self.acting]
            for pace, turn in ways:
                with suppress(IllegalOrder):
                    yield self.manoeuvre(stunt, pace, turn, shakes=shakes)

    def manoeuvre(self, stunt: Stunt, pace: Pace, turn: float, *, shakes: bool) -> Going:
        """Raises `IllegalOrder` if it `shakes` pursuers and does not fit."""
        world, unit = self.world, self.unit
        step, after = Manoeuvre(unit, self._indices[stunt.name, stunt.options], pace, turn), None
        if shakes:
            step.assume(after := world.copy())
            end = pose_of(after, unit)
        else:
            end = legs_of(stunt, widest(world, unit, stunt, pace)._replace(turn=turn))[-1].end
        speed = attainable(world, unit, stunt.speed_after(pace.speed) if stunt.speed_after else pace.speed)
        order = move_order(self._name, pace, turn, stunt)
        return Going(order, end, speed, False, pace, turn, 0, step, stunt.stance, stunt.slip, after)

    def _may(self, require: Callable[[World, int], None]) -> bool:
        try:
            require(self.world, self.unit)
        except IllegalOrder:
            return False
        return True
