"""A chase boiled down to a few numbers, with no map, lanes or names."""

from typing import NamedTuple

from game.common.initiative import in_order
from game.rules.chase.components import (
    Condition,
    Crew,
    Motion,
    Role,
    activity_of,
    driver_of,
    passengers_of,
    role_of,
)
from game.rules.chase.pack import gap_between
from game.rules.chase.shooting import posts_of
from game.world.world import World

MOST_A_CAMP = 4


class Car(NamedTuple):
    """Damage is averaged, so what is left need not be whole. A car that is out has no structure."""

    speed: int  # its rank
    along: float
    structure: float
    driver: float  # health
    gunner: float
    lost: int = 0  # dice off its next driving test
    attacked: bool = False  # its driver has, this round
    imperilled: bool = False  # it has yet to take its test for the obstacle just met


OUT = Car(0, 0.0, 0, 0, 0)
# What can be harmed, as indices of a car.
STRUCTURE, DRIVER, GUNNER = (Car._fields.index(part) for part in ("structure", "driver", "gunner"))


class Position(NamedTuple):
    cars: tuple[Car, ...]  # in order of play
    turn: int  # the car that is to act, or one past the last for the advance
    round: int
    met: int = 0  # obstacles
    fired: int = 0  # a bit for each seat of the acting car
    driven: bool = False
    rest: float = -1  # the metres still to go, in an advance that has paused

    def having(self, index: int, car: Car) -> "Position":
        cars = list(self.cars)
        cars[index] = car
        return Position(tuple(cars), *self[1:])


def cast_for(world: World, unit: int, *needed: int) -> list[int]:
    """In order of play. Of a crowd, only those of each camp that are `needed` or nearest count."""
    units = in_order(world)
    nearest = sorted(units, key=lambda one: (one != unit and one not in needed, gap_between(world, unit, one)))
    pursuers = [one for one in nearest if role_of(world, one) is Role.PURSUER]
    kept = pursuers[:MOST_A_CAMP] + [one for one in nearest if one not in pursuers][:MOST_A_CAMP]
    return [one for one in units if one in kept]


def gunner_of(world: World, unit: int) -> int | None:
    """The seat of the first passenger with a weapon. No other is thought worth aiming at."""
    armed = {post.shooter for post in posts_of(world, unit)}
    seats = world.get(unit, Crew).members
    return next((seats.index(one) for one in passengers_of(world, unit) if one.name in armed), None)


def car_of(world: World, unit: int) -> Car:
    motion, condition = world.get(unit, Motion), world.get(unit, Condition)
    driver, seat = driver_of(world, unit), gunner_of(world, unit)
    return Car(
        motion.speed.rank,
        motion.along,
        condition.structure,
        driver.health if driver else 0,
        0 if seat is None else world.get(unit, Crew).members[seat].health,
        condition.hindered + condition.forced,
        bool(driver and driver.name in activity_of(world, unit).shooters),
    )
