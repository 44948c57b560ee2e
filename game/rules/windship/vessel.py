"""What a vessel can still do, given its hull, its rig and its hands (W2, W6, W15, W17)."""

from collections.abc import Iterable
from enum import Enum, auto

from game.dice import Table, Thrower
from game.rules.windship.components import Company, Condition, Crew, Grapple, Helm, Rigging, Shares
from game.rules.windship.house import house_of
from game.rules.windship.models import Design, Pace
from game.rules.windship.weather import Sector, is_too_dark, sector_of
from game.text import Message, msg
from game.turns.orders import IllegalOrder
from game.turns.state import setup_of
from game.world.geometry import Path
from game.world.media import Medium, terrain_name
from game.world.sweep import grounds_crossed
from game.world.terrain import Ground
from game.world.units import is_fighting, name_of, pose_of
from game.world.world import World

# By the percentage of the hull that is lost: the penalty, and the best pace left (W2).
HULL_LOST = Table(
    (11, 21, 51, 81), ((0, Pace.TOP), (-3, Pace.TOP), (-5, Pace.CRUISE), (-7, Pace.SLOW), (-10, Pace.SLOW))
)
BAD_GOING = (Ground.ROUGH, Ground.RUBBLE, Ground.DENSE, Ground.HAZARD)


class Drive(Enum):
    SAILS = auto()
    GENERATOR = auto()
    NONE = auto()


def design_of(world: World, unit: int) -> Design:
    return world.get(unit, Design)


def pace_of(world: World, unit: int) -> Pace:
    """A building is always stopped."""
    helm = world.find(unit, Helm)
    return helm.pace if helm else Pace.STOPPED


def is_airborne(world: World) -> bool:
    return setup_of(world).medium is Medium.AIR


def percent_lost(world: World, unit: int) -> int:
    """Rounded up, and always out of the hull as it was built (W2)."""
    full = design_of(world, unit).hull
    return -(100 * (world.get(unit, Condition).hull - full) // full)


def hull_penalty(world: World, unit: int) -> int:
    """Less what emergency repairs have countered (W9)."""
    return min(0, HULL_LOST[percent_lost(world, unit)][0] + world.get(unit, Condition).patched)


def able_hands(world: World, unit: int) -> int:
    crew = world.get(unit, Crew)
    return max(0, crew.hands - crew.fallen)


def at_work(world: World, unit: int) -> Shares:
    """With too few hands for what was ordered, repairs go short first, then guns, fires and sails."""
    wanted, left = world.get(unit, Crew).shares, able_hands(world, unit)
    sails = min(wanted.sails, left)
    fires = min(wanted.fires, left - sails)
    guns = min(wanted.guns, left - sails - fires)
    return Shares(sails, guns, fires, min(wanted.repairs, left - sails - fires - guns))


def crew_penalty(world: World, unit: int, hands: int) -> int:
    """With so many at the sails (W6)."""
    full, short = design_of(world, unit).crew, house_of(world).short_handed
    return 0 if hands >= full else short.below_full if 4 * hands >= 3 * full else short.below_three_quarters


def least_crew(world: World, unit: int) -> int:
    return design_of(world, unit).crew // 2


def is_manned(world: World, unit: int) -> bool:
    return at_work(world, unit).sails >= least_crew(world, unit)


def has_power(world: World, unit: int) -> bool:
    return bool(world.get(unit, Condition).generator and world.get(unit, Rigging).crystals)


def drive_of(world: World, unit: int) -> Drive:
    if world.get(unit, Condition).sails and not world.get(unit, Rigging).furled:
        return Drive.SAILS
    return Drive.GENERATOR if has_power(world, unit) else Drive.NONE


def is_adrift(world: World, unit: int) -> bool:
    return drive_of(world, unit) is Drive.NONE or not is_manned(world, unit)


def grappled_with(world: World, unit: int) -> int | None:
    grapple = world.find(unit, Grapple)
    return grapple.other if grapple and is_fighting(world, grapple.other) else None


def held_fast(world: World, unit: int) -> IllegalOrder | None:
    """Why a vessel can make no move at all."""
    if world.get(unit, Helm).capsized:
        return IllegalOrder("capsized", msg("{unit} has capsized", unit=name_of(world, unit)), "W13")
    if grappled_with(world, unit) is not None:
        return IllegalOrder("grappled", msg("{unit} is grappled", unit=name_of(world, unit)), "W14")
    return None


def can_steer(world: World, unit: int) -> bool:
    """Torn sails leave the helm, but furled ones with no generator leave nothing (W17)."""
    condition = world.get(unit, Condition)
    helpless = condition.sails and world.get(unit, Rigging).furled and not has_power(world, unit)
    return bool(condition.masts) and is_manned(world, unit) and not helpless


def point_of_sail(world: World, unit: int) -> Sector | None:
    """None on generators, which ignore where the wind is (W17)."""
    return None if drive_of(world, unit) is Drive.GENERATOR else sector_of(world, pose_of(world, unit).heading)


def metres_at(world: World, unit: int, pace: Pace) -> float:
    if pace is Pace.STOPPED:
        return 0.0
    metres: float = getattr(design_of(world, unit).paces, pace)
    # A Departure: the text lets a vessel cover its pace's full distance on any course (W13).
    sector = None if setup_of(world).strict else point_of_sail(world, unit)
    return metres * house_of(world).headway[sector] / 100 if sector else metres


def going(world: World, unit: int, path: Path | None = None) -> list[Ground]:
    """The bad terrain along a path, or where the vessel lies (W15)."""
    crossed = grounds_crossed(world, unit, path or Path(pose_of(world, unit), 0))
    return [ground for ground in BAD_GOING if ground in crossed]


def pace_limit(world: World, unit: int, grounds: Iterable[Ground]) -> tuple[Pace, Message | None, str]:
    """The best pace that it may make, with the reason and its rule."""
    house, medium = house_of(world), setup_of(world).medium
    limits: list[tuple[Pace, Message | None, str]] = [
        (Pace.TOP, None, ""),
        (HULL_LOST[percent_lost(world, unit)][1], msg("Hull damage"), "W2"),
        *((house.terrain_pace[ground], terrain_name(medium, ground), "W15") for ground in grounds),
    ]
    if is_too_dark(world):
        limits.append((Pace.SLOW, msg("Darkness"), "W5"))
    if design_of(world, unit).generator and not world.get(unit, Condition).generator:
        limits.append((house.lost_generator, msg("Generator lost"), "W17"))
    return min(limits, key=lambda limit: limit[0].step)


def names_aboard(world: World, unit: int) -> dict[str, str]:
    company = world.find(unit, Company)
    return dict(company.names if company else ())


def thrower(world: World, unit: int, skill: str) -> Thrower:
    """Whoever rolls a skill. Unless that is a named character, they go by its name."""
    return Thrower(unit, names_aboard(world, unit).get(skill, skill))
