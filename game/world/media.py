"""Ground, water, air and space (D4), and what each calls its terrain."""

from enum import StrEnum

from game.text import Message, msg
from game.world.terrain import Ground


class Medium(StrEnum):
    GROUND = "ground"
    WATER = "water"
    AIR = "air"
    SPACE = "space"

    @property
    def scale(self) -> int:
        """Real metres to a metre of the board.

        The world is measured on the board, so geometry and art are the same in every medium. Files, orders and what
        players read are in real metres.
        """
        return _SCALES.get(self, 1)

    @property
    def aloft(self) -> bool:
        return self in (Medium.AIR, Medium.SPACE)


class Measure(StrEnum):
    """What the lengths in a rule system's files, orders and panels count."""

    SCALED = "scaled"  # metres, of which `Medium.scale` make one of the board
    METRES = "metres"
    KILOMETRES = "kilometres"

    def scale(self, medium: Medium) -> int:
        return medium.scale if self is Measure.SCALED else 1

    def worded(self, length: float) -> Message:
        return msg("{km} km", km=length) if self is Measure.KILOMETRES else msg("{metres} m", metres=length)


_SCALES = {Medium.AIR: 10, Medium.SPACE: 100}
_USUAL = {
    Ground.ROAD: msg("road"),
    Ground.ROUGH: msg("rough ground"),
    Ground.DENSE: msg("dense scrub"),
    Ground.HAZARD: msg("hazard"),
    Ground.COVER: msg("cover"),
    Ground.SMOKE: msg("smoke"),
    Ground.BUILDING: msg("building"),
    Ground.WALL: msg("wall"),
    Ground.ROCK: msg("rock"),
    Ground.SHORE: msg("shore"),
    Ground.OBJECT: msg("object"),
    Ground.RUBBLE: msg("rubble"),
}
# A scenario may write these as kinds.
OWN_WORDS = {
    Medium.GROUND: {Ground.SHORE: msg("water")},
    Medium.WATER: {
        Ground.ROAD: msg("channel"),
        Ground.ROUGH: msg("shallows"),
        Ground.DENSE: msg("reeds"),
        Ground.HAZARD: msg("rapids"),
        Ground.COVER: msg("mist"),
        Ground.SMOKE: msg("fog"),
        Ground.WALL: msg("breakwater"),
    },
    Medium.AIR: {
        Ground.ROAD: msg("lane"),
        Ground.ROUGH: msg("turbulence"),
        Ground.DENSE: msg("squall"),
        Ground.HAZARD: msg("storm"),
        Ground.COVER: msg("haze"),
        Ground.SMOKE: msg("cloud"),
        Ground.BUILDING: msg("tower"),
        Ground.WALL: msg("ridge"),
        Ground.ROCK: msg("peak"),
    },
    Medium.SPACE: {
        Ground.ROAD: msg("lane"),
        Ground.ROUGH: msg("debris"),
        Ground.DENSE: msg("swarm"),
        Ground.HAZARD: msg("storm"),
        Ground.COVER: msg("dust"),
        Ground.SMOKE: msg("nebula"),
        Ground.BUILDING: msg("station"),
        Ground.WALL: msg("girder"),
        Ground.ROCK: msg("asteroid"),
    },
}


def terrain_name(medium: Medium, kind: Ground) -> Message:
    return OWN_WORDS[medium].get(kind, _USUAL[kind])


def ground_called(word: str) -> str:
    """The kind that a medium's own word stands for. Any other word comes back as it is."""
    return next((kind for words in OWN_WORDS.values() for kind, name in words.items() if name.id == word), word)
