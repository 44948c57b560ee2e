"""What a position is worth to one vehicle's side, for computer players. A whole battle is worth about 100."""

from functools import cache, cached_property, partial

from game.common.stakes import stake
from game.dice import Chances
from game.rules.chase.accident import Accident, accident_chances, avoiding_cost
from game.rules.chase.advance import is_tested
from game.rules.chase.collision import bump
from game.rules.chase.components import Condition, Member, Role, along_of, driver_of, role_of, speed_of
from game.rules.chase.ladders import Band, Speed
from game.rules.chase.models import Design
from game.rules.chase.pack import band_at, known_obstacle, leader_of
from game.rules.chase.pools import driving_test
from game.rules.chase.route import Obstacle
from game.rules.chase.shooting import posts_of
from game.turns.temperament import temperament_of
from game.world.units import camp_of, fighting
from game.world.world import World

BATTLE_WON = 100.0
# What a pursuer is worth at each band from the quarry, once it has dropped back for being slower.
PRESSURE = (24.0, 17.0, 10.0, 0.0)
ESCORTING = 0.4  # an escort, as a share of that
HEADWAY = (-30.0, 0.0, 7.0, 12.0)  # a quarry at each speed: nearer the finish, and harder to hit
CORNERED = (60.0, 25.0, 5.0, 0.0)  # a quarry at a standstill, by the band of the nearest pursuer
SPARE_SPEED = 1.5  # a step more than the quarry, which then cannot pull away
RAMMED = 0.3  # the chance in a round of being rammed by each opponent at short distance
LOSS = {Role.QUARRY: 70.0, Role.ESCORT: 14.0, Role.PURSUER: 22.0}  # of the whole vehicle
GUNNER = 8.0
SHAKEN = 1.5  # an obstacle costs more than its chance of a crash, as passing may still mean a dent


def concern(world: World, unit: int, victim: int) -> float:
    """What harm to a vehicle is multiplied by, for this unit. Every quarry is hunted, so that adds nothing."""
    temperament = temperament_of(world, unit)
    if camp_of(world, victim) == camp_of(world, unit):
        return temperament.caution
    wanted = None if role_of(world, victim) is Role.QUARRY else stake(world, unit, victim)
    return temperament.aggression * (wanted or 1.0)


class Appraisal:
    def __init__(self, world: World, unit: int) -> None:
        self.world, self.unit = world, unit
        self._roles = {one: role_of(world, one) for one, _ in fighting(world)}
        self._places = {one: (speed_of(world, one), along_of(world, one)) for one in self._roles}
        self._leader = leader_of(world)
        # Building a pool is the slow part, and every option asks for the same few.
        self._crash_risk = cache(self._risk_of_crashing)
        self._mishaps = cache(lambda one: driving_test(world, one).chances.mean(lambda throw: throw.mishap))
        self._pool = cache(lambda accident: accident.request(world).code)
        self._concern = cache(partial(concern, world, unit))
        self.change = cache(self._change)

    def sign(self, other: int) -> float:
        """1 for those whose good is its own. Rival pursuers count for little."""
        if camp_of(self.world, other) == camp_of(self.world, self.unit):
            return 1.0
        return -0.2 if self._roles[other] is self._roles[self.unit] else -1.0

    def _change(self, unit: int, speed: Speed, along: float | None = None) -> float:
        """The gain if one vehicle had this speed and place."""
        return (
            self._value(self._places | {unit: (speed, self._places[unit][1] if along is None else along)}) - self._now
        )

    def harm(self, unit: int, points: float, member: Member | None = None) -> float:
        """The gain if it, or someone aboard, lost these points. They count for more as they run out."""
        world, loss = self.world, LOSS[self._roles[unit]]
        left = member.health if member else world.get(unit, Condition).structure
        if member and (member != driver_of(world, unit) or world.get(unit, Design).autopilot):
            loss = GUNNER * any(post.member == member for post in posts_of(world, unit))
        return -self.sign(unit) * self._concern(unit) * loss * (1 if points >= left else points / (left + 2))

    def dent(self, unit: int, damage: int) -> float:
        design = self.world.get(unit, Design)
        return self.harm(unit, max(0, damage - design.armour / 3 - design.resistance))

    def chances(self, accident: Accident, speed: Speed) -> Chances[int | None]:
        return accident_chances(self._pool(accident), speed)

    def accident(self, accident: Accident) -> float:
        """The mean gain from a test, if its driver avoids the collision first and keeps speed next."""
        world, unit = self.world, accident.unit
        if (speed := speed_of(world, unit)) is Speed.STOPPED:
            return 0.0
        slower, stopped = self.change(unit, speed.stepped(-1)), self.change(unit, Speed.STOPPED)
        cost = avoiding_cost(world, unit)
        dent = 0.0 if accident.ram else self.dent(unit, bump(world, unit, accident.peril)[0])

        def gain(net: int | None) -> float:
            if net is None:
                return stopped + dent
            return dent * (net < cost) + slower * (net in (0, cost))

        return self.chances(accident, speed).mean(gain)

    @cached_property
    def _now(self) -> float:
        return self._value(self._places)

    def _value(self, places: dict[int, tuple[Speed, float]]) -> float:
        if self._leader is None:
            return 0.0
        pace, front = places[self._leader]
        hunters = [along for one, (_, along) in places.items() if self._roles[one] is Role.PURSUER]
        total = 0.0
        for one, (speed, along) in places.items():
            if self._roles[one] is Role.QUARRY:
                bands = [band_at(self.world, along - there) for there in hunters]
                corner = CORNERED[min(band.rank for band in bands)] if bands else 0.0
                worth = HEADWAY[speed.rank] - corner * (speed is Speed.STOPPED)
                worth -= PRESSURE[0] * (speed.rank < pace.rank)
                at_risk, rammers = corner + HEADWAY[speed.rank] - HEADWAY[0], bands.count(Band.SHORT)
            else:
                lag = pace.rank - speed.rank
                band = band_at(self.world, front - along).rank + max(0, lag)
                worth = PRESSURE[min(band, Band.BEYOND.rank)] + SPARE_SPEED * (lag < 0) - max(0, band - 3)
                worth *= ESCORTING if self._roles[one] is Role.ESCORT else 1
                at_risk, rammers = worth, 0
            total += self.sign(one) * (worth - at_risk * self._crash_risk(one, speed, rammers, pace))
        return total

    def _risk_of_crashing(self, unit: int, speed: Speed, rammers: int, pace: Speed) -> float:
        """Within a round, at this speed."""
        world = self.world
        tests = self._mishaps(unit) + RAMMED * rammers
        risk = tests * self.chances(Accident(unit), speed)[None]
        ahead = None if self._leader is None else known_obstacle(world, self._leader, pace)
        if ahead is not None and is_tested(world, unit, world.get(ahead, Obstacle), speed, known=True):
            risk += SHAKEN * self.chances(Accident(unit, forewarned=True), speed)[None]
        return risk
