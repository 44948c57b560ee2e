"""What stays the same throughout a search: the road, and what each vehicle can do. The rules are asked once."""

from bisect import bisect_left, bisect_right
from typing import NamedTuple

from game.frozen import frozen
from game.rules.chase.accident import avoiding_cost
from game.rules.chase.collision import bump
from game.rules.chase.components import Activity, Crew, Motion, Role, driver_of, role_of
from game.rules.chase.damage import protection_of
from game.rules.chase.foresight.odds import SPEEDS, Blow, Cover
from game.rules.chase.foresight.position import DRIVER, GUNNER, STRUCTURE, Car, gunner_of
from game.rules.chase.house import house_of
from game.rules.chase.ladders import Band, Equipment, Peril, Perk
from game.rules.chase.models import Design, MountedWeapon
from game.rules.chase.perception import concerns, perception_pool
from game.rules.chase.pools import DRIVING, MOST_MODIFIED, driving_pool, fitting, item, threshold_of
from game.rules.chase.route import Obstacle, course_of, obstacles_ahead
from game.rules.chase.shooting import Post, attack_pool, defence_of, posts_of
from game.turns.state import Secret, setup_of
from game.world.geometry import HAIR, outside_arc
from game.world.world import World


class Going(NamedTuple):
    """One kind of stretch."""

    threshold: int
    avoiding: int
    dice: tuple[int, ...]  # each car's, to drive


class Gun(NamedTuple):
    seat: int
    is_drivers: bool  # it must be used before the driving test
    reach: int  # the rank of a band
    ahead: bool
    behind: bool
    damage: int
    dice: dict[tuple[int, int, bool], int]  # by its speed, the target's, and whether it is aimed at someone aboard


@frozen
class Build:
    """One vehicle. All but the first few figures are dice."""

    unit: int
    role: Role
    top: int
    autopilot: bool
    gunner: int | None  # a seat
    guns: tuple[Gun, ...]
    covers: dict[int, Cover]  # of each part that can be harmed
    defence: int
    watch: int
    fewest: int  # that modifiers can leave it to drive with
    attacking: int  # added once its driver has attacked
    driverless: int  # added once its driver is down
    tuned: int
    ram_bar: int
    stable: int


class Snag(NamedTuple):
    """An obstacle."""

    place: float
    peril: Peril
    cars: frozenset[int]  # that it concerns


class Field:
    """`behind` is an obstacle that the pack is in the middle of meeting."""

    def __init__(self, world: World, units: list[int], behind: Snag | None = None) -> None:
        self.world, self.house, course = world, house_of(world), course_of(world)
        self.builds = [_build(world, unit) for unit in units]
        self.quarries = [index for index, build in enumerate(self.builds) if build.role is Role.QUARRY]
        self.pursuers = [index for index, build in enumerate(self.builds) if build.role is Role.PURSUER]
        hunted = [index for index in range(len(units)) if index not in self.pursuers]
        self.foes = [hunted if index in self.pursuers else self.pursuers for index in range(len(units))]
        self.free_seats = [sum({1 << gun.seat for gun in build.guns if not gun.is_drivers}) for build in self.builds]
        self.finish, self.last_round = course.finish, setup_of(world).rounds
        self.paces = [self.house.pace[speed] for speed in SPEEDS]
        self.limits = [limit + HAIR for limit in self.house.bands.limits]
        self.middles = [self.house.bands.middle(band) for band in Band]
        self.starts = [span.start for span in course.spans]
        self._middles = [(span.start + span.end) / 2 for span in course.spans]
        kinds = [(one.traffic, one.visibility, one.weather) for one, _, _ in course.spans]
        goings = {
            kind: self._going(units, along) for kind, along in dict(zip(kinds, self._middles, strict=True)).items()
        }
        self.goings = [goings[kind] for kind in kinds]
        self.snags = [behind] if behind else []
        for place, entity in obstacles_ahead(world, course.finish):
            if not world.has(entity, Secret):
                obstacle = world.get(entity, Obstacle)
                cars = frozenset(index for index, unit in enumerate(units) if concerns(world, unit, obstacle))
                self.snags.append(Snag(place, obstacle.peril, cars))
        self._bumps: dict[tuple[int, int, int, Peril | None], Blow] = {}

    def band(self, metres: float) -> int:
        return bisect_left(self.limits, abs(metres))

    def leg(self, car: Car) -> int:
        return max(0, bisect_right(self.starts, car.along) - 1)

    def going(self, car: Car) -> Going:
        return self.goings[self.leg(car)]

    def dice(self, index: int, car: Car, extra: int) -> int:
        """Its driving pool."""
        build = self.builds[index]
        hands = build.attacking * car.attacked if car.driver else build.driverless
        return max(build.fewest if car.driver else 0, self.going(car).dice[index] + hands + extra)

    def bump(self, index: int, leg: int, speed: int, peril: Peril | None) -> Blow:
        if (key := (index, leg, speed, peril)) not in self._bumps:
            build, world = self.builds[index], self.world.copy()
            world.change(build.unit, Motion, speed=SPEEDS[speed], along=self._middles[leg])
            self._bumps[key] = Blow(bump(world, build.unit, peril)[0], build.covers[STRUCTURE])
        return self._bumps[key]

    def _going(self, units: list[int], along: float) -> Going:
        world = self.world.copy()
        for unit in units:
            world.change(unit, Motion, along=along)
            world.drop(unit, Activity)
        dice = tuple(_driving_dice(world, unit) for unit in units)
        return Going(threshold_of(world, units[0]), avoiding_cost(world, units[0]), dice)


