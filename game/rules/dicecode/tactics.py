"""What orders are worth to a computer player, in hull points. The odds are the rules' own."""

from collections.abc import Iterator
from contextlib import suppress
from functools import lru_cache
from typing import NamedTuple

from game.dice import Chances, Code
from game.rules.dicecode.components import Activation, Condition, Evaded, Gun, Member, Motion
from game.rules.dicecode.driving import Move, clear_move, turns_within
from game.rules.dicecode.fire import burst_length, posts, trigger_refusal
from game.rules.dicecode.house import house_of
from game.rules.dicecode.manoeuvres import Manoeuvre, Stunt, require_manoeuvre, widest
from game.rules.dicecode.models import Band, Post
from game.rules.dicecode.orders import move_order, tight_turns
from game.rules.dicecode.ramming import Ram, plan_ram
from game.rules.dicecode.shot import BANDS, Shot, Sighting, arc_of, line_up, shot_chances, take_sighting, weapon_of
from game.rules.dicecode.speed import Pace, halved, is_flat_out, pace_of, paces, path_at, top_speeds, turn_limit
from game.rules.dicecode.vehicle import set_speed
from game.turns.forecast import Plan
from game.turns.orders import IllegalOrder, Order
from game.turns.state import setup_of
from game.world.geometry import Pose, band_of, bearing_to, distance, outside_arc
from game.world.sight import sight
from game.world.sweep import first_contact
from game.world.units import enemies_of, name_of, pose_of
from game.world.world import World

KILL = 10.0  # on top of the hull points
EXPOSURE = 0.5  # the share of an enemy's best shot that it is expected to get
CLOSING = 0.06  # for each metre nearer the enemy
FACING = 4.0  # for weapons that point the right way
BLIND = 1.5  # for having no sight of the nearest enemy
PARKED = 1.5
ACCIDENT = 14.0
COLLISION = 25.0
FLIGHT = 200.0
NEAREST_ENEMIES = 4


class Aimed(NamedTuple):
    value: float
    order: Order


def worth(harm: Chances[int], hull: int) -> float:
    return harm.mean(lambda points: hull + KILL if points >= hull else points)


@lru_cache(maxsize=8192)
def _shot_worth(shot: Shot, hull: int) -> float:
    return worth(shot_chances(shot).map(lambda strike: strike.harm), hull)


