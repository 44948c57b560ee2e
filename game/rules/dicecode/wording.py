"""The players' words for this system's keywords, and the checks on an order's shape."""

import re

from game.rules.dicecode.models import Band, Post, Size
from game.text import Message, msg
from game.turns.events import Tone, Verdict
from game.turns.orders import IllegalOrder, Order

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

HIT = Verdict(msg("Hit"), Tone.HIT)
HALF = Verdict(msg("Half"), Tone.HALF)
MISS = Verdict(msg("Miss"), Tone.PLAIN)
PASSED = Verdict(msg("Passed"), Tone.GOOD)
FAILED = Verdict(msg("Failed"), Tone.BAD)

_DRIVE = ("speed", "reverse", "turn")
_SHAPES: dict[str, tuple[str, tuple[int, ...], tuple[str, ...]]] = {
    "move": ("UNIT move [speed=4D | reverse=1D] [turn=-30]", (0,), _DRIVE),
    "fire": ("UNIT[.CREW] fire [WEAPON] at TARGET [shots=1]", (2, 3), ("shots",)),
    "aim": ("UNIT[.CREW] aim [WEAPON] at TARGET", (1, 2, 3), ()),
    "ram": ("UNIT ram TARGET [speed=4D]", (1,), ("speed",)),
    "manoeuvre": ("UNIT manoeuvre tight-turn|instant-180 [speed=4D] [turn=120]", (1, 2), _DRIVE),
    "regain": ("UNIT regain [control]", (0, 1), ()),
    "extinguish": ("UNIT[.CREW] extinguish", (0,), ()),
    "end": ("UNIT end", (0,), ()),
}
VERBS = tuple(_SHAPES)


def usage(order: Order) -> IllegalOrder:
    return IllegalOrder("bad_order", msg("write it as: {usage}", usage=_SHAPES[order.verb][0]))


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


def at_range(face: str, metres: float) -> Message:
    return msg("{armour} · {metres} m", armour=FACES[face], metres=round(metres))
