"""The rookie: what each order gains, and what its path risks."""

from collections.abc import Iterator
from functools import cached_property
from typing import NamedTuple

from game.rules.throttle.actions import Repair, Smoke, ability_refusal, boosts, numbers
from game.rules.throttle.appraisal import Appraisal, Line
from game.rules.throttle.collision import blows
from game.rules.throttle.damage import blow_chances
from game.rules.throttle.driving import BOXED_IN, Move
from game.rules.throttle.house import Bracing, Ramming, house_of
from game.rules.throttle.models import Design, Post
from game.rules.throttle.orders import fire_order, move_order
from game.rules.throttle.shooting import ready_posts
from game.rules.throttle.skills import piloting
from game.rules.throttle.steering import Steered, steering, steering_chances
from game.rules.throttle.travel import gears_in_reach, path_at, stays_in
from game.rules.throttle.vehicle import Activation, Motion, action_refusal, factor_of, pilot_of, stride
from game.turns.forecast import Plan
from game.turns.objectives import Goal
from game.turns.orders import Order
from game.turns.state import State
from game.world.geometry import Path, Pose, ahead_of, bearing_to
from game.world.sweep import first_contact
from game.world.units import Body, name_of, pose_of
from game.world.world import World

PROMISE = 0.5  # the share of next round's shots that a pose is credited with
CAUTION = 0.25  # the share of the enemy's shots that it expects to be the target of
SHELTER = 0.5  # the same, for what a brace or smoke would save
SKID = 4.0  # for losing control
CRASH = 6.0  # for each step of speed at a collision
FLIGHT = 100.0
STALLING = 0.3  # for standing still with nothing to show for it
RESERVE = {"boost": 0.7, "smoke": 2.0, "repair": 2.0}  # what an action must gain to be worth one of its uses


class Prospect(NamedTuple):
    """A pose's worth, and that of each shot that the crew would have from it."""

    worth: float
    shots: dict[str, float]
    lines: list[Line]


