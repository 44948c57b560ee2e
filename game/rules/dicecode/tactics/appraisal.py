"""One unit's look at its position: every promising order, with what it is worth."""

import math
from collections.abc import Iterable, Iterator
from functools import cached_property
from operator import itemgetter
from typing import NamedTuple

from game.common.bearings import URGENT, Bearings
from game.rules.dicecode.activation import quarry_of
from game.rules.dicecode.components import Activation
from game.rules.dicecode.house import house_of
from game.rules.dicecode.models import Post
from game.rules.dicecode.people import is_bystander
from game.rules.dicecode.speed import Pace
from game.rules.dicecode.tactics.chores import DISMOUNT, last_chores, lifts_wanted, troops_to_drop, urgent_chores
from game.rules.dicecode.tactics.gunnery import Aimed
from game.rules.dicecode.tactics.lines import armament_of
from game.rules.dicecode.tactics.moves import Going, Helm, strolls
from game.rules.dicecode.tactics.outlook import Outlook
from game.rules.dicecode.tactics.postures import posture_of
from game.rules.dicecode.tactics.values import ACCIDENT, weight
from game.rules.dicecode.tactics.wheel import Way
from game.rules.dicecode.vehicle import is_on_foot, speed_of
from game.rules.dicecode.walking import stride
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
    first: Aimed | None  # a shot that is better taken before the move


def estimates(view: State, unit: int) -> Iterator[Estimate]:
    return Appraisal(view.world, unit, view.turn.round).estimates()


