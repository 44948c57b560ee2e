"""The moves worth weighing: where each ends, and what it gains besides a position."""

import math
from collections.abc import Callable, Iterable, Iterator
from contextlib import suppress
from functools import cached_property
from typing import NamedTuple

from game.dice import NOTHING, Code
from game.rules.dicecode.damage import face_towards
from game.rules.dicecode.driving import clear_move
from game.rules.dicecode.figures import fitted_legs
from game.rules.dicecode.house import house_of
from game.rules.dicecode.listing import walk_order, walks
from game.rules.dicecode.manoeuvres import Manoeuvre, require_manoeuvre
from game.rules.dicecode.pursuit import Upshot, pursuers, upshots
from game.rules.dicecode.ramming import require_wheel
from game.rules.dicecode.speed import Pace
from game.rules.dicecode.stunts import Stunt
from game.rules.dicecode.tactics.hazards import has_way_on
from game.rules.dicecode.tactics.matchup import as_target, ram_worth
from game.rules.dicecode.tactics.menace import can_reach
from game.rules.dicecode.tactics.postures import Posture, posture_of
from game.rules.dicecode.tactics.wheel import Feat, Way, is_likely, wheel_of
from game.rules.dicecode.travel import GROUNDS
from game.rules.dicecode.vehicle import is_on_foot, speed_of
from game.turns.orders import IllegalOrder, Order
from game.turns.state import setup_of
from game.turns.temperament import temperament_of
from game.world.geometry import Path, Pose, bearing_to, distance, heading_to
from game.world.sweep import Surroundings, bodies_near, grounds_crossed, share_with_room
from game.world.units import Body, name_of, pose_of
from game.world.world import World


class Going(NamedTuple):
    order: Order
    pose: Pose
    posture: Posture
    pilot_free: bool
    pace: Pace = Pace(NOTHING)
    turn: float = 0
    feat: Feat | None = None
    gain: float = 0
    after: World | None = None  # if it moves others too

    @property
    def course(self) -> Pose:
        """In a crab, its bow points another way (D42)."""
        slip = self.feat and self.feat.stunt.slip
        return self.pose._replace(heading=self.pose.heading - slip) if slip else self.pose


def strolls(world: World, unit: int) -> Iterator[Going]:
    pose, posture = pose_of(world, unit), posture_of(world, unit)
    yield Going(Order(name_of(world, unit), "move"), pose, posture.at(NOTHING), True)
    walking = posture.at(Code(1))
    yield from (Going(walk_order(world, unit, to), Pose(*to, pose.heading), walking, True) for to in walks(world, unit))


