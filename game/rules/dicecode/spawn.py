"""Turning a scenario's entry into a crewed vehicle, or a person on foot (D3)."""

from collections.abc import Iterator

from game.common.characters import CHARACTERS
from game.rules.dicecode.characters import faults_in, in_full
from game.rules.dicecode.components import Condition, Crew, Gun, Guns, Member, Motion, Readiness
from game.rules.dicecode.models import BASIC_SKILLS, PERSON, Character, Design, Entry, Mount, Post
from game.rules.dicecode.people import put_on_foot, sprite_for, walker_design
from game.rules.dicecode.speed import built_speeds, top_speeds
from game.rules.dicecode.vehicle import least_speed, set_speed
from game.text import msg
from game.turns.library import Library
from game.turns.orders import look_up, suggesting
from game.turns.spec import Finding
from game.world.units import name_of
from game.world.world import World


def person_design(world: World, name: str, person: Character, library: Library) -> tuple[str, Design]:
    known = library[CHARACTERS].find(person.like or "")
    figures = in_full(name, person, library)
    sprite = sprite_for(figures.sprite, armed=bool(figures.personal_weapons))
    return known[0] if known else PERSON, walker_design(world, figures.health, sprite)


def spawn(world: World, unit: int, design: Design, entry: Entry, library: Library) -> list[Finding]:
    given = {name_of(world, unit): entry.person} if entry.person else entry.crew
    characters = {name: in_full(name, one, library) for name, one in given.items()}
    members = _seated(design, characters or _skeleton_crew(design))
    world.put(unit, Readiness(entry.alert))
    findings = [
        finding._replace(place=((PERSON,) if entry.person else ("crew", name)) + finding.place)
        for name, one in characters.items()
        for finding in (*faults_in(given[name], library), *_weapon_findings(design, one))
    ]
    if entry.person:
        put_on_foot(world, unit, members[0])
    else:
        guns = tuple(Gun(name, weapon.bearing) for name, weapon in design.weapons.items())
        condition = Condition(design.hull, screen=design.screen, smoke=design.smoke)
        world.put(unit, design, Motion(), condition, Crew(members), Guns(guns))
        findings += (*_crew_findings(design, members), *_design_findings(world, design))
    set_speed(world, unit, entry.speed)
    return [*findings, *_speed_findings(world, unit, entry)]


def _skeleton_crew(design: Design) -> dict[str, Character]:
    turrets = [name for name, weapon in design.weapons.items() if weapon.mount is Mount.TURRET]
    gunners = {f"gunner{i if i > 1 else ''}": Character(weapons=(name,)) for i, name in enumerate(turrets, 1)}
    return {"pilot": Character(station=Post.PILOT), **gunners}


def _seated(design: Design, characters: dict[str, Character]) -> tuple[Member, ...]:
    """With no station given, the first drives and the rest are gunners.

    With no weapons listed, a gunner takes the turrets that nobody lists, and the pilot the fixed weapons. With no
    gunner aboard, the pilot takes the turrets too.
    """
    stations = {name: one.station or Post.GUNNER for name, one in characters.items()}
    if Post.PILOT not in stations.values():
        stations |= dict.fromkeys([n for n, one in characters.items() if not one.station][:1], Post.PILOT)
    listed = {look_up(word, design.weapons) for one in characters.values() for word in one.weapons or ()}
    at_turrets = Post.GUNNER if Post.GUNNER in stations.values() else Post.PILOT
    falls_to = {Mount.FIXED: Post.PILOT, Mount.TURRET: at_turrets}

    def weapons(name: str, one: Character) -> tuple[str, ...]:
        if one.weapons is not None:
            return tuple(dict.fromkeys(filter(None, (look_up(word, design.weapons) for word in one.weapons))))
        return tuple(
            w for w, weapon in design.weapons.items() if w not in listed and falls_to[weapon.mount] is stations[name]
        )

    return tuple(
        Member(
            name,
            stations[name],
            weapons(name, one),
            one.reflexes,
            one.piloting,
            one.gunnery,
            one.will,
            one.dodge,
            one.health,
            tuple(one.skills.items()),
            kit=tuple(Gun(weapon, 0, carried=figures) for weapon, figures in one.personal_weapons.items()),
            sprite=one.sprite,
        )
        for name, one in characters.items()
    )


def _weapon_findings(design: Design, one: Character) -> Iterator[Finding]:
    for index, word in enumerate(one.weapons or ()):
        if not look_up(word, (*design.weapons, *one.personal_weapons)):
            problem = suggesting(msg("this vehicle has no weapon '{name}'", name=word), word, design.weapons)
            yield Finding(("weapons", index), "unknown_weapon", problem)
    for name, weapon in one.personal_weapons.items():
        if look_up(name, design.weapons):
            problem = msg("the vehicle has a weapon called '{name}' too", name=name)
            yield Finding(("personal_weapons", name), "duplicate_key", problem)
        if not look_up(weapon.skill, skills := (*BASIC_SKILLS, *one.skills)):
            doubt = suggesting(
                msg("with no skill '{name}', it is rolled on 2D", name=weapon.skill), weapon.skill, skills
            )
            yield Finding(("personal_weapons", name, "skill"), "unknown_skill", doubt, warning=True)


def _crew_findings(design: Design, members: tuple[Member, ...]) -> Iterator[Finding]:
    if (pilots := sum(member.station is Post.PILOT for member in members)) != 1:
        yield Finding(("crew",), "bad_crew", msg("a vehicle needs one pilot, not {count}", count=pilots))
    if design.seats and len(members) > design.seats:
        yield Finding(("crew",), "bad_crew", msg("there are seats for only {count}", count=design.seats))
    for weapon in design.weapons:
        if not any(weapon in member.weapons for member in members):
            yield Finding(("crew",), "uncrewed_weapon", msg("nobody crews '{weapon}'", weapon=weapon), warning=True)


def _design_findings(world: World, design: Design) -> Iterator[Finding]:
    usual, maximum = built_speeds(world, design)
    if usual.mean > maximum.mean:
        doubt = msg(
            "the maximum speed, {max}, is below the combat speed, {combat}", max=str(maximum), combat=str(usual)
        )
        yield Finding(("vehicle",), "bad_value", doubt, warning=True)


def _speed_findings(world: World, unit: int, entry: Entry) -> Iterator[Finding]:
    top, least = max(top_speeds(world, unit), key=lambda code: code.mean), least_speed(world, unit)
    if entry.speed.mean > top.mean:
        problem = msg("{speed} is above the top speed, {top}", speed=str(entry.speed), top=str(top))
        yield Finding(("speed",), "too_fast", problem)
    elif "speed" in entry.model_fields_set and entry.speed.dice < least.dice:
        yield Finding(("speed",), "too_slow", msg("an aircraft keeps at least {speed}", speed=str(least)))
