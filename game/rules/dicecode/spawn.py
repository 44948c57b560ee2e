"""Turning a scenario's entry into a crewed vehicle (D3)."""

from collections.abc import Iterator

from game.rules.dicecode.components import Condition, Crew, Gun, Guns, Member, Motion, Readiness
from game.rules.dicecode.models import Character, Design, Entry, Mount, Post
from game.text import msg
from game.turns.orders import look_up, suggesting
from game.turns.spec import Finding
from game.world.world import World


def spawn(world: World, unit: int, design: Design, entry: Entry) -> list[Finding]:
    characters = entry.crew or _skeleton_crew(design)
    members = _seated(design, characters)
    guns = tuple(Gun(name, weapon.bearing) for name, weapon in design.weapons.items())
    world.put(
        unit, design, Motion(entry.speed), Condition(design.hull), Crew(members), Guns(guns), Readiness(entry.alert)
    )
    return list(_findings(design, entry, members))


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
        )
        for name, one in characters.items()
    )


def _findings(design: Design, entry: Entry, members: tuple[Member, ...]) -> Iterator[Finding]:
    if (pilots := sum(member.station is Post.PILOT for member in members)) != 1:
        yield Finding(("crew",), "bad_crew", msg("a vehicle needs one pilot, not {count}", count=pilots))
    for name, character in entry.crew.items():
        for index, word in enumerate(character.weapons or ()):
            if not look_up(word, design.weapons):
                problem = suggesting(msg("this vehicle has no weapon '{name}'", name=word), word, design.weapons)
                yield Finding(("crew", name, "weapons", index), "unknown_weapon", problem)
        for skill in ("reflexes", "piloting", "gunnery", "will", "dodge"):
            if (code := getattr(character, skill)) and not code.dice:
                doubt = msg("{pips} is a flat number; for dice write {pips}D", pips=code.pips)
                yield Finding(("crew", name, skill), "no_dice", doubt, warning=True)
    for weapon in design.weapons:
        if not any(weapon in member.weapons for member in members):
            yield Finding(("crew",), "uncrewed_weapon", msg("nobody crews '{weapon}'", weapon=weapon), warning=True)
    top = max(design.speed.combat, design.speed.max or design.speed.combat, key=lambda code: code.mean)
    if entry.speed.mean > top.mean:
        problem = msg("{speed} is above the top speed, {top}", speed=str(entry.speed), top=str(top))
        yield Finding(("speed",), "too_fast", problem)
