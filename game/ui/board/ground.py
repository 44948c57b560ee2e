"""What the terrain under the pointer does."""

from collections.abc import Mapping

from game.text import Message, msg, tr
from game.turns.state import setup_of
from game.ui.kit.words import worded
from game.world.geometry import Point, distance
from game.world.media import terrain_name
from game.world.shapes import contains
from game.world.sweep import pieces_near
from game.world.terrain import COVERING, SOLID, TALL, Cloud, Feature, Ground
from game.world.world import World

_EFFECTS = {
    Ground.SMOKE: msg("blocks sight"),
    Ground.SHORE: msg("blocks the way"),
    Ground.OBJECT: msg("blocks the way, and gives cover"),
} | dict.fromkeys(TALL, msg("blocks the way and sight"))


def ground_at(world: World, point: Point, going: Mapping[Ground, Message]) -> str:
    """Empty on open ground."""
    if any(distance(cloud.at, point) <= cloud.radius for _, cloud in world.all(Cloud)):
        return tr("{title}: {verdict}", title=tr("Smoke"), verdict=_EFFECTS[Ground.SMOKE])
    under = [piece for piece in pieces_near(world, point, 0) if contains(piece.outline, point)]
    if not under:
        return ""
    top = max(under, key=lambda piece: (piece.kind in SOLID, piece.kind is Ground.ROAD))
    feature = world.get(top.entity, Feature)
    name = feature.name if feature.name and feature.kind is not Ground.RUBBLE else None
    title = worded(name or terrain_name(setup_of(world).medium, feature.kind))
    effect = effect_of(feature.kind, going)
    if not effect and feature.kind is Ground.ROAD:
        return ""
    return tr("{title}: {verdict}", title=title, verdict=effect or msg("no effect"))


def effect_of(kind: Ground, going: Mapping[Ground, Message]) -> Message | None:
    effect = _EFFECTS.get(kind) or going.get(kind)
    if kind in COVERING - SOLID:
        effect = msg("{effect}, and gives cover", effect=effect) if effect else msg("spoils shots that cross it")
    return effect
