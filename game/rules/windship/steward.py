"""windship's vessels in a GM's hands."""

from collections.abc import Mapping
from random import Random

from game.dice import Request
from game.rules.windship.components import Activation, Battery, Condition, Crew, Helm, Structure
from game.rules.windship.damage import slacken
from game.rules.windship.grades import roll, skill
from game.rules.windship.house import house_of
from game.rules.windship.models import Design, Pace
from game.rules.windship.vessel import design_of, names_aboard, thrower
from game.rules.windship.weather import Almanac, Sky, sky_of
from game.text import msg
from game.turns.state import State
from game.turns.steward import Aboard, Arena, Berth, Hand, Keys, Manning, Steward
from game.world.media import Medium
from game.world.world import World

SKILLS = {
    "pilot": msg("Pilot"),
    "gunner": msg("Gunner"),
    "captain": msg("Captain"),
    "mate": msg("Mate"),
    "lookout": msg("Lookout"),
    "carpenter": msg("Carpenter"),
    "engineer": msg("Engineer"),
    "athletics": msg("Athletics"),
    "melee": msg("Melee"),
}
PROMOTION = 2
HANDS = "hands"


class WindshipSteward(Steward):
    arenas = (
        Arena(Medium.WATER, "sloop", 32, (480, 380), 40),
        Arena(Medium.AIR, "sky-skiff", 32, (480, 380), 40),
        Arena(Medium.GROUND, "sand-yacht", 32, (480, 380), 40),
    )
    promotion = msg("+{points} to piloting and gunnery", points=PROMOTION)

    def set_hull(self, world: World, unit: int, points: int) -> None:
        """A fire's toll on the greatest hull (W10) is forgiven as far as it must be."""
        burnt = min(world.get(unit, Condition).burnt, design_of(world, unit).hull - points)
        world.change(unit, Condition, hull=points, burnt=burnt)
        slacken(world, unit)

    def refit(self, world: World, unit: int) -> None:
        count = len(design_of(world, unit).pieces)
        world.put(unit, Battery(tuple(piece for piece in world.get(unit, Battery).empty if piece < count)))
        if turn := world.find(unit, Activation):
            world.change(unit, Activation, fired=tuple(piece for piece in turn.fired if piece < count))

    def hands(self, world: World, unit: int) -> tuple[Hand, ...]:
        rolls: dict[str, list[Request]] = {}
        for key, label in SKILLS.items():
            test = roll(world, unit, label, "W1", skill(label, getattr(design_of(world, unit).skills, key)))
            rolls.setdefault(thrower(world, unit, key).who, []).append(test.request)
        return tuple(Hand(name, tuple(skills)) for name, skills in rolls.items())

    def difficulty(self, world: World) -> int:
        """A partial success (W1)."""
        return house_of(world).results.partial

    def entry_of(self, world: World, unit: int) -> Keys:
        helm, crew = world.get(unit, Helm), world.get(unit, Crew)
        way: Keys = {"moored": True} if helm.moored and helm.pace is Pace.STOPPED else {"pace": helm.pace}
        names = names_aboard(world, unit)
        skills = {post: getattr(design_of(world, unit).skills, post) for post in names}
        return way | {
            "hands": max(1, crew.hands),
            "officers": crew.officers,
            "crew": names or None,
            "skills": skills or None,
        }

    def posts(self, design: Design) -> tuple[str, ...]:
        return tuple(SKILLS)

    def characters_of(self, world: World, unit: int) -> dict[str, Keys]:
        names, skills = names_aboard(world, unit), design_of(world, unit).skills
        return {name: {post: getattr(skills, post) for post in names if names[post] == name} for name in names.values()}

    def sturdiness_of(self, world: World, landmark: int) -> Keys:
        one = world.get(landmark, Structure)
        return {"hull": one.hull, "armour": one.protection} if one.marked or one.hull < one.full else {}

    def setting_of(self, state: State) -> Keys:
        keys, gone = _keys_of(sky_of(state.world)), max(0, state.turn.round - 1)
        changes: list[Keys] = []
        for sky in (sky for _, almanac in state.world.all(Almanac) for sky in almanac.skies):
            before = {key: value for key, value in (changes or [keys])[-1].items() if key != "round"}
            if sky.since - gone > 1 and _keys_of(sky) != before:
                changes.append({"round": sky.since - gone, **_keys_of(sky)})
        return keys | ({"changes": changes} if changes else {})

    def berths(self, design: Design) -> tuple[Berth, ...]:
        named = (Berth(post, SKILLS[post]) for post in ("pilot", "gunner"))
        return *named, Berth(HANDS, msg("Hands"), design.complement, named=False)

    def manned(self, design: Design, crew: Mapping[str, Aboard]) -> Manning:
        named = {post: one for post, one in crew.items() if post != HANDS}
        cast = {one.name: {post: getattr(design.skills, post) + PROMOTION * one.rank} for post, one in named.items()}
        return Manning({HANDS: crew[HANDS].health, "crew": {post: one.name for post, one in named.items()}}, cast)

    def health_left(self, world: World, unit: int, person: Aboard) -> int:
        """Those with names are the last to fall."""
        hands = world.get(unit, Crew).hands * super().health_left(world, unit, person)
        return min(1, hands) if person.name else hands

    def stage(self, scenario: Keys, random: Random, runners: str | None) -> Keys:
        """The wind is abeam of both lines, so that neither starts with the weather gauge."""
        return scenario | {"wind": random.choice(("north", "south"))}


def _keys_of(sky: Sky) -> Keys:
    return {"wind": sky.wind, "gusts": sky.gusts, "light": sky.light, "weather": sky.weather}
