"""throttle's units in a GM's hands."""

from collections.abc import Mapping

from game.rules.throttle.danger import Danger
from game.rules.throttle.house import House, house_of
from game.rules.throttle.models import Design, Post
from game.rules.throttle.skills import skill_roll
from game.rules.throttle.vehicle import Condition, Member, Motion, Structure, crew_of, guns_of
from game.text import msg
from game.turns.state import BATTLE, State
from game.turns.steward import Aboard, Arena, Berth, Hand, Keys, Manning, Steward
from game.world.media import Medium
from game.world.world import World

SKILLS = {
    "reflexes": msg("Reflexes"),
    "piloting": msg("Piloting"),
    "gunnery": msg("Gunnery"),
    "athletics": msg("Athletics"),
}
PROMOTION, TRAINED = 1, ("piloting", "gunnery")
HEALTH = 2  # between battles, someone is either fit or has one wound


class ThrottleSteward(Steward):
    arenas = (Arena(Medium.GROUND, "half-track", 24, (280, 200)),)
    promotion = msg("+{points} to piloting and gunnery", points=PROMOTION)

    def set_hull(self, world: World, unit: int, points: int) -> None:
        world.change(unit, Condition, integrity=points)

    def hands(self, world: World, unit: int) -> tuple[Hand, ...]:
        def hand(member: Member) -> Hand:
            rolls = (skill_roll(label, getattr(member, key), "T1", unit=unit) for key, label in SKILLS.items())
            return Hand(member.name, tuple(rolls))

        return tuple(map(hand, sorted(crew_of(world, unit), key=lambda member: member.station is not Post.PILOT)))

    def difficulty(self, world: World) -> int:
        return house_of(world).difficulty.other

    def entry_of(self, world: World, unit: int) -> Keys:
        def person(member: Member) -> Keys:
            weapons = [gun.name for gun in guns_of(world, unit) if gun.crewed_by == member.name]
            return {"station": member.station, "weapons": weapons} | {key: getattr(member, key) for key in SKILLS}

        return {
            "speed": world.get(unit, Motion).factor,
            "crew": {one.name: person(one) for one in crew_of(world, unit)},
        }

    def sturdiness_of(self, world: World, landmark: int) -> Keys:
        structure, left = world.get(landmark, Structure), world.get(landmark, Condition).integrity
        return {"armour": structure.armour} | ({"hull": left} if structure.marked or left < structure.integrity else {})

    def setting_of(self, state: State) -> Keys:
        danger = state.world.get(BATTLE, Danger)
        zones = {spot.name: spot.modifier for spot in danger.spots}
        return {"danger": {"everywhere": danger.everywhere, "zones": zones}} if danger != Danger() else {}

    def under_way(self, design: Design) -> Keys:
        return {"speed": 1}

    def berths(self, design: Design) -> tuple[Berth, ...]:
        guns = (name for name, weapon in design.weapons.items() if weapon.fired_by is Post.GUNNER)
        gunners = (Berth(f"gunner {gun}", msg("Gunner"), HEALTH) for gun in guns)
        return Berth("pilot", msg("Pilot"), HEALTH), *gunners

    def manned(self, design: Design, crew: Mapping[str, Aboard]) -> Manning:
        """An old wound weighs on the same rolls as a fresh one (T10)."""
        house, cast = House.model_validate({}), {}
        for one in crew.values():
            usual = house.skill - house.wound * (HEALTH - one.health)
            cast[one.name] = dict.fromkeys(SKILLS, usual) | dict.fromkeys(TRAINED, usual + PROMOTION * one.rank)
        return Manning(self.under_way(design) | {"crew": cast}, {})

    def health_left(self, world: World, unit: int, person: Aboard) -> int:
        """Only an explosion kills (T7)."""
        member = next(one for one in crew_of(world, unit) if one.name == person.name)
        return 0 if member.got_clear is False else max(1, person.health - member.wounds)
