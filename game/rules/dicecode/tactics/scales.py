"""What any one move is worth to a unit."""

from collections.abc import Iterable
from functools import cached_property
from operator import itemgetter
from typing import NamedTuple

from game.common.bearings import Bearings
from game.rules.dicecode.activation import quarry_of
from game.rules.dicecode.components import Activation
from game.rules.dicecode.house import house_of
from game.rules.dicecode.models import Post
from game.rules.dicecode.people import is_bystander
from game.rules.dicecode.speed import Pace
from game.rules.dicecode.tactics.chores import DISMOUNT, lifts_wanted, troops_to_drop
from game.rules.dicecode.tactics.gunnery import Aimed
from game.rules.dicecode.tactics.lines import armament_of
from game.rules.dicecode.tactics.moves import Going, Helm
from game.rules.dicecode.tactics.outlook import Outlook
from game.rules.dicecode.tactics.postures import posture_of
from game.rules.dicecode.tactics.values import ACCIDENT, weight
from game.rules.dicecode.vehicle import is_on_foot
from game.rules.dicecode.walking import stride
from game.world.geometry import Pose, distance
from game.world.units import Unit, name_of, pose_of
from game.world.world import World

PARKED = 1.5
SHOWING_OFF = 0.3  # a manoeuvre must beat driving by this much
NEAREST_TARGETS = 4


class Weighed(NamedTuple):
    value: float
    going: Going
    first: Aimed | None  # a shot that is better taken before the move


def best_first(weighed: Iterable[Weighed]) -> list[Weighed]:
    return sorted(weighed, key=itemgetter(0), reverse=True)


class Scales:
    def __init__(self, world: World, unit: int, round_now: int) -> None:
        self.world, self.unit, self.round = world, unit, round_now
        self.name, self.pose = name_of(world, unit), pose_of(world, unit)
        worth = {target: one for target in quarry_of(world, unit) if (one := weight(world, unit, target)) > 0}
        ranked = sorted(worth, key=lambda target: distance(self.pose, pose_of(world, target)) / max(1, worth[target]))
        scenery = [target for target in ranked if worth[target] < 1]
        targets = [target for target in ranked if worth[target] >= 1][:NEAREST_TARGETS] + scenery[:1]
        self.weights = {target: worth[target] for target in targets}
        self.enemies = [target for target in targets if world.has(target, Unit)]
        self.posture, self.moved = posture_of(world, unit), world.get(unit, Activation).moved
        self.outlook = Outlook(world, unit, self.weights, 0 if self.moved else self._roam())
        self.now = self.outlook.shots(self.pose, self.posture)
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

    def weigh(self, going: Going) -> Weighed:
        return self.with_its_risk(self.if_it_works(going))

    def outlook_after(self, going: Going) -> Outlook:
        return Outlook(going.after, self.unit, self.weights, 0) if going.after else self.outlook

    def if_it_works(self, going: Going) -> Weighed:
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

    def with_its_risk(self, weighed: Weighed) -> Weighed:
        """A manoeuvre that fails is a straight move and a control roll (D30). Terrain is left to the sweep."""
        if not (feat := weighed.going.feat):
            return weighed
        value, pace = weighed.value - SHOWING_OFF, weighed.going.pace
        if feat.chance < 1:
            if pace not in self._fluffed:
                self._fluffed[pace] = self.if_it_works(self.fluffed(weighed.going)).value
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