def seat_of(world: World, unit: int, post: Post) -> int:
    """An autopilot has the driver's."""
    return world.get(unit, Crew).members.index(post.member) if post.member else 0


def is_drivers(world: World, unit: int, post: Post) -> bool:
    return post.member is not None and post.member == driver_of(world, unit)


def _driving_dice(world: World, unit: int, extra: int = 0) -> int:
    return driving_pool(world, unit, DRIVING, "C3", item(DRIVING, extra, "C3")).code.dice


def _build(world: World, unit: int) -> Build:
    design, driver, gunner = world.get(unit, Design), driver_of(world, unit), gunner_of(world, unit)
    crew = {DRIVER: driver, GUNNER: None if gunner is None else world.get(unit, Crew).members[gunner]}
    parts = {STRUCTURE: None} | {part: member for part, member in crew.items() if member}
    fresh, busy, empty = world.copy(), world.copy(), world.copy()
    fresh.drop(unit, Activity)
    busy.put(unit, Activity(shooters=(driver.name,) if driver else ()))
    empty.put(unit, Crew(()))
    usual = _driving_dice(fresh, unit)
    fittings = (fitting(world, unit, fitted) for fitted in (Perk.TUNED, Equipment.RAM_BAR, Perk.STABLE))
    return Build(
        unit,
        role_of(world, unit),
        design.top_speed.rank,
        bool(design.autopilot),
        gunner,
        _guns(world, unit),
        {part: Cover.of(protection_of(world, unit, member)) for part, member in parts.items()},
        defence_of(world, unit).code.dice,
        perception_pool(world, unit).code.dice,
        _driving_dice(fresh, unit, -4 * MOST_MODIFIED),
        _driving_dice(busy, unit) - usual,
        _driving_dice(empty, unit) - usual,
        *(one.value.dice if one else 0 for one in fittings),
    )


def _guns(world: World, unit: int) -> tuple[Gun, ...]:
    """The road is taken to be straight and open. A turret fires once, however many could crew it."""
    guns, taken = [], set()
    for post in posts_of(world, unit):
        weapon, ends = post.weapon, [True, True]
        if isinstance(weapon, MountedWeapon):
            if post.name in taken:
                continue
            taken.add(post.name)
            ends = [not outside_arc(bearing, weapon.bearing, weapon.width) for bearing in (0, 180)]
        seat, drivers, dice = seat_of(world, unit, post), is_drivers(world, unit, post), _AttackDice(world, unit, post)
        guns.append(Gun(seat, drivers, weapon.range.band.rank, ends[0], ends[1], weapon.damage, dice))
    return tuple(guns)


class _AttackDice(dict[tuple[int, int, bool], int]):
    """Most entries are never asked for."""

    def __init__(self, world: World, unit: int, post: Post) -> None:
        self._attacker = world, unit, post

    def __missing__(self, key: tuple[int, int, bool]) -> int:
        own, theirs, aboard = key
        self[key] = attack_pool(*self._attacker, SPEEDS[own], SPEEDS[theirs], aboard=aboard).code.dice
        return self[key]
