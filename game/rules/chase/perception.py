"""Sensors, and looking down the road (C13)."""

from game.common.verdicts import FAILED, PASSED
from game.dice import Request
from game.rules.chase.components import Role, driver_of, role_of
from game.rules.chase.house import house_of
from game.rules.chase.ladders import Equipment, Peril
from game.rules.chase.models import Design
from game.rules.chase.pools import autopilot, fitting, item, murk, pool
from game.rules.chase.route import Obstacle, Stretch, obstacles_on
from game.rules.chase.wording import PERILS
from game.text import msg
from game.turns.draft import Draft
from game.turns.events import Event, Kind
from game.turns.state import Secret, setup_of
from game.world.units import Hidden, fighting, name_of
from game.world.world import World


def perception_pool(world: World, unit: int) -> Request:
    """The best of what is aboard. Without sensors, or unless jacked in, a driver has only logic."""
    equipment, driver = world.get(unit, Design).equipment, driver_of(world, unit)
    has_sensors = Equipment.SENSORS in equipment or Equipment.IMPROVED_SENSORS in equipment
    bases = [[item(msg("Logic"), driver.character.logic if driver else 0, "C13")]]
    if has_sensors:
        if driver and driver.character.jacked_in:
            bases[0].append(item(msg("Electronic warfare"), driver.character.electronic_warfare, "C13"))
        bases.append([autopilot(world, unit, "C13")])
    base = max(bases, key=lambda items: sum(one.value.dice for one in items))
    modifiers = fitting(world, unit, Equipment.IMPROVED_SENSORS), murk(world, unit)
    return pool(msg("Perception"), "C13", unit, base, modifiers)


def keenest(world: World, units: list[int]) -> int:
    return max(units, key=lambda unit: perception_pool(world, unit).code.dice)


def look_down(draft: Draft, stretches: tuple[Stretch, ...]) -> None:
    """Each side's keenest tests, whether or not anything is there, so that the roll gives nothing away."""
    world, names = draft.world, ", ".join(stretch.name for stretch in stretches)
    for side in setup_of(world).sides:
        # What a hidden vehicle found would betray it (G10).
        if not (units := [one for one, unit in fighting(world) if unit.side == side and not world.has(one, Hidden)]):
            continue
        lookout = keenest(world, units)
        passed = draft.dice.reaches(perception_pool(world, lookout), house_of(world).perception)
        title = msg("{unit} looks ahead to {stretches}", unit=name_of(world, lookout), stretches=names)
        draft.tell(Event(Kind.OTHER, title, "C13", lookout, verdict=PASSED if passed else FAILED))
        listens = any(Equipment.SCANNER in world.get(unit, Design).equipment for unit in units)
        for entity, obstacle in (found for stretch in stretches for found in obstacles_on(world, stretch)):
            if concerns(world, lookout, obstacle) and (passed or (listens and obstacle.peril is Peril.ROADBLOCK)):
                expose(draft, entity)


def concerns(world: World, unit: int, obstacle: Obstacle) -> bool:
    """Pursuers are waved through a roadblock."""
    return obstacle.peril is Peril.HAZARD or role_of(world, unit) is not Role.PURSUER


def expose(draft: Draft, entity: int) -> None:
    if draft.world.has(entity, Secret):
        draft.world.drop(entity, Secret)
        obstacle = draft.world.get(entity, Obstacle)
        title = msg("There is {obstacle} on {name}", obstacle=PERILS[obstacle.peril], name=obstacle.stretch)
        draft.tell(Event(Kind.REVEAL, title, "C13"))
