"""Turning a scenario's entries into crewed ships, and its stations into targets."""

from collections.abc import Iterator

from game.common.characters import cast_of, strangers
from game.rules.salvo.house import house_of
from game.rules.salvo.models import PILOT, Arm, Design, Entry
from game.rules.salvo.ships import AT_REST, Crew, Gun, Hull, Ship, torpedo_name
from game.text import msg
from game.turns.library import Library
from game.turns.orders import folded, look_up, suggesting
from game.turns.spec import Finding, Place, Sturdiness
from game.world.terrain import Feature, Ground
from game.world.units import Unit, name_of, names_in
from game.world.world import World


def spawn(world: World, unit: int, design: Design, entry: Entry, library: Library) -> Iterator[Finding]:
    """A figure that is typed on the unit comes before its character's."""
    skill, turrets = house_of(world).skill, [name for name, weapon in design.weapons.items() if weapon.is_turret]
    cast = {look_up(word, (PILOT, *turrets)): one for word, one in cast_of(entry.crew, library).items()}
    skills = {post: one.piloting if post == PILOT else one.gunnery for post, (_, one) in cast.items()}
    own = {post: skill if figure is None else figure for post, figure in skills.items()}
    given = entry.gunners or {}
    gunners: dict[str | None, int] = dict.fromkeys(turrets if entry.gunners is None else (), skill)
    gunners |= own
    gunners |= {look_up(word, turrets): gunner for word, gunner in given.items()}
    guns = tuple(Gun(name, gunners.get(name), weapon.bearing) for name, weapon in design.weapons.items())
    velocity = AT_REST.towards(entry.heading if entry.course is None else entry.course, entry.speed)
    ship = Ship(own.get(PILOT, skill) if entry.piloting is None else entry.piloting, velocity, guns)
    world.put(unit, design, ship, Hull(design.hull, design.hull, design.armour))
    if names := tuple((post, name) for post, (name, _) in cast.items() if post):
        world.put(unit, Crew(names))
    yield from strangers({("crew", post): word for post, word in entry.crew.items()}, library)
    for word in entry.crew:
        if not look_up(word, (PILOT, *turrets)):
            problem = suggesting(msg("this ship has no turret '{name}'", name=word), word, (PILOT, *turrets))
            yield Finding(("crew", word), "unknown_weapon", problem)
    for word in given:
        if not look_up(word, turrets):
            problem = suggesting(msg("this ship has no turret '{name}'", name=word), word, turrets)
            yield Finding(("gunners", word), "unknown_weapon", problem)
    for name in turrets:
        if name not in gunners:
            yield Finding(("gunners",), "uncrewed_weapon", msg("nobody crews '{weapon}'", weapon=name), warning=True)


def fortify(world: World, entity: int, sturdiness: Sturdiness) -> None:
    kind, house = world.get(entity, Feature).kind, house_of(world)
    usual = house.object if kind is Ground.OBJECT else house.station
    hull = sturdiness.hull or usual.hull
    world.put(entity, Hull(hull, hull, usual.armour if sturdiness.armour is None else sturdiness.armour))


def name_clashes(world: World) -> Iterator[Finding]:
    """Torpedoes' names are kept free from the start, since stepping round a hidden unit's would betray it (G10)."""
    taken = {folded(name) for name in names_in(world)}
    for unit, design in world.all(Design):
        carried = sum(weapon.load for weapon in design.weapons.values() if weapon.kind is Arm.TORPEDO)
        launcher = name_of(world, unit)
        place: Place = ("sides", world.get(unit, Unit).side, "units", launcher)
        for name in (torpedo_name(launcher, number + 1) for number in range(carried)):
            if folded(name) in taken:
                problem = msg("'{name}' is kept for a torpedo of {unit}; rename one of them", name=name, unit=launcher)
                yield Finding(place, "duplicate_unit", problem)
