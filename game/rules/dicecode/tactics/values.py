"""What harming each thing is worth to a unit."""

from functools import lru_cache

from game.common.errands import JOURNEYS, errand_of
from game.common.stakes import stake
from game.dice import NOTHING, Code, Modifier, Request, explore
from game.rules.dicecode.components import Structure
from game.rules.dicecode.control import control_rolls, keeps_control
from game.rules.dicecode.evasion import Defence
from game.rules.dicecode.people import is_bystander
from game.rules.dicecode.vehicle import is_vehicle
from game.text import Message
from game.turns.objectives import objectives_of
from game.world.units import side_of
from game.world.world import World, fact

KILL = 10.0  # on top of the hull points
ACCIDENT = 9.0  # in its own activation, which costs the shots of two
UPSET = 6.0  # control lost to an enemy's blow
# What the harm done to each kind of thing is multiplied by.
IN_THE_WAY = 0.15  # only to a side with somewhere to go


def weight(world: World, unit: int, victim: int) -> float:
    if (value := stake(world, unit, victim)) is not None:
        return value
    if structure := world.find(victim, Structure):
        return IN_THE_WAY * (structure.marked and _has_somewhere_to_go(world, unit))
    return 0.0 if is_bystander(world, victim) else 1.0


def _has_somewhere_to_go(world: World, unit: int) -> bool:
    aims = objectives_of(world, side_of(world, unit))
    return any(aim.goal in JOURNEYS for aim in aims) or errand_of(world, unit) is not None


def points_worth(points: int, hull: int, scale: int) -> float:
    return hull / scale + KILL if points >= hull else points / scale


def bare(code: Code) -> Request:
    """A roll without its reasons. Odds are remembered by code, as that is far quicker to look up."""
    return Request(Message(""), "", (Modifier(Message(""), code, ""),), halved=code.over > 1)


def stripped(defence: Defence) -> Code | int | None:
    return defence.code if isinstance(defence, Request) else defence


@fact
def nerve_of(world: World, unit: int) -> Code | None:
    """Its control roll, if it ever has to make one (D26)."""
    return control_rolls(world, unit, NOTHING)[0].code if is_vehicle(world, unit) else None


@lru_cache(maxsize=1024)
def chance_of_upset(nerve: Code | None, speed: Code) -> float:
    if nerve is None or not speed:
        return 0.0
    return explore(lambda dice: keeps_control(bare(nerve), bare(speed), dice))[False]
