"""One unit's look at its position: every promising order, with what it is worth."""

import math
from collections.abc import Iterable, Iterator
from functools import cached_property
from typing import NamedTuple

from game.common.bearings import URGENT, Bearings
from game.dice import Code
from game.rules.dicecode.activation import quarry_of
from game.rules.dicecode.components import Activation
from game.rules.dicecode.house import house_of
from game.rules.dicecode.models import Post
from game.rules.dicecode.people import is_bystander
from game.rules.dicecode.speed import Pace
from game.rules.dicecode.tactics.chores import DISMOUNT, last_chores, lifts_wanted, troops_to_drop, urgent_chores
from game.rules.dicecode.tactics.hazards import is_plain_sailing
from game.rules.dicecode.tactics.lines import armament_of
from game.rules.dicecode.tactics.moves import Going, Helm, strolls
from game.rules.dicecode.tactics.outlook import Outlook
from game.rules.dicecode.tactics.values import ACCIDENT, chance_of_upset, nerve_of, weight
from game.rules.dicecode.vehicle import is_on_foot, speed_of
from game.turns.orders import Order
from game.turns.state import State
from game.world.geometry import Pose, bearing_to, distance
from game.world.units import Hidden, Unit, name_of, pose_of
from game.world.world import World

PARKED = 1.5
SHOWING_OFF = 0.3  # a manoeuvre must beat driving by this much
NEAREST_TARGETS = 4
PATIENCE = 8  # rounds for which a hidden unit waits for its prey
POUNCE = 1.6  # times short range

Estimate = tuple[float, Order]


class Weighed(NamedTuple):
    value: float
    going: Going
    first: Order | None  # a shot that is better taken before the move

    @property
    def estimates(self) -> list[Estimate]:
        return [(self.value, self.going.order), *([(self.value + 0.01, self.first)] if self.first else [])]


def estimates(view: State, unit: int) -> Iterator[Estimate]:
    return Appraisal(view.world, unit, view.turn.round).estimates()


def best_first(weighed: Iterable[Weighed]) -> list[Weighed]:
    return sorted(weighed, key=lambda one: -one.value)


