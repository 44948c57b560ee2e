"""What each kind of weapon does (S8)."""

from typing import NamedTuple

from game.dice import Code, Table
from game.rules.salvo.house import House
from game.rules.salvo.models import Arm, Weapon


class Laser(NamedTuple):
    damage: Code
    aim: int


LASERS = {
    Arm.SINGLE_LASER: Laser(Code(2), 25),
    Arm.DOUBLE_LASER: Laser(Code(3, 2), 20),
    Arm.QUADRUPLE_LASER: Laser(Code(4, 1), 20),
}
LASER_REACH = 160.0
# By armour: for how many rounds in a row a laser must hit before it does damage.
RUN_NEEDED = Table((16, 21), (1, 2, 3))


def reach_of(house: House, weapon: Weapon) -> float:
    if weapon.is_turret:
        return LASER_REACH
    return (house.torpedo if weapon.kind is Arm.TORPEDO else house.particle_beam).reach


def damage_of(house: House, weapon: Weapon) -> Code:
    if weapon.is_turret:
        return LASERS[weapon.kind].damage
    return (house.torpedo if weapon.kind is Arm.TORPEDO else house.particle_beam).damage