class Appraisal:
    """One vehicle's look at its position. It remembers shots, as most poses give one of a few."""

    def __init__(self, world: World, unit: int) -> None:
        self.world, self.unit, self.name = world, unit, name_of(world, unit)
        self.pose = pose_of(world, unit)
        by_range = sorted(enemies_of(world, unit), key=lambda enemy: distance(self.pose, pose_of(world, enemy)))
        self.enemies = by_range[:NEAREST_ENEMIES]
        self.arcs = [arc_of(world, unit, gun) for _, gun in posts(world, unit) if not gun.destroyed] or [(0, 0)]
        self._stances: dict[bool, tuple[World, list[tuple[Member, Gun]]]] = {}
        self._shots: dict[tuple[str, str, int, Sighting, bool], Aimed] = {}
        self._exposures: dict[int | None, float] = {}
        self.now = self.shots(self.pose, pace_of(world, unit).speed)

    def estimates(self) -> Iterator[tuple[float, Order]]:
        world, unit = self.world, self.unit
        if not world.get(unit, Motion).in_control:
            yield FLIGHT, Order(self.name, "regain")
        if world.get(unit, Condition).burning:
            yield FLIGHT / 2, Order(self.name, "extinguish")
        if world.get(unit, Activation).moved:
            yield from self.now.values()
            yield 0.0, Order(self.name, "end")
            return
        for order, pose, speed, pilot_free, gain in (*self._moves(), *self._rams()):
            later = self.shots(pose, speed)
            crew = [member for member in later | self.now if pilot_free or member.station is not Post.PILOT]
            # A manoeuvre must come before any attack, so it gives up the shots to be had from here.
            sooner = {} if order.verb == "manoeuvre" else self.now
            best = [(sooner.get(member), later.get(member)) for member in crew]
            value = gain + self._position(pose, speed) + sum(max(s.value if s else 0 for s in pair) for pair in best)
            first = next((now for now, then in best if now and (not then or now.value > then.value)), None)
            yield value, order
            if first:
                yield value + 0.01, first.order

    def shots(self, pose: Pose, speed: Code) -> dict[Member, Aimed]:
        """The best shot of each crew member who would have one."""
        world, ready = self._stance(bool(speed))
        best: dict[Member, Aimed] = {}
        for member, gun in ready:
            for enemy in self.enemies:
                try:
                    seen = take_sighting(world, self.unit, gun, enemy, pose)
                except IllegalOrder:
                    continue
                key = (member.name, gun.name, enemy, seen, bool(speed))
                if key not in self._shots:
                    order = Order(self.name, "fire", (gun.name, "at", name_of(world, enemy)), crew=member.name)
                    self._shots[key] = Aimed(_burst_worth(world, self.unit, member, gun, enemy, seen), order)
                if member not in best or self._shots[key].value > best[member].value:
                    best[member] = self._shots[key]
        return best

    def _stance(self, moving: bool) -> tuple[World, list[tuple[Member, Gun]]]:
        if moving not in self._stances:
            world = self.world.copy()
            set_speed(world, self.unit, Code(int(moving)))
            ready = [post for post in posts(world, self.unit) if not trigger_refusal(world, self.unit, *post)]
            self._stances[moving] = world, ready
        return self._stances[moving]

    def _paces(self, *, acting: bool) -> list[Pace]:
        """Whole dice and the top speeds; the pips between change little."""
        tops = top_speeds(self.world, self.unit)
        open_paces = paces(self.world, self.unit, acting=acting)
        return [pace for pace in open_paces if not pace.speed.pips or pace.speed in tops] or open_paces

    def _moves(self) -> Iterator[tuple[Order, Pose, Code, bool, float]]:
        world, unit = self.world, self.unit
        for pace in self._paces(acting=False):
            limit, free = turn_limit(world, unit, pace.speed), not is_flat_out(world, unit, pace.speed)
            for turn in turns_within(limit, max(1, limit // 3)):
                yield move_order(self.name, pace, turn), path_at(world, unit, pace, turn).end, pace.speed, free, 0
        if narrow := clear_move(world, unit):
            yield move_order(self.name, *narrow), path_at(world, unit, *narrow).end, narrow[0].speed, False, 0
        with suppress(IllegalOrder):
            require_manoeuvre(world, unit)
            for pace in [pace for pace in self._paces(acting=True) if pace.speed][:2]:
                for turn in tight_turns(world, unit, pace):
                    order = move_order(self.name, pace, turn, Stunt.TIGHT_TURN)
                    yield order, path_at(world, unit, pace, turn).end, pace.speed, False, 0
                x, y, heading = widest(world, unit, Stunt.INSTANT_180, pace)._replace(turn=0).end
                order = move_order(self.name, pace, 0, Stunt.INSTANT_180)
                yield order, Pose(x, y, heading + 180), halved(pace.speed), False, 0

    def _rams(self) -> Iterator[tuple[Order, Pose, Code, bool, float]]:
        world, unit = self.world, self.unit
        reach = house_of(world).bands[Band.SHORT]
        for enemy in self.enemies:
            there = pose_of(world, enemy)
            if distance(self.pose, there) > reach or abs(bearing_to(self.pose, there)) > 60:
                continue
            for pace in self._paces(acting=True)[-1:]:
                order = Order(self.name, "ram", (name_of(world, enemy),), tuple(pace.option.items()))
                with suppress(IllegalOrder):
                    ram = plan_ram(world, unit, order).steps[0]
                    assert isinstance(ram, Ram)
                    losses = ram.forecast(world).damage
                    dealt, taken = (worth(losses[one], world.get(one, Condition).hull) for one in (enemy, unit))
                    yield order, ram.path.end, pace.speed, False, dealt - taken

    def _position(self, pose: Pose, speed: Code) -> float:
        """What a pose promises for next round, less the fire that its speed invites."""
        quarry = min((pose_of(self.world, enemy) for enemy in self.enemies), key=lambda there: distance(pose, there))
        bearing, close = bearing_to(pose, quarry), house_of(self.world).bands[Band.SHORT]
        astray = min(outside_arc(bearing, *arc) for arc in self.arcs) + abs(bearing) / 4
        value = -CLOSING * max(distance(pose, quarry), close) - FACING * astray / 180 - self._exposure(speed)
        return value - BLIND * (not sight(self.world, pose, quarry).clear) - PARKED * (not speed)

    def _exposure(self, speed: Code) -> float:
        """The enemies' shots at this speed, at today's range, supposing that they come to bear."""
        key = speed.dice if speed else None
        if key not in self._exposures:
            world, total = self.world.copy(), 0.0
            set_speed(world, self.unit, speed)
            world.drop(self.unit, Evaded)
            for enemy in self.enemies:
                band = band_of(distance(self.pose, pose_of(world, enemy)), house_of(world).band_limits)
                for member, gun in posts(world, enemy):
                    if not gun.destroyed and band - 1 <= BANDS.index(weapon_of(world, enemy, gun).range):
                        seen = Sighting(BANDS[max(1, band - 1)], "side", cover=False)
                        total += _burst_worth(world, enemy, member, gun, self.unit, seen)
            self._exposures[key] = EXPOSURE * total
        return self._exposures[key]


def _burst_worth(world: World, unit: int, member: Member, gun: Gun, target: int, seen: Sighting) -> float:
    hull, shots = world.get(target, Condition).hull, range(burst_length(world, unit, member, gun))
    return sum(_shot_worth(line_up(world, unit, member, gun, target, seen, nth), hull) for nth in shots)


def hazard(world: World, unit: int, plan: Plan) -> float:
    """The cost of a path: its accidents, what it hits, and having nowhere to go from where it ends."""
    step = plan.steps[0]
    if not isinstance(step, Move | Manoeuvre | Ram):
        return 0.0
    forecast = step.forecast(world)
    cost = FLIGHT * plan.leaves_map + COLLISION * plan.collides
    cost += ACCIDENT * (forecast.checks[-1].outcomes[-1].chance if forecast.checks else 0)
    if isinstance(step, Ram):
        return cost
    if isinstance(step, Manoeuvre):
        cost += (1 - forecast.chance) * (FLIGHT if plan.unsafe_on_failure else ACCIDENT)
    after = world.copy()
    step.assume(after)
    return cost + (0 if _has_way_on(after, unit) else COLLISION)


def _has_way_on(world: World, unit: int) -> bool:
    """Whether a gentle move next round stays clear and on the map, with room to spare."""
    pace = min((pace for pace in paces(world, unit) if pace.speed.dice), key=lambda pace: pace.speed.mean, default=None)
    if pace is None:
        return True
    limit = turn_limit(world, unit, pace.speed)
    paths = (path_at(world, unit, pace, turn) for turn in (0, -limit, limit))
    on_map = setup_of(world).on_map
    return any(on_map(path.pose_at(1.3)) and not first_contact(world, unit, path) for path in paths)
