"""dicecode's units in a GM's hands."""

from collections.abc import Mapping

from game.dice import Code, Request
from game.rules.dicecode.components import Condition, Crew, Member, Motion, Readiness, Repertoire, Structure
from game.rules.dicecode.damage import ARMOURED_CLASS
from game.rules.dicecode.models import (
    BASIC_SKILLS,
    DIFFICULTIES,
    PERSON,
    UNTRAINED,
    Alert,
    Character,
    Design,
    Mount,
    Post,
)
from game.rules.dicecode.people import as_passenger
from game.rules.dicecode.vehicle import crew_of, is_on_foot
from game.rules.dicecode.wording import POSTS, SKILLS
from game.text import msg
from game.turns.state import BATTLE, State
from game.turns.steward import Aboard, Arena, Berth, Hand, Keys, Manning, Steward
from game.world.media import Medium
from game.world.units import Unit
from game.world.world import World

STANDARD_CREW = {"reflexes": "3D", "piloting": "4D", "gunnery": "4D", "will": "3D"}
PROMOTION = 2  # pips, of which three make a die


class DicecodeSteward(Steward):
    arenas = (
        Arena(Medium.GROUND, "gun-car", 30),
        Arena(Medium.WATER, "patrol-boat", 30),
        Arena(Medium.AIR, "interceptor", 30),
        Arena(Medium.SPACE, "starfighter", 30),
    )
    promotion = msg("+{points} to piloting and gunnery", points=PROMOTION)

    def set_hull(self, world: World, unit: int, points: int) -> None:
        world.change(unit, Condition, hull=points)

    def hands(self, world: World, unit: int) -> tuple[Hand, ...]:
        crew = sorted(crew_of(world, unit), key=lambda member: member.station is not Post.PILOT)
        return tuple(Hand(member.name, _skills(unit, member)) for member in crew)

    def difficulty(self, world: World) -> int:
        return DIFFICULTIES["moderate"]

    def entry_of(self, world: World, unit: int) -> Keys:
        readiness = world.find(unit, Readiness)
        keys: Keys = {"alert": readiness.alert} if readiness and readiness.alert is not Alert.NORMAL else {}
        if is_on_foot(world, unit):
            person = as_passenger(world, unit)
            figures = {"health": person.health + person.health_lost, "sprite": world.get(unit, Unit).sprite}
            return keys | {PERSON: _character(person) | figures}
        crew = {
            member.name: {"station": member.station, "weapons": member.weapons, **_character(member)}
            for member in crew_of(world, unit)
        }
        return keys | {"speed": str(world.get(unit, Motion).speed), "crew": crew}

    def sturdiness_of(self, world: World, landmark: int) -> Keys:
        design = world.get(landmark, Design)
        structure = world.get(landmark, Structure)
        hull = world.get(landmark, Condition).hull
        armoured = {"armoured": True} if structure.grade == ARMOURED_CLASS else {}
        return armoured | (
            {"hull": hull, "armour": design.armour.front} if structure.marked or hull < design.hull else {}
        )

    def setting_of(self, state: State) -> Keys:
        own = state.world.find(BATTLE, Repertoire)
        return {"manoeuvres": {name: manoeuvre.written for name, manoeuvre in own.manoeuvres}} if own else {}

    def under_way(self, design: Design) -> Keys:
        """A pilot, and a gunner for each turret, or one for them all where there is fire control."""
        turrets = [name for name, weapon in design.weapons.items() if weapon.mount is Mount.TURRET]
        posts = [turrets] if turrets and design.fire_control else [[name] for name in turrets]
        gunners = {f"gunner-{number}": STANDARD_CREW | {"weapons": post} for number, post in enumerate(posts, 1)}
        return {"speed": f"{min(3, design.speed.combat.dice)}D", "crew": {"pilot": STANDARD_CREW, **gunners}}

    def berths(self, design: Design) -> tuple[Berth, ...]:
        posts = enumerate(self.under_way(design)["crew"])
        return tuple(Berth(post, POSTS[Post.GUNNER if nth else Post.PILOT], Character().health) for nth, post in posts)

    def manned(self, design: Design, crew: Mapping[str, Aboard]) -> Manning:
        keys, people = self.under_way(design), {}
        for post, one in crew.items():
            usual, (dice, pips) = keys["crew"][post], divmod(PROMOTION * one.rank, 3)
            skills = {skill: str(Code.parse(usual[skill]) + Code(dice, pips)) for skill in ("piloting", "gunnery")}
            people[one.name] = usual | skills | {"health": one.health}
        return Manning(keys | {"crew": people}, {})

    def health_left(self, world: World, unit: int, person: Aboard) -> int:
        """They may have got out, and into another vehicle. Someone who has boarded leaves their figure behind."""
        places = [(place, one) for place, crew in world.all(Crew) for one in crew.members if one.name == person.name]
        aboard = (one.health for place, one in places if not is_on_foot(world, place))
        return next(aboard, max((world.get(place, Condition).hull for place, _ in places), default=0))


def _skills(unit: int, member: Member) -> tuple[Request, ...]:
    basic = ((SKILLS[name], getattr(member, name)) for name in BASIC_SKILLS)
    others = ((msg("{skill}", skill=name), code) for name, code in member.skills)
    return tuple(Request.plain(label, code, "D3", unit) for label, code in (*basic, *others))


def _character(member: Member) -> Keys:
    keys: Keys = {name: str(code) for name in BASIC_SKILLS if (code := getattr(member, name)) != UNTRAINED}
    kit = {gun.name: gun.carried.written for gun in member.kit if gun.carried}
    extras = {
        "skills": {name: str(code) for name, code in member.skills},
        "personal_weapons": kit,
        "sprite": member.sprite,
    }
    return keys | {"health": max(1, member.health)} | {key: value for key, value in extras.items() if value}