def best_first(weighed: Iterable[Weighed]) -> list[Weighed]:
    return sorted(weighed, key=itemgetter(0), reverse=True)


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
        self.posture, self._moved = posture_of(world, unit), world.get(unit, Activation).moved
        self.outlook = Outlook(world, unit, self.weights, 0 if self._moved else self._roam())
        self.now = self.outlook.shots(self.pose, self.posture)
        self._drives: dict[int, Weighed] = {}
        self._fluffed: dict[Pace, float] = {}

    def _roam(self) -> float:
        return stride(self.world, self.unit) if is_on_foot(self.world, self.unit) else self.helm.wheel.roam

    @cached_property
    def bearings(self) -> Bearings:
        return Bearings(self.world, self.unit, armament_of(self.world, self.unit), self.weights, self.round)

    @cached_property
    def helm(self) -> Helm:
        return Helm(self.world, self.unit)

    @cached_property
    def lifts(self) -> list[int]:
        walks = is_on_foot(self.world, self.unit)
        return lifts_wanted(self.world, self.unit, self.enemies, self.bearings) if walks else []

    @cached_property
    def _seeks_a_lift(self) -> bool:
        return bool(self.lifts) or is_bystander(self.world, self.unit)

    @cached_property
    def _crawl(self) -> float:
        """The speed at which troops can get out, if it is a vehicle."""
        return -1 if is_on_foot(self.world, self.unit) else house_of(self.world).on_foot.boarding_speed.mean

    def estimates(self) -> Iterator[Estimate]:
        world, unit = self.world, self.unit
        yield from urgent_chores(world, unit, self.enemies)
        if self._moved:
            aims = self.outlook.gunnery(self.posture).aims(self.outlook.lines(self.pose))
            yield from ((aimed.value, aimed.order(world, unit)) for aimed in (*self.now.values(), *aims))
            yield from last_chores(world, unit, self.enemies, lambda: self.bearings, self.now)
            yield 0.0, Order(self.name, "end")
        elif self.lies_in_wait():
            yield URGENT, Order(self.name, "end")
        else:
            firsts: dict[int, tuple[float, Aimed]] = {}
            for value, going, first in (
                map(self.weigh, strolls(world, unit)) if is_on_foot(world, unit) else self.moves()
            ):
                yield value, going.order
                if first and value > firsts.get(id(first), (-math.inf,))[0]:
                    firsts[id(first)] = value, first
            yield from ((value + 0.01, first.order(world, unit)) for value, first in firsts.values())

    def lies_in_wait(self) -> bool:
        world, near = self.world, POUNCE * house_of(self.world).bands.short
        waiting = world.has(self.unit, Hidden) and not speed_of(world, self.unit) and not self.bearings.errand
        if not waiting or self.round > PATIENCE:
            return False
        places = {enemy: pose_of(world, enemy) for enemy in self.enemies}
        leaving = [speed_of(world, one) and abs(bearing_to(there, self.pose)) > 90 for one, there in places.items()]
        return not (leaving and all(leaving)) and all(distance(self.pose, there) > near for there in places.values())

    def moves(self) -> Iterator[Weighed]:
        """In the open a few drives will do. If the best have something in their way, it looks at all that are clear."""
        helm, wheel, best = self.helm, self.helm.wheel, self._first_look()[0].going
        drives = self._drive(
            wheel.drive(best.pace, best.turn + side * (wheel.limit(best.pace) // 4)) for side in (-1, 1)
        )
        if safe := next((one for one in drives[:3] if helm.is_plain_sailing(one.going)), None):
            floor, leads, turning = safe.value, [drives[0], safe], self._has_turning_left(safe.going)
        else:
            fans = (way for pace in wheel.paces for way in wheel.fan(pace, 2 + (pace in self._usual_paces)))
            drives = self._drive(filter(helm.is_clear, fans))
            floor, leads, turning = -math.inf, drives[:2], True
            yield from map(self.weigh, helm.narrow_way())
        clear = [one for one in drives if not helm.is_barred(one.going)]
        yield from clear or self._drive(way for pace in wheel.paces for way in wheel.fan(pace, 2))
        yield from map(self.weigh, helm.rams(self.weights))
        free = next((one for one in drives if one.going.pace in wheel.acting), drives[0])
        for going in helm.manoeuvres({id(one): one.going for one in (*leads, free)}.values(), turning=turning):
            if (weighed := self._if_it_works(going)).value > floor + SHOWING_OFF:
                yield self._with_its_risk(weighed)

    def hasty_moves(self) -> Iterator[Going]:
        """Best first, from half as many, with no drive that it could not drive on from. It guesses at the `moves`."""
        helm, wheel, drives = self.helm, self.helm.wheel, self._first_look()
        abouts = helm.turns_about() if self._has_turning_left(drives[0].going) else ()
        for _, going, _ in best_first([*drives, *map(self.weigh, (*helm.rams(self.weights), *abouts))]):
            if going.order.verb != "move" or helm.leads_on(going):
                yield going
        fans = (way for pace in wheel.paces for way in wheel.fan(pace, 1))
        yield from (one.going for one in self._drive(filter(helm.is_clear, fans)) if not helm.is_barred(one.going))

    def _first_look(self) -> list[Weighed]:
        wheel = self.helm.wheel
        leads = self._drive(wheel.fan(wheel.cruise, 2))[:2]
        return self._drive(wheel.drive(pace, lead.going.turn) for pace in self._usual_paces for lead in leads)

    def _drive(self, ways: Iterable[Way]) -> list[Weighed]:
        """These, and all that it has weighed before, best first."""
        for way in ways:
            if id(way) not in self._drives:
                self._drives[id(way)] = self._if_it_works(self.helm.going(way))
        return best_first(self._drives.values())

    @cached_property
    def _usual_paces(self) -> list[Pace]:
        return self.helm.wheel.usual_paces(far_to_go=self._has_far_to_go(), stopping=self.may_stop())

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
        return astern or abs(drive.turn) >= self.helm.wheel.limit(drive.pace)

    def weigh(self, going: Going) -> Weighed:
        return self._with_its_risk(self._if_it_works(going))

    def outlook_after(self, going: Going) -> Outlook:
        return Outlook(going.after, self.unit, self.weights, 0) if going.after else self.outlook

    def _if_it_works(self, going: Going) -> Weighed:
        pose, course, posture, bearings = going.pose, going.course, going.posture, self.bearings
        outlook, aggression = self.outlook_after(going), bearings.aggression
        value = going.gain + self.promise(going, course, outlook)
        value += aggression * outlook.hope(pose, course, posture) if bearings.fights else 0
        value -= bearings.caution * bearings.wariness * outlook.danger(pose, posture)
        # A manoeuvre must come before any attack, so it gives up the shots to be had from here.
        sooner, later, first = {} if going.order.verb == "manoeuvre" else self.now, outlook.shots(pose, posture), None
        for name, aimed in (later | sooner).items():
            if going.pilot_free or aimed.member.station is not Post.PILOT:
                if name in later and later[name].value >= aimed.value:
                    aimed = later[name]
                else:
                    first = first or aimed
                value += aggression * aimed.value
        return Weighed(value, going, first)

    def _with_its_risk(self, weighed: Weighed) -> Weighed:
        """A manoeuvre that fails is a straight move and a control roll (D30). Terrain is left to the sweep."""
        if not (feat := weighed.going.feat):
            return weighed
        value, pace = weighed.value - SHOWING_OFF, weighed.going.pace
        if feat.chance < 1:
            if pace not in self._fluffed:
                self._fluffed[pace] = self._if_it_works(self.fluffed(weighed.going)).value
            value -= (1 - feat.chance) * (max(0, value - self._fluffed[pace]) + ACCIDENT * feat.upset)
        return Weighed(value, weighed.going, weighed.first)

    def fluffed(self, manoeuvre: Going) -> Going:
        return self.helm.drive(manoeuvre.pace, 0)._replace(order=manoeuvre.order, pilot_free=False)

    def promise(self, going: Going, course: Pose, outlook: Outlook) -> float:
        world, unit, pose = self.world, self.unit, going.pose
        if self._seeks_a_lift:
            return -min((distance(pose, pose_of(world, lift)) for lift in self.lifts), default=0)
        value = self.bearings.value(course, outlook.lines(pose))
        if going.posture.speed.mean <= self._crawl:
            value += DISMOUNT * len(troops_to_drop(world, unit, self.bearings, pose))
            value -= PARKED * (not going.posture.speed and not self.bearings.is_there(pose))
        return value
