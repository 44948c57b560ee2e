"""What may happen next in a position: a vehicle's turn, a test at an obstacle, or the advance."""

from collections.abc import Callable, Iterator
from typing import NamedTuple

from game.rules.chase.advance import gap_after_dropping
from game.rules.chase.collision import Angle, Mass, collision_damage
from game.rules.chase.components import Motion, Role
from game.rules.chase.driving import FOR_A_BAND
from game.rules.chase.duels import Force, Ram
from game.rules.chase.escape import Escape
from game.rules.chase.foresight import odds
from game.rules.chase.foresight.field import Field, Gun
from game.rules.chase.foresight.odds import CLEAR, MISHAP, SPEEDS, THEIR_MISHAP, Blow, Outcomes, Recovery
from game.rules.chase.foresight.position import DRIVER, OUT, STRUCTURE, Car, Position
from game.rules.chase.ladders import Band, Peril, Speed
from game.rules.chase.rounds import End
from game.rules.chase.shooting import Fire
from game.turns.tree import Node, Tree
from game.world.geometry import HAIR

SHORT, MEDIUM, LONG, BEYOND = (band.rank for band in Band)
SLOW = Speed.SLOW.rank
FORCED_BY_A_MISHAP = 2  # dice: about what a driver who slips has lost by


class Attack(NamedTuple):
    seat: int
    is_drivers: bool
    target: int
    part: int
    blow: Blow
    deed: Fire | None = None


# With no deed it is a plain driving test, or an attack that nobody needs to put into words.
Option = tuple[Fire | Ram | Force | Escape | End | None, Node]