class Tactician:
    def __init__(self, view: State, unit: int) -> None:
        self.world, self.unit, self.name = view.world, unit, name_of(view.world, unit)
        self.sense, self.here = Appraisal(view, unit), pose_of(view.world, unit)
        self.factor, self.house = factor_of(view.world, unit), house_of(view.world)
        self.actions = view.world.get(unit, Activation).actions
        self.ready = {member.name: member.station for member, _ in ready_posts(view.world, unit)}
        self.lines = self.sense.lines(self.here)
        self.now = self.sense.best_shots(self.here, self.lines)

    def estimates(self) -> Iterator[tuple[float, Order]]:
        """A gunner fires now, unless the pilot's best action would give a better shot."""
        if not action_refusal(self.world, self.unit):
            options = [*self._moves(), *self._own_actions()]
        else:
            options = [(0.0, Order(self.name, "regain" if self.actions else "end"), {})]
        best, _, later = max(options, key=lambda option: option[0])
        for name, (worth, gun, target) in self.now.items():
            if self.ready.get(name) is Post.GUNNER and worth >= later.get(name, 0):
                yield best + worth, fire_order(self.name, gun).having(name_of(self.world, target))
        yield from ((worth, order) for worth, order, _ in options)

    def _prospect(self, pose: Pose, factor: int, world: World | None = None) -> Prospect:
        sense, bearings = self.sense, self.sense.bearings
        lines = sense.lines(pose, world)
        shots = {name: shot[0] for name, shot in sense.best_shots(pose, lines).items()}
        worth = bearings.value(pose, lines)
        if not stays_in(self.world, self.unit, Path(pose, 0)):
            return Prospect(-FLIGHT, {}, lines)
        if bearings.errand and bearings.errand.goal is Goal.HOLD and factor > 1:
            worth = (worth + bearings.value(braking(self.world, self.unit, pose, factor).end, lines)) / 2
        worth += PROMISE * sum(shots.values()) * (1 if bearings.fights else 0.3)
        for name, station in self.ready.items():
            if station is Post.GUNNER or self.actions > 1:
                worth += max(0, shots.get(name, 0) - self.now.get(name, (0,))[0]) * bearings.wariness
        worth -= CAUTION * bearings.wariness * sense.threat(lines, fast=factor >= self.house.speeds.high)
        if self.actions > 1 and bearings.fights:
            worth += max((self._ram_gain(pose, factor, line) for line in lines), default=0)
        return Prospect(worth - STALLING * (factor <= 0 and not shots), shots, lines)

    def _moves(self) -> Iterator[tuple[float, Order, dict[str, float]]]:
        turns = self.house.turns
        for factor in gears_in_reach(self.world, self.unit):
            spread = {side * turn for turn in (0, turns.slight, turns.sharp, turns.limit) for side in (1, -1)}
            ends = {
                turn: self._prospect(path_at(self.world, self.unit, factor, turn).end, factor)
                for turn in sorted(spread | self._turn_to_face(factor))
            }
            for turn, end in ends.items():
                worth, shots = end.worth, end.shots
                if odds := self._steering_odds(turn):
                    wide = ends[turns.slight if turn > 0 else -turns.slight]
                    worth += (1 - odds[0]) * (wide.worth - worth) - SKID * odds[1] - 0.02
                    shots = {name: odds[0] * shot for name, shot in shots.items()}
                yield worth, move_order(self.name, factor, turn), shots

    def _steering_odds(self, turn: float) -> tuple[float, float] | None:
        turns = self.house.turns
        return None if abs(turn) <= turns.slight else self._odds[abs(turn) > turns.sharp]

    @cached_property
    def _odds(self) -> list[tuple[float, float]]:
        """Of passing and of losing control, in a plain turn and in a sharp one."""
        attempts = (steering(self.world, self.unit, turn) for turn in (self.house.turns.sharp, self.house.turns.limit))
        return [
            (steering_chances(one)[Steered.WELL], steering_chances(one)[Steered.WILD]) if one else (1, 0)
            for one in attempts
        ]

    def _turn_to_face(self, factor: int) -> set[int]:
        """The turn that ends with the nearest quarry dead ahead, for fixed guns and rams."""
        quarry = [line for line in self.lines if line.clear and self.sense.weights[line.target] > 0]
        if not quarry or factor < 0:
            return set()
        there, limit, turn = min(quarry, key=lambda line: line.metres).there, self.house.turns.limit, 0.0
        for _ in range(3):
            turn = max(-limit, min(limit, turn + bearing_to(path_at(self.world, self.unit, factor, turn).end, there)))
        return {round(turn)}

    def _ram_gain(self, pose: Pose, factor: int, line: Line) -> float:
        """What a ram from a pose would gain, if the target looks to be in its way."""
        world, unit, target = self.world, self.unit, line.target
        body = world.get(unit, Body)
        if not line.clear or line.metres > stride(world, unit, factor) + body.length or factor <= 0:
            return 0.0
        ahead = ahead_of(pose, line.there)
        if ahead <= 0 or line.metres**2 - ahead**2 > body.width**2 or ability_refusal(world, unit, "ram"):
            return 0.0
        after = world.copy()
        after.change(unit, Body, pose=pose)
        after.change(unit, Motion, factor=factor)
        taken = blows(after, unit, target, numbers(world, unit, Ramming).extra)
        dealt, borne = (self.sense.stakes[one].of(blow_chances(taken[one])) for one in (target, unit))
        # With no gun left, an even trade is the best that it can hope for.
        gain = self.sense.weights[target] * dealt - borne * (1.1 if self.sense.posts else 0.3)
        return max(0.0, piloting(world, unit, "T10").chance * gain)

    def _own_actions(self) -> Iterator[tuple[float, Order, dict[str, float]]]:
        """Each is followed by the straight run."""
        world, unit, name, sense = self.world, self.unit, self.name, self.sense
        end = path_at(world, unit, self.factor).end
        straight, fast = self._prospect(end, self.factor), self.factor >= self.house.speeds.high
        if (pilot := pilot_of(world, unit).name) in self.ready and pilot in self.now:
            worth, gun, target = self.now[pilot]
            yield straight.worth + worth, fire_order(name, gun).having(name_of(world, target)), straight.shots
        for verb in world.get(unit, Design).actions.listed:
            if ability_refusal(world, unit, verb):
                continue
            base, order = straight.worth - RESERVE.get(verb, 0.1), Order(name, verb)
            threat = sense.threat(straight.lines, fast=fast)
            if verb == "ram":
                for line in self.lines:
                    if gain := self._ram_gain(self.here, self.factor, line):
                        yield self._prospect(self.here, 0).worth + gain, order.having(name_of(world, line.target)), {}
            elif verb == "boost":
                for factor in boosts(world, unit):
                    boosted = self._prospect(path_at(world, unit, factor).end, factor)
                    yield boosted.worth - RESERVE[verb], order.having(speed=str(factor)), boosted.shots
            elif verb == "brace":
                braced = sense.threat(straight.lines, fast=fast, armour=numbers(world, unit, Bracing).armour)
                yield base + SHELTER * (threat - braced), order, straight.shots
            elif verb == "smoke" and threat and self.actions == 1:
                Smoke(unit).assume(smoky := world.copy())
                lines = sense.lines(end, smoky)
                blinded = sum(straight.shots.values()) - sum(shot[0] for shot in sense.best_shots(end, lines).values())
                yield base + SHELTER * (threat - sense.threat(lines, fast=fast)) - blinded, order, {}
            elif verb == "repair" and not self.factor:
                yield base + Repair(unit).mean(world), order, straight.shots


def braking(world: World, unit: int, pose: Pose, factor: int) -> Path:
    """The straight line that it needs to stop in."""
    return Path(pose, stride(world, unit, factor * (factor - 1) // 2))


def hazard(world: World, unit: int, plan: Plan) -> float:
    """A crash now, a crash if the test fails, and too much speed for the room that is left."""
    move = plan.steps[-1]
    if plan.escapes or not isinstance(move, Move) or not plan.paths:
        return 0.0
    factor = factor_of(world, unit) if move.factor is None else move.factor
    crash = CRASH * max(1, factor)
    risk = FLIGHT * plan.leaves_map + 2 * crash * plan.collides + crash * (BOXED_IN in plan.notes)
    if plan.unsafe_on_failure and (attempt := steering(world, unit, move.turn)):
        fled = not stays_in(world, unit, plan.paths_on_failure[0])
        risk += (1 - attempt.test.chance) * (FLIGHT if fled else crash)
    if factor > 1:
        stop = braking(world, unit, plan.paths[-1].end, factor)
        ways = (stop._replace(turn=turn * house_of(world).turns.slight) for turn in (0, 1, -1))
        if all(not stays_in(world, unit, way) or first_contact(world, unit, way) for way in ways):
            risk += crash / 4
    return risk