class Appraisal:
    def __init__(self, world: World, unit: int, round_now: int) -> None:
        self.world, self.unit, self.round = world, unit, round_now
        self.name, self.pose = name_of(world, unit), pose_of(world, unit)
        worth = {target: one for target in quarry_of(world, unit) if (one := weight(world, unit, target)) > 0}
        ranked = sorted(worth, key=lambda target: distance(self.pose, pose_of(world, target)) / max(1, worth[target]))
        scenery = [target for target in ranked if worth[target] < 1]
        targets = [target for target in ranked if worth[target] >= 1][:NEAREST_TARGETS] + scenery[:1]
        self.weights = {target: worth[target] for target in targets}
        self.enemies = [target for target in targets if world.has(target, Unit)]
        self.bearings = Bearings(world, unit, armament_of(world, unit), self.weights, round_now)
        self.outlook = Outlook(world, unit, self.weights)
        self.now = self.outlook.shots(self.pose, speed_of(world, unit), None)
        self._fluffed: dict[Pace, float] = {}

    @cached_property
    def helm(self) -> Helm:
        return Helm(self.world, self.unit)

    @cached_property
    def lifts(self) -> list[int]:
        walks = is_on_foot(self.world, self.unit)
        return lifts_wanted(self.world, self.unit, self.enemies, self.bearings) if walks else []

    @cached_property
    def nerve(self) -> Code | None:
        return nerve_of(self.world, self.unit)

    def estimates(self) -> Iterator[Estimate]:
        world, unit = self.world, self.unit
        yield from urgent_chores(world, unit, self.enemies)
        if world.get(unit, Activation).moved:
            aims = self.outlook.gunnery(speed_of(world, unit), None).aims(self.outlook.lines(self.pose))
            yield from ((aimed.value, aimed.order) for aimed in (*self.now.values(), *aims))
            yield from last_chores(world, unit, self.enemies, self.bearings, self.now)
            yield 0.0, Order(self.name, "end")
        elif self.lies_in_wait():
            yield URGENT, Order(self.name, "end")
        else:
            moves = map(self.weigh, strolls(world, unit)) if is_on_foot(world, unit) else self.moves()
            yield from (estimate for weighed in moves for estimate in weighed.estimates)

    def lies_in_wait(self) -> bool:
        world, near = self.world, POUNCE * house_of(self.world).bands.short
        waiting = world.has(self.unit, Hidden) and not speed_of(world, self.unit) and not self.bearings.errand
        if not waiting or self.round > PATIENCE:
            return False
        places = {enemy: pose_of(world, enemy) for enemy in self.enemies}
        leaving = [speed_of(world, one) and abs(bearing_to(there, self.pose)) > 90 for one, there in places.items()]
        return not (leaving and all(leaving)) and all(distance(self.pose, there) > near for there in places.values())

    def moves(self) -> Iterator[Weighed]:
        """In the open a few drives will do. If the best has something in its way, it looks at them all."""
        helm, tried = self.helm, dict[tuple[Pace, float], Weighed]()

        def drive(ways: Iterable[tuple[Pace, float]]) -> list[Weighed]:
            tried.update((way, self.weigh(helm.drive(*way))) for way in ways if way not in tried)
            return best_first(tried.values())

        def held(pace: Pace, turn: float) -> tuple[Pace, float]:
            return pace, max(-helm.limit(pace), min(helm.limit(pace), turn))

        leads = drive((helm.cruise, turn) for turn in helm.turns(helm.cruise, 2))[:2]
        usual = helm.usual_paces(far_to_go=self._has_far_to_go(), stopping=self.may_stop())
        best = drive(held(pace, lead.going.turn) for pace in usual for lead in leads)[0].going
        drives = drive(held(best.pace, best.turn + side * (helm.limit(best.pace) // 4)) for side in (-1, 1))
        plain = (one for one in drives[:3] if is_plain_sailing(self.world, self.unit, one.going.pace, one.going.turn))
        if safe := next(plain, None):
            floor, leads, turning = safe.value, [drives[0], safe], self._has_turning_left(safe.going)
        else:
            drives = drive((pace, turn) for pace in helm.paces for turn in helm.turns(pace, 2 + (pace in usual)))
            floor, leads, turning = -math.inf, drives[:2], True
            yield from map(self.weigh, helm.narrow_way())
        yield from drives
        yield from map(self.weigh, helm.rams(self.weights))
        free = next(one for one in drives if one.going.pace in helm.acting) if helm.stunts else drives[0]
        for going in helm.manoeuvres(
            list({one.going.order: one.going for one in (*leads, free)}.values()), turning=turning
        ):
            if (weighed := self._if_it_works(going)).value > floor + SHOWING_OFF:
                yield self._with_its_risk(weighed)

    def _has_far_to_go(self) -> bool:
        far = house_of(self.world).bands.medium
        return not self.bearings.fights or all(
            line.metres > far or not line.clear for line in self.outlook.lines(self.pose)
        )

    def may_stop(self) -> bool:
        """To hold ground, or to set troops down."""
        holds = self.bearings.errand is not None and not self.bearings.running
        return holds or bool(troops_to_drop(self.world, self.unit, self.bearings, self.pose))

    def _has_turning_left(self, drive: Going) -> bool:
        """Whether the best drive is at full lock, or leaves the nearest target astern."""
        astern = any(abs(line.bearing) > 90 for line in self.outlook.lines(drive.pose)[:1])
        return astern or abs(drive.turn) >= self.helm.limit(drive.pace)

    def weigh(self, going: Going) -> Weighed:
        return self._with_its_risk(self._if_it_works(going))

    def _if_it_works(self, going: Going) -> Weighed:
        pose, speed, stance = going.pose, going.speed, going.stance
        outlook = Outlook(going.after, self.unit, self.weights) if going.after else self.outlook
        course = pose._replace(heading=pose.heading - going.slip) if going.slip else pose
        aggression, caution = self.bearings.aggression, self.bearings.caution
        value = going.gain + self.promise(going, course, outlook)
        value += aggression * outlook.hope(pose, course, speed) if self.bearings.fights else 0
        value -= caution * self.bearings.wariness * outlook.danger(pose, speed, stance)
        # A manoeuvre must come before any attack, so it gives up the shots to be had from here.
        sooner, later, first = {} if going.manoeuvre else self.now, outlook.shots(pose, speed, stance), None
        for name, aimed in (later | sooner).items():
            if going.pilot_free or aimed.member.station is not Post.PILOT:
                if name in later and later[name].value >= aimed.value:
                    aimed = later[name]
                else:
                    first = first or aimed.order
                value += aggression * aimed.value
        return Weighed(value, going, first)

    def _with_its_risk(self, weighed: Weighed) -> Weighed:
        """A manoeuvre that fails is a straight move and a control roll (D30). Terrain is left to the sweep."""
        if not (step := weighed.going.manoeuvre):
            return weighed
        value = weighed.value - SHOWING_OFF
        if failure := 1 - step.chance_in_the_open(self.world):
            if step.pace not in self._fluffed:
                straight = self.helm.drive(step.pace, 0)._replace(pilot_free=False, manoeuvre=step)
                self._fluffed[step.pace] = self._if_it_works(straight).value
            upset = chance_of_upset(self.nerve, step.pace.speed + step.stunt(self.world).danger)
            value -= failure * (max(0, value - self._fluffed[step.pace]) + ACCIDENT * upset)
        return weighed._replace(value=value)

    def promise(self, going: Going, course: Pose, outlook: Outlook) -> float:
        world, unit, pose = self.world, self.unit, going.pose
        if self.lifts or is_bystander(world, unit):
            return -min((distance(pose, pose_of(world, lift)) for lift in self.lifts), default=0)
        value = self.bearings.value(course, outlook.lines(pose))
        if going.speed.mean <= house_of(world).on_foot.boarding_speed.mean and not is_on_foot(world, unit):
            value += DISMOUNT * len(troops_to_drop(world, unit, self.bearings, pose))
            value -= PARKED * (not going.speed and not self.bearings.is_there(pose))
        return value