class Turns:
    """It grows one tree, for the quarry's camp if `hunted` and otherwise for the pursuers."""

    def __init__(self, field: Field, tree: Tree[Position], hunted: bool) -> None:
        self._field, self._tree, self._hunted = field, tree, hunted
        self._away, self._stopped, self._drawn = Node(float(hunted)), Node(float(not hunted)), Node(0.5)
        self._mishaps: dict[tuple[Position, int], Node] = {}

    def unfold(self, now: Position) -> Node:
        field = self._field
        for index, car in enumerate(now.cars):
            if car.imperilled:
                steady = now.having(index, car._replace(imperilled=False))
                return self.accident(steady, index, field.snags[now.met - 1].peril)
        if not now.driven and now.met < len(field.snags) and field.snags[now.met].place <= self._leader(now).along:
            return self._meet(now)
        if now.turn == len(now.cars):
            return self._advance(now)
        return self._pick(now.turn, [node for _, node in self.options(now, list(self._attacks(now)))])

    def reach(self, now: Position) -> Node:
        """A position as a leaf, with the turn passed on if it is over; or else the end of the battle."""
        field, cars, turn = self._field, now.cars, now.turn
        for camp, outcome in (field.quarries, self._stopped), (field.pursuers, self._away):
            for index in camp:
                if cars[index].structure:
                    break
            else:
                return outcome
        if turn < len(cars) and (not cars[turn].structure or (now.driven and not self._has_attack_left(now))):
            return self._begin(Position(cars, turn + 1, now.round, now.met))
        return self._tree.leaf(now)

    def _begin(self, now: Position) -> Node:
        """A quarry whose turn finds it at a standstill may be caught (C6)."""
        field, cars, turn = self._field, now.cars, now.turn
        if turn == len(cars) or cars[turn].speed:
            return self._tree.leaf(now)
        if turn in field.quarries and any(self._band(now, turn, one) == SHORT for one in self._foes(now, turn)):
            now = now.having(turn, OUT)
        return self.reach(now)

    def _pick(self, index: int, nodes: list[Node]) -> Node:
        return self._tree.pick(nodes, (index not in self._field.pursuers) == self._hunted)

    def _foes(self, now: Position, index: int) -> list[int]:
        return [one for one in self._field.foes[index] if now.cars[one].structure]

    def _band(self, now: Position, one: int, other: int) -> int:
        return self._field.band(now.cars[one].along - now.cars[other].along)

    def _leader(self, now: Position) -> Car:
        return max((now.cars[one] for one in self._field.quarries), key=lambda car: (car.structure > 0, car.along))

    # Attacks

    def options(self, now: Position, attacks: list[Attack]) -> list[Option]:
        """Those who can attack at no cost do so first, one after another."""
        index = now.turn
        if free := [attack for attack in attacks if not attack.is_drivers]:
            seat = free[0].seat
            after, left = now._replace(fired=now.fired | 1 << seat), [one for one in attacks if one.seat != seat]
            return self._shots(after, [one for one in free if one.seat == seat], self.options(after, left))
        if now.driven:
            return [
                (End(self._field.builds[index].unit), self._begin(Position(now.cars, index + 1, now.round, now.met)))
            ]
        options = self._driving(now)
        if attacks:
            after = now.having(index, now.cars[index]._replace(attacked=True))
            options += self._shots(after, attacks, self._driving(after))
        return options

    def _shots(self, now: Position, attacks: list[Attack], sequels: list[Option]) -> list[Option]:
        nothing, rest = self.reach(now), self._pick(now.turn, [node for _, node in sequels])
        rolls = ((one.deed, self._hurt(now, one.target, one.part, one.blow, self.reach)) for one in attacks)
        return [(deed, self._tree.aside(roll, nothing, rest)) for deed, roll in rolls]

    def _aims(self, now: Position) -> Iterator[tuple[Gun, int]]:
        field, car = self._field, now.cars[now.turn]
        build = field.builds[now.turn]
        for gun in build.guns:
            if gun.is_drivers and (now.driven or car.attacked or not car.driver):
                continue
            if now.fired >> gun.seat & 1 or (gun.seat == build.gunner and not car.gunner):
                continue
            for target in self._foes(now, now.turn):
                gap = now.cars[target].along - car.along
                if field.band(gap) <= gun.reach and (gun.ahead if gap > 0 else gun.behind):
                    yield gun, target

    def _has_attack_left(self, now: Position) -> bool:
        return now.fired != self._field.free_seats[now.turn] and any(self._aims(now))

    def _attacks(self, now: Position) -> Iterator[Attack]:
        for gun, target in self._aims(now):
            build, car = self._field.builds[target], now.cars[target]
            for part, cover in build.covers.items():
                if car[part]:
                    dice = gun.dice[now.cars[now.turn].speed, car.speed, part != STRUCTURE]
                    yield Attack(gun.seat, gun.is_drivers, target, part, Blow(gun.damage, cover, dice, build.defence))

    def _hurt(self, now: Position, index: int, part: int, blow: Blow, then: Callable[[Position], Node]) -> Node:
        car, branches = now.cars[index], []
        is_vital = part == STRUCTURE or (part == DRIVER and not self._field.builds[index].autopilot)
        for points, chance in odds.losses(blow, max(1, round(car[part]))):
            left = max(0, car[part] - points)
            hurt = Car._make((*car[:part], left, *car[part + 1 :])) if left or not is_vital else OUT
            branches.append((chance, then(now.having(index, hurt))))
        return self._tree.luck(branches)

    # Driving

    def _driving(self, now: Position) -> list[Option]:
        field, index, car = self._field, now.turn, now.cars[now.turn]
        unit, foes = field.builds[index].unit, self._foes(now, index)
        after = now.having(index, car._replace(lost=0))._replace(driven=True)
        options: list[Option] = [(None, self._drive(after, car.lost))]
        for target in foes if car.speed else ():
            if self._band(now, index, target) == SHORT:
                theirs, other = now.cars[target], field.builds[target].unit
                dice = field.dice(target, theirs, -theirs.lost)
                shaken = after.having(target, theirs._replace(lost=0))
                options.append((Ram(unit, other), self._ram(shaken, target, car.lost, dice)))
                options.append((Force(unit, other), self._force(shaken, target, car.lost, dice)))
        is_due = index in field.quarries and now.round >= field.house.escape_round
        if is_due and all(self._band(now, index, one) >= LONG and now.cars[one].speed < car.speed for one in foes):
            watch = max(field.builds[one].watch for one in foes)
            ends = odds.escaping(field.dice(index, car, -car.lost), watch, field.house.free_ones)
            branches = [(chance, self._away if end == CLEAR else self._unless(after, end)) for end, chance in ends]
            options.append((Escape(unit), self._tree.luck(branches)))
        return options

    def _unless(self, now: Position, outcome: int) -> Node:
        """Nothing comes of a test, unless it was a mishap."""
        return self.mishap(now, now.turn) if outcome == MISHAP else self.reach(now)

    def _drive(self, now: Position, lost: int) -> Node:
        field, index, car = self._field, now.turn, now.cars[now.turn]
        dice = field.dice(index, car, field.builds[index].tuned - lost)
        speeds, surges = self.surges(now)
        steady = [self.reach(now.having(index, one)) for one in speeds]
        branches = []
        for net, chance in odds.driving(dice, field.going(car).threshold, field.house.free_ones):
            if net <= 0:
                node = self._unless(now, net)
            elif net < FOR_A_BAND:
                node = self._pick(index, steady)
            else:
                after = self._hindered(now, (net - FOR_A_BAND) * field.house.hindrance)
                node = self._pick(index, [self.reach(after.having(index, one)) for one in speeds + surges])
            branches.append((chance, node))
        return self._tree.luck(branches)

    def _hindered(self, now: Position, dice: int) -> Position:
        for index in self._foes(now, now.turn):
            now = now.having(index, now.cars[index]._replace(lost=now.cars[index].lost + dice))
        return now

    def surges(self, now: Position) -> tuple[list[Car], list[Car]]:
        """What the acting car can become with one net hit, and what more with two (C5)."""
        field, index, car, leader = self._field, now.turn, now.cars[now.turn], self._leader(now)
        build = field.builds[index]
        is_quarry = build.role is Role.QUARRY
        wary = now.met < len(field.snags) and field.snags[now.met].place <= leader.along + field.paces[-1]
        least = min(car.speed, SLOW if is_quarry or wary else max(SLOW, leader.speed))
        speeds = range(max(least, car.speed - 1), min(build.top, car.speed + 1) + 1)
        others = [other for one, other in enumerate(now.cars) if other.structure and one != index]
        goals: dict[tuple[int, float], None] = {}
        for other in others:
            band = field.band(car.along - other.along)
            for new in (band - 1, band + 1):
                is_ahead = car.along > other.along or (is_quarry and (band, new) == (SHORT, MEDIUM))
                if SHORT <= new < BEYOND and (goal := other.along + field.middles[new] * (1 if is_ahead else -1)) >= 0:
                    goals.update(((speed, goal), None) for speed in speeds if speed >= max(SLOW, other.speed))
        return [Car(speed, *car[1:]) for speed in speeds], [Car._make(goal + car[2:]) for goal in goals]

    def _force(self, now: Position, target: int, lost: int, theirs: int) -> Node:
        field, branches = self._field, []
        for net, chance in odds.forcing(field.dice(now.turn, now.cars[now.turn], -lost), theirs, field.house.free_ones):
            forced = FORCED_BY_A_MISHAP if net == THEIR_MISHAP else max(0, net)
            after = now.having(target, now.cars[target]._replace(lost=forced))
            branches.append((chance, self.mishap(after, target) if net == THEIR_MISHAP else self._unless(after, net)))
        return self._tree.luck(branches)

    def _ram(self, now: Position, target: int, lost: int, theirs: int) -> Node:
        field, index, car = self._field, now.turn, now.cars[now.turn]
        builds = field.builds[index], field.builds[target]
        own, steady = field.dice(index, car, builds[0].ram_bar - lost), field.dice(index, car, builds[0].stable)
        ends, test = odds.ramming(own, theirs, field.house.free_ones, steady, car.speed)
        lanes = {field.world.get(build.unit, Motion).lane for build in builds}
        angle = Angle.BEHIND if len(lanes) == 1 else Angle.SIDE
        masses = [
            Mass(field.builds[one].covers[STRUCTURE].resistance, SPEEDS[now.cars[one].speed]) for one in (index, target)
        ]
        damage = collision_damage(masses[0], masses[1], angle), collision_damage(masses[1], masses[0], angle)
        hit = self._recover(now, index, test, lambda after, clear: self.rammed(after, index, target, damage, clear))
        return self._tree.luck([(chance, self._unless(now, end) if end else hit) for end, chance in ends])

    # Accidents

    def rammed(self, now: Position, index: int, target: int, damage: tuple[int, int], clear: bool) -> Node:
        """The target's accident test, once the rammer has taken its own (C7)."""
        if not now.cars[target].speed:
            return self.impact(now, index, target, damage, False)
        return self._recover(
            now,
            target,
            self._test(now, target),
            lambda after, avoids: self.impact(after, index, target, damage, clear and avoids),
            can_avoid=clear,
        )

    def impact(self, now: Position, index: int, target: int, damage: tuple[int, int], clear: bool) -> Node:
        if clear:
            return self.reach(now)
        taken, dealt = (
            Blow(points, self._field.builds[one].covers[STRUCTURE])
            for one, points in zip((index, target), damage, strict=True)
        )
        return self._hurt(
            now, index, STRUCTURE, taken, lambda hit: self._hurt(hit, target, STRUCTURE, dealt, self.reach)
        )

    def mishap(self, now: Position, index: int) -> Node:
        if (now, index) not in self._mishaps:
            self._mishaps[now, index] = self.accident(now, index, None)
        return self._mishaps[now, index]

    def accident(self, now: Position, index: int, peril: Peril | None) -> Node:
        field, car = self._field, now.cars[index]
        if not car.speed:
            return self.reach(now)
        blow = field.bump(index, field.leg(car), car.speed, peril)
        test = self._test(now, index, field.house.bonus.forewarned if peril else 0)
        return self._recover(now, index, test, lambda after, avoids: self.bumped(after, index, blow, avoids))

    def bumped(self, now: Position, index: int, blow: Blow, avoids: bool) -> Node:
        return self.reach(now) if avoids else self._hurt(now, index, STRUCTURE, blow, self.reach)

    def _test(self, now: Position, index: int, extra: int = 0) -> Outcomes:
        field, car = self._field, now.cars[index]
        return odds.accident(field.dice(index, car, field.builds[index].stable + extra), car.speed)

    def _recover(
        self, now: Position, index: int, test: Outcomes, then: Callable[[Position, bool], Node], can_avoid: bool = True
    ) -> Node:
        car, nodes, branches = now.cars[index], dict[Recovery, Node](), []
        for ways, chance in odds.recoveries(test, car.speed, self._field.going(car).avoiding if can_avoid else 0):
            for way in ways:
                if way not in nodes:
                    nodes[way] = then(now.having(index, Car(car.speed - way.steps, *car[1:])), way.avoids)
            branches.append((chance, self._pick(index, [nodes[way] for way in ways])))
        return self._tree.luck(branches)

    # The advance

    def _meet(self, now: Position) -> Node:
        concerned = self._field.snags[now.met].cars
        cars = (car._replace(imperilled=one in concerned and car.speed > SLOW) for one, car in enumerate(now.cars))
        return self.reach(now._replace(cars=tuple(cars), met=now.met + 1))

    def _advance(self, now: Position) -> Node:
        field, leader = self._field, self._leader(now)
        pace = field.paces[leader.speed]
        metres = max(0.0, min(pace, pace if now.rest < 0 else now.rest, field.finish - leader.along))
        to_snag = field.snags[now.met].place - leader.along if now.met < len(field.snags) else metres + 1
        front, cars = leader.along + min(metres, to_snag), []
        for car in now.cars:
            behind = leader.along - car.along
            if now.rest < 0 and car.speed < leader.speed:
                behind = gap_after_dropping(field.world, behind, now.round)
            cars.append(car._replace(along=front - behind) if car.structure else OUT)
        if to_snag <= metres:
            return self._meet(now._replace(cars=tuple(cars), rest=metres - to_snag))
        if leader.speed and front >= field.finish - HAIR:
            return self._away
        if now.round >= field.last_round:
            return self._drawn
        if now.round >= field.house.escape_round:
            limit = field.limits[LONG]
            last = min(
                cars[one].along for one in field.quarries if cars[one].structure and front - cars[one].along <= limit
            )
            marks = [front if index in field.quarries else last for index in range(len(cars))]
            cars = [OUT if mark - car.along > limit else car for mark, car in zip(marks, cars, strict=True)]
        if not any(cars[one].structure for one in field.pursuers):
            return self._away
        return self._begin(Position(tuple(car._replace(attacked=False) for car in cars), 0, now.round + 1, now.met))
