"""The rookie: what each order gains."""

from collections.abc import Iterator
from typing import NamedTuple

from game.rules.throttle.actions import Repair, Smoke, ability_refusal, boosts, numbers
from game.rules.throttle.appraisal import NO_AIM, Aim, Appraisal, Guard, Line
from game.rules.throttle.collision import blows
from game.rules.throttle.damage import blow_chances
from game.rules.throttle.hazards import FLIGHT, braking, strays
from game.rules.throttle.house import Bracing, Ramming, house_of
from game.rules.throttle.models import Design, Post
from game.rules.throttle.orders import fire_order, move_order
from game.rules.throttle.shooting import ready_posts
from game.rules.throttle.skills import piloting
from game.rules.throttle.steering import Steered, steering, steering_chances, turn_on_failure
from game.rules.throttle.travel import gears_in_reach, path_at
from game.rules.throttle.vehicle import Activation, Motion, action_refusal, factor_of, pilot_of, stride
from game.turns.objectives import Goal
from game.turns.orders import Order
from game.turns.state import State
from game.world.geometry import Path, Pose, ahead_of, bearing_to
from game.world.units import Body, name_of, pose_of

PROMISE = 0.5  # the share of next round's shots that a pose is credited with
CAUTION = 0.25  # the share of the enemy's shots that it expects to draw
SHELTER = 0.5  # the share of what a brace or smoke would stop that it counts on
SKID = 4.0  # for losing control
BRINK = 3.0  # for heading off the map within two more actions
FUSS = 0.02  # for a test, so that it takes none for nothing
STALLING = 0.3  # for getting nowhere, with nothing to shoot at
SELF_REGARD = {True: 1.1, False: 0.3}  # what its own losses count for in a ram, armed and unarmed
THRIFT = {"boost": 0.7, "smoke": 2.0, "brace": 0.1, "repair": 2.0}  # what an action must gain to be taken


class Berth(NamedTuple):
    """Where an action would end: its worth, and the shots that the crew would have from it."""

    worth: float
    shots: dict[str, Aim]


class Option(NamedTuple):
    """An action of the pilot's, with the chance that it ends where it has these shots."""

    worth: float
    order: Order
    shots: dict[str, Aim]
    chance: float = 1