class Helm:
    """A vehicle's `wheel`, from where it stands. Some ways will turn out to be blocked."""

    def __init__(self, world: World, unit: int) -> None:
        self.world, self.unit, self.wheel = world, unit, wheel_of(world, unit)
        self._name, self._pose = name_of(world, unit), pose_of(world, unit)
        self._sine, self._cosine = math.sin(angle := math.radians(self._pose.heading)), math.cos(angle)
        self._body = body = world.get(unit, Body)
        self._craft = (
            bodies_near(world, self._pose.point, self.wheel.furthest + body.length, unit) if body.aloft else []
        )
        self._clear: dict[tuple[Pace, float], bool] = {}

    def going(self, way: Way) -> Going:
        (order, (right, back, swing), posture, free, pace, turn, _, feat), (x, y, heading) = way, self._pose
        sine, cosine = self._sine, self._cosine
        end = Pose(x + right * cosine - back * sine, y + right * sine + back * cosine, (heading + swing) % 360)
        if self._craft and any(self._body.gap(end, outline) < 0 for _, outline in self._craft):
            end = self._cut_short(way)
        return Going(Order(self._name, order.verb, order.args, order.options), end, posture, free, pace, turn, feat)

    def _cut_short(self, way: Way) -> Pose:
        """Aloft, a move that would end on another craft stops short of it (G5)."""
        world, unit, run = self.world, self.unit, Path(self._pose, way.length, way.turn)
        if way.feat:
            return fitted_legs(world, unit, way.feat.stunt, run)[-1].end
        return run.pose_at(share_with_room(world, unit, run, run.pose_at))

    def drive(self, pace: Pace, turn: float) -> Going:
        return self.going(self.wheel.drive(pace, turn))

    def is_clear(self, drive: Way | Going) -> bool:
        if (key := (drive.pace, drive.turn)) not in self._clear:
            self._clear[key] = self._surroundings.is_clear(self._path(drive))
        return self._clear[key]

    def is_barred(self, drive: Going) -> bool:
        """As far as it has looked."""
        return not self._clear.get((drive.pace, drive.turn), True)

    def leads_on(self, drive: Going) -> bool:
        """Whether it stays on the map, meets nothing, and leaves a way on."""
        world, end = self.world, drive.pose
        return setup_of(world).on_map(end) and self.is_clear(drive) and has_way_on(world, self.unit, end, drive.posture)

    def is_plain_sailing(self, drive: Going) -> bool:
        return self.leads_on(drive) and grounds_crossed(self.world, self.unit, self._path(drive)).isdisjoint(GROUNDS)

    def _path(self, drive: Way | Going) -> Path:
        return Path(self._pose, self.wheel.drive(drive.pace, drive.turn).length, drive.turn)

    @cached_property
    def _surroundings(self) -> Surroundings:
        return Surroundings(self.world, self.unit, self.wheel.roam)

    def narrow_way(self) -> Iterator[Going]:
        if narrow := clear_move(self.world, self.unit):
            yield self.drive(*narrow)

    def rams(self, weights: dict[int, float], at: list[Pace] | None = None) -> Iterator[Going]:
        """At its best speed, or `at` these."""
        world, unit, here, near = self.world, self.unit, self._pose, house_of(self.world).bands.short
        for target, weight in weights.items():
            if (metres := distance(here, there := pose_of(world, target))) > near:
                continue
            # A landmark's bulk is left to the sweep.
            body = world.find(target, Body)
            bumpers = (world.get(unit, Body).length + (body.length if body else metres)) / 2
            for pace in self.wheel.acting[-1:] if at is None else at:
                run = self.wheel.drive(pace, 0)
                if (
                    pace.speed.mean > speed_of(world, target).mean
                    and can_reach(metres, bearing_to(here, there), run.length, self.wheel.limit(pace), bumpers)
                    and self._may(require_wheel)
                ):
                    order = Order(self._name, "ram", (name_of(world, target),), tuple(pace.option.items()))
                    gain = self._blow(target, weight, pace) + sum(self._in_passing(target, weights, pace))
                    end = Pose(*here.point.part_way(there.point, max(0, 1 - bumpers / metres)), heading_to(here, there))
                    yield Going(order, end, run.posture, False, pace, gain=gain)

    def _in_passing(self, target: int, weights: dict[int, float], pace: Pace) -> Iterator[float]:
        """People in line with the one who is run down go under too (D21)."""
        world, here, there = self.world, self._pose, pose_of(self.world, target)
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
        world, temperament = self.world, temperament_of(self.world, self.unit)
        face = face_towards(world, pose_of(world, target), self._pose)
        # The weight scales only the harm dealt, so what is left for caution is the harm taken.
        weight *= temperament.aggression / temperament.caution
        rammer, victim = as_target(world, self.unit), as_target(world, target)
        return temperament.caution * ram_worth(rammer, pace.speed, victim, face, weight)

    @property
    def stunts(self) -> dict[int, Stunt]:
        """Those that it may try now, by number."""
        return self.wheel.stunts if self._may(require_manoeuvre) else {}

    def manoeuvres(self, drives: Iterable[Going], *, turning: bool) -> Iterator[Going]:
        """The likely ones that could serve here. One that only changes the odds is tried along the best `drives`.

        Those that turn are left out unless there is `turning` to do.
        """
        world, unit, wheel = self.world, self.unit, self.wheel
        if not (stunts := self.stunts):
            return
        chased = stunts.items() if pursuers(world, unit) else ()
        shaking = tuple(
            number for number, one in chased if set(upshots(world, unit, one).values()) != {Upshot.UNSHAKEN}
        )
        figures, weaves = wheel.figures(shaking, turning)
        lines = [(one.pace, one.turn) for one in drives if one.pace in wheel.acting]
        weaving = (wheel.manoeuvre(one, pace, turn * stunts[one].steering) for one in weaves for pace, turn in lines)
        for way in (*figures, *filter(is_likely, weaving)):
            assert way.feat
            with suppress(IllegalOrder):
                yield self.shaking_off(way) if way.feat.number in shaking else self.going(way)

    def turns_about(self) -> list[Going]:
        """The manoeuvres that turn it, with no thought of pursuers."""
        ways = self.wheel.figures((), True)[0] if self.stunts else []
        return [
            self.going(way) for way in ways if way.feat and (way.feat.stunt.extra_turn or way.feat.stunt.final_turn)
        ]

    def shaking_off(self, way: Way) -> Going:
        """A manoeuvre that moves its pursuers too. Raises `IllegalOrder` if it does not fit."""
        assert way.feat
        Manoeuvre(self.unit, way.feat.number, way.pace, way.turn).assume(after := self.world.copy())
        return self.going(way)._replace(pose=pose_of(after, self.unit), after=after)

    def _may(self, require: Callable[[World, int], None]) -> bool:
        try:
            require(self.world, self.unit)
        except IllegalOrder:
            return False
        return True
