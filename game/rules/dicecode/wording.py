"""The players' words for this system's keywords, and the checks on an order's shape."""

import re
from dataclasses import replace

from game.rules.dicecode.models import Band, Post, Size
from game.rules.dicecode.vehicle import is_vehicle, scale_of
from game.text import Message, msg
from game.turns.events import Tone, Verdict
from game.turns.orders import IllegalOrder, Order
from game.turns.state import setup_of
from game.world.geometry import Point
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

HIT = Verdict(msg("Hit"), Tone.HIT)
HALF = Verdict(msg("Half"), Tone.HALF)
MISS = Verdict(msg("Miss"), Tone.PLAIN)
PASSED = Verdict(msg("Passed"), Tone.GOOD)
FAILED = Verdict(msg("Failed"), Tone.BAD)
SHORTENED = msg("Shortened, so as not to end on another craft")

_POINT = re.compile(r"[(\[]?([+-]?\d{1,7}(?:\.\d+)?)[,;]([+-]?\d{1,7}(?:\.\d+)?)[)\]]?")
_DRIVE = ("speed", "reverse", "turn")
_SHAPES: dict[str, tuple[str, tuple[int, ...], tuple[str, ...]]] = {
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
VERBS = tuple(_SHAPES)


def usage(order: Order) -> IllegalOrder:
    return IllegalOrder("bad_order", msg("write it as: {usage}", usage=_SHAPES[order.verb][0]))


def with_points_joined(order: Order) -> Order:
    """`70, 45` is typed as two words, and stands for one."""
    if (
        len(order.args) > 1
        and order.args[-2].endswith((",", ";"))
        and _POINT.fullmatch(word := "".join(order.args[-2:]))
    ):
        return replace(order, args=(*order.args[:-2], word))
    return order


def require_shape(order: Order) -> None:
    _, lengths, keys = _SHAPES[order.verb]
    if len(order.args) not in lengths or any(key not in keys for key, _ in order.options):
        raise usage(order)


def number_in(order: Order, key: str, default: float) -> float:
    text = order.option(key)
    if text is None:
        return default
    if not re.fullmatch(r"[+−-]?\d{1,6}([.,]\d+)?°?", text):
        raise IllegalOrder("bad_order", msg("{key} should be a number, not '{text}'", key=key, text=text))
    return float(text.replace(",", ".").replace("−", "-").rstrip("°"))


def point_in(world: World, word: str) -> Point | None:
    """`x,y` in metres, as a point of the board."""
    if not (found := _POINT.fullmatch(word.replace("−", "-"))):
        return None
    return Point(float(found[1]) / scale_of(world), float(found[2]) / scale_of(world))


def at_range(world: World, target: int, face: str | None, on_board: float) -> Message:
    metres = setup_of(world).range(on_board)
    if face and is_vehicle(world, target):
        return msg("{armour} · {metres} m", armour=FACES[face], metres=metres)
    return msg("{metres} m", metres=metres)
