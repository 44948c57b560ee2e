"""Putting a vessel, a building or an object into the battle."""

from collections.abc import Iterator

from game.common.characters import cast_of, strangers
from game.rules.windship.components import Battery, Company, Condition, Crew, Helm, Rigging, Structure
from game.rules.windship.damage import slacken
from game.rules.windship.house import house_of
from game.rules.windship.models import Design, Entry, Officer, Pace, Skills
from game.rules.windship.stations import usual_shares
from game.rules.windship.vessel import least_crew
from game.text import msg
from game.turns.library import Library
from game.turns.orders import suggesting
from game.turns.spec import Finding, Sturdiness, plain_key
from game.world.terrain import Feature, Ground
from game.world.world import World


def spawn(world: World, unit: int, design: Design, entry: Entry, library: Library) -> Iterator[Finding]:
    """A skill that is typed on the unit comes before its character's, and that before the design's."""
    posts = {plain_key(post): word for post, word in entry.crew.items() if plain_key(post) in Skills.model_fields}
    cast = cast_of(posts, library)
    own = {post: getattr(one, post) for post, (_, one) in cast.items() if post in one.model_fields_set}
    skills = design.skills.model_copy(update=own | entry.skills.written)
    if cast:
        world.put(unit, Company(tuple((post, name) for post, (name, _) in cast.items())))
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
    yield from strangers({("crew", post): word for post, word in entry.crew.items()}, library)
    for post in (post for post in entry.crew if plain_key(post) not in posts):
        problem = suggesting(msg("unknown key '{key}'", key=post), post, Skills.model_fields)
        yield Finding(("crew", post), "unknown_key", problem)
    for name in (name for name, weapon in design.weapons.items() if weapon.hands > hands - least_crew(world, unit)):
        yield Finding(("hands",), "uncrewed_weapon", msg("nobody crews '{weapon}'", weapon=name), warning=True)


def fortify(world: World, feature: int, sturdiness: Sturdiness) -> None:
    kind, house = world.get(feature, Feature).kind, house_of(world)
    usual = house.object if kind is Ground.OBJECT else house.building
    hull, protection = (
        sturdiness.hull or usual.hull,
        usual.protection if sturdiness.armour is None else sturdiness.armour,
    )
    marked = sturdiness.hull is not None or sturdiness.armour is not None
    world.put(feature, Structure(hull, hull, protection + house.armoured * sturdiness.armoured, marked))
