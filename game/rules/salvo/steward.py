"""salvo's ships in a GM's hands."""

import math
from collections.abc import Mapping

from game.dice import Code, Modifier, Request
from game.rules.salvo.house import House, house_of
from game.rules.salvo.models import PILOT, Design
from game.rules.salvo.scores import D100
from game.rules.salvo.ships import AT_REST, Hull, Ship, name_at, names_aboard
from game.text import Message, msg
from game.turns.steward import Aboard, Arena, Berth, Hand, Keys, Manning, Steward
from game.world.geometry import heading_to
from game.world.media import Medium
from game.world.world import World

PROMOTION = 8


class SalvoSteward(Steward):
    arenas = (Arena(Medium.SPACE, "beam-cutter", 25, (360, 260), 26),)
    promotion = msg("+{points} to piloting and gunnery", points=PROMOTION)

    def set_hull(self, world: World, unit: int, points: int) -> None:
        world.change(unit, Hull, points=points)

    def hands(self, world: World, unit: int) -> tuple[Hand, ...]:
        def hand(station: str, label: Message, skill: int) -> Hand:
            roll = Request(label, "S3", (D100, Modifier(label, Code(pips=skill), "S3")), unit)
            return Hand(name_at(world, unit, station), (roll,))

        if not (ship := world.find(unit, Ship)):
            return ()
        gunners = (hand(gun.name, msg("Weapon systems"), gun.gunner) for gun in ship.guns if gun.gunner is not None)
        return hand(PILOT, msg("Piloting"), ship.piloting), *gunners

    def difficulty(self, world: World) -> int:
        """What beats a ship that holds steady (S4)."""
        return house_of(world).steady_score + 1

    def entry_of(self, world: World, unit: int) -> Keys:
        ship = world.get(unit, Ship)
        return {
            "speed": math.hypot(*ship.velocity),
            "course": heading_to(AT_REST, ship.velocity),
            "piloting": ship.piloting,
            "gunners": {gun.name: gun.gunner for gun in ship.guns if gun.gunner is not None},
            "crew": names_aboard(world, unit) or None,
        }

    def posts(self, design: Design) -> tuple[str, ...]:
        return PILOT, *(name for name, weapon in design.weapons.items() if weapon.is_turret)

    def characters_of(self, world: World, unit: int) -> dict[str, Keys]:
        entry, characters = self.entry_of(world, unit), dict[str, Keys]()
        for post, name in names_aboard(world, unit).items():
            skill = {"piloting": entry["piloting"]} if post == PILOT else {"gunnery": entry["gunners"].get(post)}
            characters[name] = characters.get(name, {}) | skill
        return characters

    def sturdiness_of(self, world: World, landmark: int) -> Keys:
        hull = world.get(landmark, Hull)
        return {"hull": hull.points, "armour": hull.armour}

    def under_way(self, design: Design) -> Keys:
        return {"speed": 10}

    def berths(self, design: Design) -> tuple[Berth, ...]:
        return tuple(Berth(post, msg("Pilot") if post == PILOT else msg("Gunner")) for post in self.posts(design))

    def manned(self, design: Design, crew: Mapping[str, Aboard]) -> Manning:
        usual = House.model_validate({}).skill
        cast = {one.name: dict.fromkeys(("piloting", "gunnery"), usual + PROMOTION * one.rank) for one in crew.values()}
        return Manning(self.under_way(design) | {"crew": {post: one.name for post, one in crew.items()}}, cast)
