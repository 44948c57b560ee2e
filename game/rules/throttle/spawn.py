"""Turning a scenario's entry into a crewed vehicle, and a building into a target."""

from collections.abc import Iterator, Mapping
from itertools import cycle

from game.common.characters import CHARACTERS, strangers
from game.rules.throttle.house import house_of
from game.rules.throttle.models import Design, Entry, Occupant, Person, Post
from game.rules.throttle.vehicle import Condition, Crew, Gun, Guns, Member, Motion, Structure, factors_of, gear
from game.text import msg
from game.turns.library import Library
from game.turns.orders import look_up, suggesting
from game.turns.spec import Finding, Sturdiness
from game.world.terrain import Feature, Ground
from game.world.world import World


def spawn(world: World, unit: int, design: Design, entry: Entry, library: Library) -> Iterator[Finding]:
    yield from strangers({("crew", name): one.like for name, one in entry.crew.items()}, library)
    house = house_of(world)
    people = {name: _in_full(name, one, library) for name, one in entry.crew.items()} or _usual_crew(design)
    stations, skill = _stations(people), house.skill if entry.skill is None else entry.skill
    members = tuple(_member(name, stations[name], person, skill) for name, person in people.items())
    hands = _hands(design, people, stations)
    guns = tuple(Gun(name, hands.get(name), weapon.bearing) for name, weapon in design.weapons.items())
    world.put(unit, design.model_copy(update={"actions": design.actions.in_full(house)}))
    world.put(unit, Condition(design.integrity), Motion(entry.speed), Crew(members), Guns(guns))

    if entry.speed not in (factors := factors_of(world, unit)):
        problem = msg("the speed factor runs from {least} to {most}", least=gear(factors[0]), most=gear(factors[-1]))
        yield Finding(("speed",), "bad_number", problem)
    if (pilots := list(stations.values()).count(Post.PILOT)) != 1:
        yield Finding(("crew",), "bad_crew", msg("a vehicle needs one pilot, not {count}", count=pilots))
    yield from _weapon_findings(design, people, stations)
    for weapon in (name for name in design.weapons if name not in hands):
        yield Finding(("crew",), "uncrewed_weapon", msg("nobody crews '{weapon}'", weapon=weapon), warning=True)


def _in_full(name: str, given: Occupant, library: Library) -> Person:
    """Over the figures of the character it is `like`, or of the one of the same name."""
    found = library[CHARACTERS].find(given.like or name)
    base: Person = found[1] if found else Person()
    return base.model_copy(update={key: getattr(given, key) for key in given.model_fields_set - {"like"}})


def _usual_crew(design: Design) -> dict[str, Person]:
    """A pilot, and a gunner for each weapon that is not the pilot's."""
    gunners = sum(weapon.fired_by is Post.GUNNER for weapon in design.weapons.values())
    return dict.fromkeys(["pilot", *(f"gunner{nth + 1 if nth else ''}" for nth in range(gunners))], Person())


def _stations(people: Mapping[str, Person]) -> dict[str, Post]:
    """With no pilot named, the first who has no station drives."""
    stations = {name: person.station or Post.GUNNER for name, person in people.items()}
    if Post.PILOT not in stations.values():
        stations |= dict.fromkeys([name for name, person in people.items() if not person.station][:1], Post.PILOT)
    return stations


def _member(name: str, station: Post, person: Person, usual: int) -> Member:
    skills = (person.reflexes, person.piloting, person.gunnery, person.athletics)
    reflexes, piloting, gunnery, athletics = (usual if skill is None else skill for skill in skills)
    return Member(name, station, reflexes, piloting, gunnery, athletics)


def _hands(design: Design, people: Mapping[str, Person], stations: Mapping[str, Post]) -> dict[str | None, str]:
    """Who fires each weapon. Those that nobody lists are dealt out among whoever lists none."""
    hands = {look_up(word, design.weapons): name for name, person in people.items() for word in person.weapons or ()}
    for post in Post:
        free = [name for name, person in people.items() if stations[name] is post and person.weapons is None]
        spare = [name for name, weapon in design.weapons.items() if weapon.fired_by is post and name not in hands]
        hands.update(zip(spare, cycle(free)))
    return hands


def _weapon_findings(design: Design, people: Mapping[str, Person], stations: Mapping[str, Post]) -> Iterator[Finding]:
    taken = set()
    for name, person in people.items():
        for index, word in enumerate(person.weapons or ()):
            place, weapon = ("crew", name, "weapons", index), look_up(word, design.weapons)
            if weapon is None:
                problem = suggesting(msg("this vehicle has no weapon '{name}'", name=word), word, design.weapons)
                yield Finding(place, "unknown_weapon", problem)
            elif weapon in taken:
                yield Finding(place, "bad_crew", msg("'{weapon}' is listed twice", weapon=weapon))
            elif stations[name] is Post.PILOT and design.weapons[weapon].fired_by is not Post.PILOT:
                problem = msg("a pilot fires '{weapon}' only if it has 'fired_by: pilot'", weapon=weapon)
                yield Finding(place, "bad_crew", problem)
            taken.add(weapon)


def fortify(world: World, entity: int, sturdiness: Sturdiness) -> None:
    kind, house = world.get(entity, Feature).kind, house_of(world)
    usual = house.object if kind is Ground.OBJECT else house.building
    integrity = sturdiness.hull or usual.integrity
    armour = usual.armour if sturdiness.armour is None else sturdiness.armour
    world.put(entity, Structure(integrity, armour, marked=bool(sturdiness.hull)), Condition(integrity))
