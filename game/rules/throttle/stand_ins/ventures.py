"""Each action that a pilot might take, with what the crew's shots are worth before it or after."""

from collections.abc import Iterator, Mapping

from game.common.paths import turns_within
from game.rules.throttle.actions import Repair, Smoke, ability_refusal, boosts, numbers
from game.rules.throttle.appraisal import NO_AIM, Aim, Guard, Line
from game.rules.throttle.hazards import CRASH
from game.rules.throttle.house import Bracing
from game.rules.throttle.models import Design, Post
from game.rules.throttle.orders import move_order
from game.rules.throttle.stand_ins.status import exposure_behind, status_of, traits_at
from game.rules.throttle.steering import Steered, steering, steering_chances, turn_on_failure
from game.rules.throttle.tactics import CAUTION, FUSS, PROMISE, SKID, THRIFT, Tactician
from game.rules.throttle.travel import gears_in_reach, path_at
from game.rules.throttle.vehicle import REVERSE, Activation, pilot_of
from game.turns.orders import Order
from game.turns.state import State
from game.turns.ventures import Upshot, Venture, by_target
from game.world.units import name_of

FINE = 15  # degrees


class Venturer:
    def __init__(self, view: State, unit: int) -> None:
        self._world, self._unit, self._tactician = view.world, unit, Tactician(view, unit)
        self._status, self._pilot = status_of(view.world, unit), pilot_of(view.world, unit).name
        self._gunners = [name for name, post in self._tactician.ready.items() if post is Post.GUNNER]
        self._runs: dict[tuple[int, float], tuple[Upshot, tuple[Order, ...]]] = {}

    def ventures(self, *, fine: bool) -> Iterator[Venture]:
        yield from self._moves(fine)
        yield from self._rams()
        yield from self._straight_runs()

    def _moves(self, fine: bool) -> Iterator[Venture]:
        world, tactician, turns = self._world, self._tactician, self._tactician.house.turns
        sizes = (0, turns.slight, turns.sharp, turns.limit)
        attempts = {size: steering(world, self._unit, size) for size in sizes}
        spread = {*(side * size for size in sizes for side in (1, -1)), *turns_within(turns.limit, FINE) * fine}
        for factor in gears_in_reach(world, self._unit):
            for turn in sorted(spread | tactician.to_face(factor)):
                venture = Venture(move_order(tactician.name, factor, turn), *self._run(factor, turn))
                if attempt := next(attempt for size, attempt in attempts.items() if abs(turn) <= size):
                    odds, (wide, _) = steering_chances(attempt), self._run(factor, turn_on_failure(world, turn))
                    cost = SKID * odds[Steered.WILD] + FUSS
                    venture = venture._replace(chance=odds[Steered.WELL], otherwise=wide, cost=cost)
                yield venture

    def _rams(self) -> Iterator[Venture]:
        tactician = self._tactician
        for line in tactician.sense.lines(tactician.here):
            if tactician.is_lined_up(tactician.here, tactician.factor, line):
                gain, (upshot, first) = tactician.ram_gain(tactician.here, tactician.factor, line), self._run(0, 0)
                order = Order(tactician.name, "ram", (name_of(self._world, line.target),))
                # One that gains nothing is still better than running into it.
                yield Venture(
                    order, _with(upshot, line.target, gain), first, cost=0 if gain else 2 * CRASH * tactician.factor
                )

    def _straight_runs(self) -> Iterator[Venture]:
        """The pilot's shot, and the vehicle's own actions."""
        world, unit, tactician = self._world, self._unit, self._tactician
        upshot, first = self._run(tactician.factor, 0)
        if self._pilot in tactician.ready and (aim := tactician.now.get(self._pilot)):
            status = upshot.status._replace(
                empty=upshot.status.empty | {self._pilot} if upshot.status.moves else frozenset()
            )
            yield Venture(tactician.fire(aim), _with(upshot._replace(status=status), aim.target, aim.worth), first)
        for verb in world.get(unit, Design).actions.listed:
            if verb == "ram" or ability_refusal(world, unit, verb):
                continue
            order, thrift = Order(tactician.name, verb), THRIFT[verb]
            if verb == "boost":
                for factor in boosts(world, unit):
                    yield Venture(order.having(speed=str(factor)), *self._run(factor, 0), cost=thrift)
            elif verb == "brace":
                armour = numbers(world, unit, Bracing).armour
                status = upshot.status._replace(exposure=exposure_behind(armour))
                danger = self._danger(tactician.factor, tactician.sense.lines(upshot.pose), armour)
                yield Venture(order, upshot._replace(status=status, danger=danger), first, cost=thrift)
            elif verb == "smoke":
                Smoke(unit).assume(smoky := world.copy())
                lines = tactician.sense.lines_in(smoky, upshot.pose.point)
                yield Venture(order, *self._ending(tactician.factor, 0, lines), cost=thrift)
            elif not tactician.factor:
                yield Venture(order, upshot, first, cost=thrift - Repair(unit).mean(world))

    def _run(self, factor: int, turn: float) -> tuple[Upshot, tuple[Order, ...]]:
        if (factor, turn) not in self._runs:
            self._runs[factor, turn] = self._ending(factor, turn)
        return self._runs[factor, turn]

    def _ending(self, factor: int, turn: float, smoky: list[Line] | None = None) -> tuple[Upshot, tuple[Order, ...]]:
        """With the gunners' shots that are better taken first. `smoky` are its lines, if it lays smoke."""
        world, unit, tactician = self._world, self._unit, self._tactician
        pose = (path := path_at(world, unit, factor, turn)).end
        lines, moves = smoky or tactician.sense.lines(pose), tactician.actions - 1
        later = tactician.sense.best_shots(pose, lines)
        sooner = self._sooner(later)
        shots = [sooner.get(name) or later[name] for name in self._gunners if name in sooner or name in later]
        ram = max((tactician.ram_gain(pose, factor, line) for line in lines), default=0) if moves else 0
        status = self._status._replace(
            gear=factor - REVERSE,
            moves=moves,
            empty=frozenset((*world.get(unit, Activation).fired, *sooner) if moves else ()),
            traits=traits_at(world, unit, tactician.sense.unsteadiness(pose), screened=smoky is not None, lined_up=ram),
        )
        harm, seen = by_target((aim.target, aim.worth) for aim in shots), (line.target for line in lines if line.clear)
        promise = tactician.promise(path, factor, lines, idle=not later)
        hope = tactician.sense.bearings.wariness * PROMISE * sum(aim.worth for aim in later.values())
        upshot = Upshot(pose, status, harm, frozenset(seen), promise, hope, self._danger(factor, lines))
        return upshot, tuple(map(tactician.fire, sooner.values()))

    def _danger(self, factor: int, lines: list[Line], armour: int = 0) -> float:
        sense, guard = self._tactician.sense, Guard(factor >= self._tactician.house.speeds.high, armour)
        return sense.bearings.wariness * CAUTION * sense.threat(lines, guard)

    def _sooner(self, later: Mapping[str, Aim]) -> dict[str, Aim]:
        now = self._tactician.now
        return {one: now[one] for one in self._gunners if now.get(one, NO_AIM).worth > later.get(one, NO_AIM).worth}


def _with(upshot: Upshot, target: int, worth: float) -> Upshot:
    return upshot._replace(harm=by_target((*upshot.harm.items(), (target, worth))))
