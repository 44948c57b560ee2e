"""Putting a vessel, a building or an object into the battle."""

from collections.abc import Iterator

from game.rules.windship.components import Battery, Condition, Crew, Helm, Rigging, Structure
from game.rules.windship.damage import slacken
from game.rules.windship.house import house_of
from game.rules.windship.models import Design, Entry, Officer, Pace
from game.rules.windship.stations import usual_shares
from game.text import msg
from game.turns.spec import Finding, Sturdiness
from game.world.terrain import Feature, Ground
from game.world.world import World


def spawn(world: World, unit: int, design: Design, entry: Entry) -> Iterator[Finding]:
    skills = design.skills.model_copy(update=entry.skills.model_dump(exclude_unset=True))
    world.put(unit, design.model_copy(update={"skills": skills}))
    usual = tuple(Officer) if design.large else ()
    aboard = next(listed for listed in (entry.officers, design.officers, usual) if listed is not None)
    hands, pool = entry.hands or design.complement, design.part_pool
    world.put(
        unit,
        Condition(design.hull, pool, pool, pool * design.generator),
        Crew(
            hands, hands, tuple(officer for officer in Officer if officer in aboard), usual_shares(world, unit, hands)
        ),
        Helm(entry.pace or (Pace.STOPPED if entry.moored or entry.hidden else Pace.CRUISE), entry.moored),
        Rigging(design.crystals * design.generator),
        Battery(),
    )
    slacken(world, unit)
    if entry.moored and entry.pace not in (None, Pace.STOPPED):
        yield Finding(("pace",), "too_fast", msg("'{key}' does not go with '{other}'", key="pace", other="moored"))


def fortify(world: World, feature: int, sturdiness: Sturdiness) -> None:
    kind, house = world.get(feature, Feature).kind, house_of(world)
    usual = house.object if kind is Ground.OBJECT else house.building
    hull, protection = (
        sturdiness.hull or usual.hull,
        usual.protection if sturdiness.armour is None else sturdiness.armour,
    )
    marked = sturdiness.hull is not None or sturdiness.armour is not None
    world.put(feature, Structure(hull, hull, protection + house.armoured * sturdiness.armoured, marked))
