"""The players' words for this system's keywords, and the shape of each order."""

from game.common.grammar import Grammar, Shape
from game.rules.dicecode.models import Band, Post, Size
from game.rules.dicecode.vehicle import is_vehicle
from game.text import Message, msg
from game.turns.state import setup_of
from game.world.media import Medium
from game.world.world import World

BANDS = {
    Band.POINT_BLANK: msg("Point-blank"),
    Band.SHORT: msg("Short"),
    Band.MEDIUM: msg("Medium"),
    Band.LONG: msg("Long"),
    Band.EXTREME: msg("Extreme"),
}
RANGES = {
    Band.POINT_BLANK: msg("Point-blank range"),
    Band.SHORT: msg("Short range"),
    Band.MEDIUM: msg("Medium range"),
    Band.LONG: msg("Long range"),
    Band.EXTREME: msg("Extreme range"),
}
SIZES = {
    Size.TINY: msg("Tiny target"),
    Size.SMALL: msg("Small target"),
    Size.MEDIUM: msg("Medium target"),
    Size.LARGE: msg("Large target"),
    Size.HUGE: msg("Huge target"),
}
FACES = {"front": msg("Front armour"), "side": msg("Side armour"), "rear": msg("Rear armour")}
POSTS = {Post.PILOT: msg("Pilot"), Post.GUNNER: msg("Gunner"), Post.PASSENGER: msg("Passenger")}
SKILLS = {
    "reflexes": msg("Reflexes"),
    "piloting": msg("Piloting"),
    "gunnery": msg("Gunnery"),
    "will": msg("Will"),
    "dodge": msg("Dodge"),
}
DRIVING = {Medium.GROUND: msg("Drive"), Medium.WATER: msg("Sail"), Medium.AIR: msg("Fly"), Medium.SPACE: msg("Fly")}


_DRIVE = ("speed", "reverse", "turn")
_SHAPES: dict[str, Shape] = {
    "move": ("UNIT move [speed=4D | reverse=1D] [turn=-30] | PERSON move to X,Y", (0, 2), _DRIVE),
    "fire": ("UNIT[.CREW] fire [WEAPON|all] at TARGET|X,Y [shots=1]", (2, 3), ("shots",)),
    "snap": ("UNIT[.CREW] snap [WEAPON] at TARGET [second=TARGET]", (2, 3), ("second",)),
    "aim": ("UNIT[.CREW] aim [WEAPON] at TARGET", (1, 2, 3), ()),
    "ram": ("UNIT ram TARGET [speed=4D]", (1,), ("speed",)),
    "manoeuvre": (
        "UNIT manoeuvre NAME [speed=4D] [turn=120] [roll=yes] [side=left]",
        (1, 2, 3),
        (*_DRIVE, "roll", "side"),
    ),
    "about": ("UNIT about", (0,), ()),
    "regain": ("UNIT regain [control]", (0, 1), ()),
    "extinguish": ("UNIT[.CREW] extinguish", (0,), ()),
    "smoke": ("UNIT[.CREW] smoke", (0,), ()),
    "warn": ("UNIT[.CREW] warn FRIEND", (1,), ()),
    "swap": ("UNIT[.CREW] swap CREW|WEAPON|pilot|passenger", (1,), ()),
    "leave": ("UNIT[.CREW] leave", (0,), ()),
    "board": ("PERSON board VEHICLE", (1,), ()),
    "end": ("UNIT end", (0,), ()),
}
GRAMMAR = Grammar(_SHAPES, {"maneuver": "manoeuvre"})


def at_range(world: World, target: int, face: str | None, on_board: float) -> Message:
    metres = setup_of(world).range(on_board)
    if face and is_vehicle(world, target):
        return msg("{armour} · {metres} m", armour=FACES[face], metres=metres)
    return msg("{metres} m", metres=metres)