class Tactician:
    def __init__(self, view: State, unit: int) -> None:
        world = view.world
        self.world, self.unit, self.name, self.house = world, unit, name_of(world, unit), house_of(world)
        self.sense, self.here, self.factor = Appraisal(view, unit), pose_of(world, unit), factor_of(world, unit)
        self.actions = world.get(unit, Activation).actions
        self.ready = {member.name: member.station for member, _ in ready_posts(world, unit)}
        self.now = self.sense.best_shots(self.here, self.sense.lines(self.here))

    def estimates(self) -> Iterator[tuple[float, Order]]:
        """A gunner fires now, unless the pilot's best action would give a better shot."""
        if action_refusal(self.world, self.unit):
            options = [Option(0, Order(self.name, "regain" if self.actions else "end"), {})]
        else:
            options = [*self._moves(), *self._rams(), *self._straight_runs()]
        best = max(options, key=lambda option: option.worth)
        for name, aim in self.now.items():
            if self.ready.get(name) is Post.GUNNER and aim.worth >= best.chance * best.shots.get(name, NO_AIM).worth:
                yield best.worth + aim.worth, self.fire(aim)
        yield from ((option.worth, option.order) for option in options)

    def fire(self, aim: Aim) -> Order:
        return fire_order(self.name, aim.weapon).having(name_of(self.world, aim.target))

    def _berth(self, factor: int, turn: float = 0) -> Berth:
        world, unit, sense, bearings = self.world, self.unit, self.sense, self.sense.bearings
        if strays(world, unit, path := path_at(world, unit, factor, turn)):
            return Berth(-FLIGHT, {})
        lines = sense.lines(pose := path.end)
        shots = sense.best_shots(pose, lines)
        worth = self.promise(path, factor, lines, idle=not shots)
        dealt = PROMISE * _total(shots) + sum(self._improvement(name, aim) for name, aim in shots.items())
        taken = CAUTION * sense.threat(lines, Guard(factor >= self.house.speeds.high))
        worth += bearings.wariness * (bearings.aggression * dealt - bearings.caution * taken)
        if self.actions > 1 and bearings.fights:
            worth += max((self.ram_gain(pose, factor, line) for line in lines), default=0)
        return Berth(worth, shots)

    def promise(self, path: Path, factor: int, lines: list[Line], *, idle: bool) -> float:
        """Of where an action ends, leaving shots aside. It is `idle` if it would have none."""
        world, unit, bearings, pose = self.world, self.unit, self.sense.bearings, path.end
        worth = bearings.value(pose, lines)
        if bearings.errand and bearings.errand.goal is Goal.HOLD and factor > 1:
            worth = (worth + bearings.value(braking(world, unit, pose, factor).end, lines)) / 2
        return worth - BRINK * strays(world, unit, Path(pose, 2 * path.length)) - STALLING * (factor <= 0 and idle)

    def _improvement(self, name: str, aim: Aim) -> float:
        """On the shot that someone has now, if they could still take this one in this turn."""
        can_wait = name in self.ready and (self.ready[name] is Post.GUNNER or self.actions > 1)
        return max(0, aim.worth - self.now.get(name, NO_AIM).worth) if can_wait else 0

    def _moves(self) -> Iterator[Option]:
        world, turns = self.world, self.house.turns
        attempts = {size: steering(world, self.unit, size) for size in (0, turns.slight, turns.sharp, turns.limit)}
        spread: set[float] = {side * size for size in attempts for side in (1, -1)}
        for factor in gears_in_reach(world, self.unit):
            ends = {turn: self._berth(factor, turn) for turn in sorted(spread | self.to_face(factor))}
            for turn, (worth, shots) in ends.items():
                order = move_order(self.name, factor, turn)
                if attempt := next(attempt for size, attempt in attempts.items() if abs(turn) <= size):
                    odds, wide = steering_chances(attempt), ends[turn_on_failure(world, turn)]
                    risk = (1 - odds[Steered.WELL]) * (worth - wide.worth) + SKID * odds[Steered.WILD] + FUSS
                    yield Option(worth - risk, order, shots, odds[Steered.WELL])
                else:
                    yield Option(worth, order, shots)

    def to_face(self, factor: int) -> set[float]:
        """The turn that ends with the nearest quarry dead ahead, for fixed guns and rams."""
        quarry = [line for line in self.sense.lines(self.here) if line.clear and self.sense.weights[line.target] > 0]
        if not quarry or factor < 0:
            return set()
        there, limit, turn = min(quarry, key=lambda line: line.metres).there, self.house.turns.limit, 0.0
        for _ in range(3):
            turn = max(-limit, min(limit, turn + bearing_to(path_at(self.world, self.unit, factor, turn).end, there)))
        return {round(turn)}

    def _rams(self) -> Iterator[Option]:
        for line in self.sense.lines(self.here):
            if gain := self.ram_gain(self.here, self.factor, line):
                order = Order(self.name, "ram", (name_of(self.world, line.target),))
                yield Option(self._berth(0).worth + gain, order, {})

    def is_lined_up(self, pose: Pose, factor: int, line: Line) -> bool:
        """Whether it could ram from a pose, with the target looking to be in its way."""
        world, unit, body = self.world, self.unit, self.world.get(self.unit, Body)
        if factor <= 0 or line.metres > stride(world, unit, factor) + body.length:
            return False
        ahead = ahead_of(pose, line.there)
        return ahead > 0 and line.metres**2 - ahead**2 <= body.width**2 and not ability_refusal(world, unit, "ram")

    def ram_gain(self, pose: Pose, factor: int, line: Line) -> float:
        world, unit, target = self.world, self.unit, line.target
        if not self.is_lined_up(pose, factor, line):
            return 0.0
        after = world.copy()
        after.change(unit, Body, pose=pose)
        after.change(unit, Motion, factor=factor)
        taken = blows(after, unit, target, numbers(world, unit, Ramming).extra)
        dealt, borne = (self.sense.stakes[one].of(blow_chances(taken[one])) for one in (target, unit))
        dealt, borne = self.sense.bearings.aggression * dealt, self.sense.bearings.caution * borne
        gain = self.sense.weights[target] * dealt - SELF_REGARD[bool(self.sense.posts)] * borne
        return max(0.0, piloting(world, unit, "T10").chance * gain)

    def _straight_runs(self) -> Iterator[Option]:
        """The pilot's shot, and the vehicle's own actions."""
        world, unit = self.world, self.unit
        worth, shots = self._berth(self.factor)
        if (pilot := pilot_of(world, unit).name) in self.ready and pilot in self.now:
            yield Option(worth + self.now[pilot].worth, self.fire(self.now[pilot]), shots)
        for verb in world.get(unit, Design).actions.listed:
            if verb == "ram" or ability_refusal(world, unit, verb):
                continue
            if verb == "boost":
                for factor in boosts(world, unit):
                    boosted, order = self._berth(factor), Order(self.name, verb).having(speed=str(factor))
                    yield Option(boosted.worth - THRIFT[verb], order, boosted.shots)
            else:
                gain = self._gain(verb, shots) - THRIFT[verb]
                yield Option(worth + gain, Order(self.name, verb), {} if verb == "smoke" else shots)

    def _gain(self, verb: str, shots: dict[str, Aim]) -> float:
        world, unit, sense = self.world, self.unit, self.sense
        if verb == "repair":
            return 0 if self.factor else Repair(unit).mean(world)
        end, guard = path_at(world, unit, self.factor).end, Guard(self.factor >= self.house.speeds.high)
        threat = sense.threat(lines := sense.lines(end), guard)
        if verb == "brace":
            return SHELTER * (threat - sense.threat(lines, guard._replace(armour=numbers(world, unit, Bracing).armour)))
        # Smoke is laid last, or the next action would only drive out from behind it.
        if not threat or self.actions > 1:
            return 0
        Smoke(unit).assume(smoky := world.copy())
        lines = sense.lines_in(smoky, end.point)
        return SHELTER * (threat - sense.threat(lines, guard)) - _total(shots) + _total(sense.best_shots(end, lines))


def _total(shots: dict[str, Aim]) -> float:
    return sum(aim.worth for aim in shots.values())
