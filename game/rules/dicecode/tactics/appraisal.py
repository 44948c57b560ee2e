"""One unit's look at its position: every promising order, with what it is worth."""

import math
from collections.abc import Iterable, Iterator
from functools import cached_property

from game.common.bearings import URGENT
from game.rules.dicecode.house import house_of
from game.rules.dicecode.speed import Pace
from game.rules.dicecode.tactics.chores import last_chores, troops_to_drop, urgent_chores
from game.rules.dicecode.tactics.moves import Going, strolls
from game.rules.dicecode.tactics.scales import SHOWING_OFF, Scales, Weighed, best_first
from game.rules.dicecode.tactics.wheel import Way
from game.rules.dicecode.vehicle import is_on_foot, speed_of
from game.turns.orders import Order
from game.turns.state import State
from game.world.geometry import bearing_to, distance
from game.world.units import Hidden, pose_of
from game.world.world import World

PATIENCE = 8  # rounds for which a hidden unit waits for its prey
POUNCE = 1.6  # times short range

Estimate = tuple[float, Order]


def estimates(view: State, unit: int) -> Iterator[Estimate]:
    return Appraisal(view.world, unit, view.turn.round).estimates()


class Appraisal(Scales):
    def __init__(self, world: World, unit: int, round_now: int) -> None:
        super().__init__(world, unit, round_now)
        self._drives: dict[tuple[Pace, float], Weighed] = {}

    def estimates(self) -> Iterator[Estimate]:
        world, unit = self.world, self.unit
        yield from urgent_chores(world, unit, self.enemies)
        if self.moved:
            aims = self.outlook.gunnery(self.posture).aims(self.outlook.lines(self.pose))
            yield from ((aimed.value, aimed.order(world, unit)) for aimed in (*self.now.values(), *aims))
            yield from last_chores(world, unit, self.enemies, lambda: self.bearings, self.now)
            yield 0.0, Order(self.name, "end")
        elif self.lies_in_wait():
            yield URGENT, Order(self.name, "end")
        else:
            moves = list(map(self.weigh, strolls(world, unit)) if is_on_foot(world, unit) else self.moves())
            yield from ((one.value, one.going.order) for one in moves)
            # A shot that is better taken first stands just above the best move that it comes before.
            firsts = {one.first.member.name: (one.value, one.first) for one in best_first(moves)[::-1] if one.first}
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
        for going in helm.manoeuvres(dict.fromkeys(one.going for one in (*leads, free)), turning=turning):
            if (weighed := self.if_it_works(going)).value > floor + SHOWING_OFF:
                yield self.with_its_risk(weighed)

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
            if (key := (way.pace, way.turn)) not in self._drives:
                self._drives[key] = self.if_it_works(self.helm.going(way))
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
