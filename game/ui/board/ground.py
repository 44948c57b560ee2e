"""What the terrain under the pointer does."""

from game.text import msg, tr
from game.ui.kit.words import worded
from game.world.geometry import Point
from game.world.shapes import contains
from game.world.sweep import pieces_near
from game.world.terrain import SOLID, Feature, Ground
from game.world.world import World

_KINDS = {
    Ground.ROAD: (msg("Road"), msg("easy going")),
    Ground.ROUGH: (msg("Rough ground"), msg("harder to drive")),
    Ground.DENSE: (msg("Dense scrub"), msg("much harder to drive, and gives cover")),
    Ground.HAZARD: (msg("Hazard"), msg("very hard to drive")),
    Ground.COVER: (msg("Cover"), msg("spoils shots that cross it")),
    Ground.SMOKE: (msg("Smoke"), msg("blocks sight")),
    Ground.BUILDING: (msg("Building"), msg("blocks the way and sight")),
    Ground.WALL: (msg("Wall"), msg("blocks the way and sight")),
    Ground.ROCK: (msg("Rock"), msg("blocks the way and sight")),
}


def ground_at(world: World, point: Point) -> str:
    """Empty on open ground."""
    under = [piece for piece in pieces_near(world, point, 0) if contains(piece.outline, point)]
    if not under:
        return ""
    top = max(under, key=lambda piece: (piece.kind in SOLID, piece.kind is Ground.ROAD))
    feature = world.get(top.entity, Feature)
    kind, effect = _KINDS[feature.kind]
    return tr("{title}: {verdict}", title=worded(feature.name) or kind, verdict=effect)
