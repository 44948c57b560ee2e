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
PROMOTION = 1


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
        return Berth("pilot", msg("Pilot")), *(Berth(f"gunner {gun}", msg("Gunner")) for gun in guns)

    def manned(self, design: Design, crew: Mapping[str, Aboard]) -> Manning:
        usual = House.model_validate({}).skill
        cast = {one.name: dict.fromkeys(("piloting", "gunnery"), usual + PROMOTION * one.rank) for one in crew.values()}
        return Manning(self.under_way(design) | {"crew": cast}, {})

    def health_left(self, world: World, unit: int, name: str) -> int:
        """Only an explosion kills (T7)."""
        return int(all(one.got_clear is not False for one in crew_of(world, unit) if one.name == name))
