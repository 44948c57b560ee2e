"""What to call something that is in the way."""

from game.text import Message, msg
from game.turns.state import setup_of
from game.world.media import Medium
from game.world.terrain import Cloud, Feature, Ground
from game.world.units import Fate, fate_of, name_of
from game.world.world import World

_UNNAMED = {
    Ground.BUILDING: msg("a building"),
    Ground.WALL: msg("a wall"),
    Ground.ROCK: msg("a rock"),
    Ground.SMOKE: msg("smoke"),
    Ground.OBJECT: msg("an obstacle"),
    Ground.SHORE: msg("the water’s edge"),
}
_OWN = {
    (Medium.WATER, Ground.SMOKE): msg("a fog bank"),
    (Medium.AIR, Ground.SMOKE): msg("a cloud"),
    (Medium.AIR, Ground.ROCK): msg("a peak"),
    (Medium.SPACE, Ground.SMOKE): msg("a nebula"),
    (Medium.SPACE, Ground.ROCK): msg("an asteroid"),
}


def describe(world: World, entity: int) -> Message | str:
    if feature := world.find(entity, Feature):
        return feature.name or _OWN.get((setup_of(world).medium, feature.kind), _UNNAMED[feature.kind])
    if world.has(entity, Cloud):
        return _UNNAMED[Ground.SMOKE]
    name = name_of(world, entity)
    return (
        name
        if fate_of(world, entity) in (None, Fate.ABANDONED, Fate.SURRENDERED)
        else msg("the wreck of {unit}", unit=name)
    )
