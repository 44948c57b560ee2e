"""Each course that a vessel might steer, with a broadside before it, after it, or held back."""

from collections.abc import Iterator
from functools import cache
from typing import NamedTuple

from game.common.paths import turns_within
from game.rules.windship.components import Activation
from game.rules.windship.listing import courses, move_order
from game.rules.windship.models import Pace
from game.rules.windship.piloting import Manoeuvre
from game.rules.windship.sailing import RIGHT_ANGLE, manoeuvre_for, move_refusal, named_course, turn_limit
from game.rules.windship.stand_ins.status import WEAVING, status_of, traits_on
from game.rules.windship.tactics.boarding import prizes
from game.rules.windship.tactics.firepower import Volley
from game.rules.windship.tactics.gunnery import broadsides
from game.rules.windship.tactics.helm import Helmsman
from game.rules.windship.travel import way
from game.turns.orders import Order
from game.turns.state import State
from game.turns.ventures import Upshot, Venture, by_target
from game.world.geometry import Pose
from game.world.units import name_of

FINE = 15  # degrees
PATIENCE = 1.1  # how much better a shot after the move must be, to be waited for


class Course(NamedTuple):
    order: Order
    manoeuvre: Manoeuvre
    pace: Pace
    end: Pose


class Venturer:
    def __init__(self, view: State, unit: int) -> None:
        self._world, self._unit, self._name = view.world, unit, name_of(view.world, unit)
        self._helmsman = helmsman = Helmsman(view.world, unit, view.turn.round)
        self._status, self._upshot = status_of(view.world, unit), cache(self._ending)
        self._outlook = cache(helmsman.outlook)
        self._turn = view.world.get(unit, Activation)
        self._now = helmsman.guns.volley(helmsman.here, helmsman.guns.lines(helmsman.here))
        self._holding = way(view.world, unit, helmsman.pace).end

    def ventures(self, *, fine: bool) -> list[Venture]:
        shots = broadsides(self._world, self._unit, [self._now.target] if self._now else [])
        shot = tuple(order for _, order in sorted(shots, key=lambda one: one[0])[-1:])
        if self._turn.moved:
            return list(self._holding_fire(*shot)) if shot else []
        if move_refusal(self._world, self._unit):
            return []
        return [*(one for course in self._courses(fine) for one in self._sailing(course, shot)), *self._closings(shot)]

    def _holding_fire(self, shot: Order) -> Iterator[Venture]:
        """A poor shot now may cost a good one next round, as the pieces must be reloaded (W16)."""
        here, pace = self._helmsman.here, self._helmsman.pace
        yield Venture(shot, self._upshot(here, pace, self._now))
        yield Venture(Order(self._name, "end"), self._upshot(here, pace, None))

    def _courses(self, fine: bool) -> Iterator[Course]:
        world, unit = self._world, self._unit
        plain = list(courses(world, unit))
        for pace in dict.fromkeys(pace for pace, _ in plain) if fine else ():
            plain += ((pace, int(turn)) for turn in turns_within(min(RIGHT_ANGLE, turn_limit(world, unit, pace)), FINE))
        for pace, turn in dict.fromkeys(plain):
            manoeuvre, end = manoeuvre_for(world, unit, pace, turn), way(world, unit, pace, turn).end
            yield Course(move_order(self._name, pace, turn), manoeuvre, pace, end)
        for manoeuvre in self._helmsman.named_manoeuvres():
            pace, path = named_course(world, unit, manoeuvre, 0)
            yield Course(Order(self._name, "manoeuvre", (manoeuvre.value,)), manoeuvre, pace, path.end)

    def _sailing(self, course: Course, shot: tuple[Order, ...]) -> Iterator[Venture]:
        helmsman, now = self._helmsman, self._now if shot else None
        chance, cost = helmsman.odds(course.manoeuvre, course.pace, None)
        later, astray = (helmsman.guns.volley(end, helmsman.guns.lines(end)) for end in (course.end, self._holding))
        ways = [(shot[:0], later, astray)]
        if now and (not later or PATIENCE * now.worth > chance * later.worth):
            ways.append((shot, now, now))
        for first, fired, otherwise in ways:
            upshot = self._upshot(course.end, course.pace, fired)
            if course.manoeuvre is Manoeuvre.SLALOM:
                upshot = upshot._replace(
                    status=upshot.status._replace(exposure=WEAVING), danger=WEAVING * upshot.danger
                )
            failure = self._upshot(self._holding, helmsman.pace, otherwise) if chance < 1 else None
            yield Venture(
                course.order, upshot, first, chance, failure, cost + chance * helmsman.peril(course.end, course.pace)
            )

    def _closings(self, shot: tuple[Order, ...]) -> Iterator[Venture]:
        """Each is reckoned as holding its course, plus what it may win."""
        helmsman, world = self._helmsman, self._world
        holding = self._upshot(self._holding, helmsman.pace, self._now if shot else None)
        for manoeuvre, enemy, gain in prizes(helmsman):
            chance, cost = helmsman.odds(manoeuvre, helmsman.pace, enemy)
            status = holding.status._replace(traits=traits_on(world, self._unit, self._holding.heading, closing=True))
            won = holding._replace(status=status, harm=by_target((*holding.harm.items(), (enemy, gain))))
            yield Venture(
                Order(self._name, manoeuvre.value, (name_of(world, enemy),)), won, shot, chance, holding, cost
            )

    def _ending(self, pose: Pose, pace: Pace, fired: Volley | None) -> Upshot:
        """Hands that fire do not reload, so what was empty stays so."""
        lines, busy = self._helmsman.guns.lines(pose), fired or self._turn.fired
        status = self._status._replace(
            gear=pace.step,
            empty=self._status.empty.union([fired.mount.value] if fired else ()) if busy else frozenset(),
            traits=traits_on(self._world, self._unit, pose.heading, closing=False),
        )
        harm, seen = {fired.target: fired.worth} if fired else {}, (line.target for line in lines if line.clear)
        return Upshot(
            pose, status, harm, frozenset(seen), self._helmsman.promise(pose, pace, lines), *self._outlook(pose)
        )
