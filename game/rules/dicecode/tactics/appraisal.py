"""One unit's look at its position: every promising order, with what it is worth."""

from collections.abc import Iterator

from game.dice import Code
from game.rules.dicecode.activation import quarry_of
from game.rules.dicecode.boarding import lifts_near
from game.rules.dicecode.components import Activation, Stance
from game.rules.dicecode.house import house_of
from game.rules.dicecode.models import Post
from game.rules.dicecode.people import is_bystander
from game.rules.dicecode.tactics.bearings import Bearings
from game.rules.dicecode.tactics.chores import last_chores, urgent_chores
from game.rules.dicecode.tactics.exposure import as_target, exposure
from game.rules.dicecode.tactics.gunnery import Gunnery
from game.rules.dicecode.tactics.moves import Going, goings
from game.rules.dicecode.tactics.values import URGENT, weight
from game.rules.dicecode.vehicle import is_on_foot, speed_of
from game.turns.orders import Order
from game.turns.state import State
from game.world.geometry import distance
from game.world.units import Hidden, Unit, name_of, pose_of
from game.world.world import World

PARKED = 1.5
NEAREST_TARGETS = 4
PATIENCE = 8  # rounds for which a hidden unit waits for its prey
POUNCE = 1.6  # times short range


def estimates(view: State, unit: int) -> Iterator[tuple[float, Order]]:
    return Appraisal(view.world, unit, view.turn.round).estimates()


class Appraisal:
    def __init__(self, world: World, unit: int, round_now: int) -> None:
        self.world, self.unit, self.round = world, unit, round_now
        self.name, self.pose = name_of(world, unit), pose_of(world, unit)
        weights = {target: worth for target in quarry_of(world, unit) if (worth := weight(world, unit, target)) > 0}
        ranked = sorted(
            weights, key=lambda target: distance(self.pose, pose_of(world, target)) / max(1, weights[target])
        )
        scenery = [target for target in ranked if weights[target] < 1]
        self.targets = [target for target in ranked if weights[target] >= 1][:NEAREST_TARGETS] + scenery[:1]
        self.enemies = [target for target in self.targets if world.has(target, Unit)]
        self.bearings = Bearings(world, unit, self.targets, round_now)
        self._gunneries: dict[tuple[bool, Stance | None], Gunnery] = {}
        self._exposures: dict[tuple[int | None, Stance | None], float] = {}
        self.gunnery = self._gunnery(speed_of(world, unit), None)
        self.now = self.gunnery.shots(self.pose)

    def estimates(self) -> Iterator[tuple[float, Order]]:
        world, unit = self.world, self.unit
        yield from urgent_chores(world, unit, self.enemies)
        if world.get(unit, Activation).moved:
            yield from ((aimed.value, aimed.order) for aimed in (*self.now.values(), *self.gunnery.aims(self.pose)))
            yield from last_chores(world, unit, self.enemies, self.bearings, self.now)
            yield 0.0, Order(self.name, "end")
        elif self._lies_in_wait():
            yield URGENT, Order(self.name, "end")
        else:
            for going in goings(world, unit, self.targets):
                yield from self._weigh(going)

    def _lies_in_wait(self) -> bool:
        world, near = self.world, POUNCE * house_of(self.world).bands.short
        waiting = world.has(self.unit, Hidden) and not speed_of(world, self.unit) and not self.bearings.errand
        return (
            waiting
            and self.round <= PATIENCE
            and all(distance(self.pose, pose_of(world, one)) > near for one in self.enemies)
        )

    def _weigh(self, going: Going) -> Iterator[tuple[float, Order]]:
        """The move, and any shot that is better taken before it."""
        order, pose, speed, pilot_free, gain, stance, after = going
        if after:
            later = Gunnery(after, self.unit, self.targets, moving=bool(speed), stance=stance).shots(pose)
            value = Bearings(after, self.unit, self.targets, self.round).value(pose)
        else:
            later, value = self._gunnery(speed, stance).shots(pose), self._promise(going)
        # A manoeuvre must come before any attack, so it gives up the shots to be had from here.
        sooner = {} if order.verb == "manoeuvre" else self.now
        crew = [
            name for name, aimed in (later | sooner).items() if pilot_free or aimed.member.station is not Post.PILOT
        ]
        pairs = [(sooner.get(name), later.get(name)) for name in crew]
        value += (
            gain - self._exposure(speed, stance) + sum(max(one.value if one else 0 for one in pair) for pair in pairs)
        )
        yield value, order
        if first := next((now for now, then in pairs if now and (not then or now.value > then.value)), None):
            yield value + 0.01, first.order

    def _promise(self, going: Going) -> float:
        world, unit = self.world, self.unit
        if is_bystander(world, unit):
            return -min((distance(going.pose, pose_of(world, lift)) for lift in lifts_near(world, unit)), default=0)
        parked = not going.speed and not is_on_foot(world, unit) and not self.bearings.is_there(going.pose)
        return self.bearings.value(going.pose) - PARKED * parked

    def _gunnery(self, speed: Code, stance: Stance | None) -> Gunnery:
        if (key := (bool(speed), stance)) not in self._gunneries:
            self._gunneries[key] = Gunnery(self.world, self.unit, self.targets, moving=bool(speed), stance=stance)
        return self._gunneries[key]

    def _exposure(self, speed: Code, stance: Stance | None) -> float:
        if (key := (speed.dice if speed else None, stance)) not in self._exposures:
            self._exposures[key] = exposure(as_target(self.world, self.unit, speed, stance), self.unit, self.enemies)
        return self._exposures[key]
