"""The words of orders, and what players read for each fixed word."""

from collections.abc import Iterable
from functools import reduce

from game.common.grammar import Grammar
from game.rules.chase.ladders import Band, Density, Equipment, Lane, Peril, Perk, Speed, Visibility, Weather
from game.text import Message, msg

GRAMMAR = Grammar(
    {
        "move": ("UNIT move [lane=left|middle|right]", (0,), ("lane",)),
        "ram": ("UNIT ram TARGET", (1,), ()),
        "force": ("UNIT force TARGET", (1,), ()),
        "escape": ("UNIT escape", (0,), ()),
        "stop": ("UNIT stop", (0,), ()),
        "fire": ("UNIT[.CREW] fire WEAPON at TARGET [aim=CREW]", (3,), ("aim",)),
        "spend": (
            "UNIT spend [speed=SPEED] [close=UNIT|open=UNIT] [avoid=yes|no]",
            (0,),
            ("speed", "close", "open", "avoid"),
        ),
        "take": ("UNIT take STRETCH", (1,), ()),
        "end": ("UNIT end", (0,), ()),
    },
    {"drive": "move", "obstruct": "ram"},
)

# These go inside sentences.
SPEEDS = {
    Speed.STOPPED: msg("a standstill"),
    Speed.SLOW: msg("low speed"),
    Speed.MEDIUM: msg("medium speed"),
    Speed.FAST: msg("high speed"),
}
BANDS = {
    Band.SHORT: msg("short distance"),
    Band.MEDIUM: msg("medium distance"),
    Band.LONG: msg("long distance"),
    Band.BEYOND: msg("out of touch"),
}
LANES = {Lane.LEFT: msg("left lane"), Lane.MIDDLE: msg("middle lane"), Lane.RIGHT: msg("right lane")}
PERILS = {Peril.HAZARD: msg("a road hazard"), Peril.ROADBLOCK: msg("a roadblock")}

# These stand alone.
PACES = {
    Speed.STOPPED: msg("Standstill"),
    Speed.SLOW: msg("Slow"),
    Speed.MEDIUM: msg("Medium"),
    Speed.FAST: msg("Fast"),
}
STEPS = {1: msg("Accelerate"), 0: msg("Hold speed"), -1: msg("Brake")}
REACHES = {Band.SHORT: msg("Short"), Band.MEDIUM: msg("Medium"), Band.LONG: msg("Long")}
SIGNS = {Peril.HAZARD: msg("Road hazard"), Peril.ROADBLOCK: msg("Roadblock")}
DENSITIES = {
    Density.LIGHT: msg("Light traffic"),
    Density.NORMAL: msg("Normal traffic"),
    Density.DENSE: msg("Dense traffic"),
    Density.VERY_DENSE: msg("Very dense traffic"),
}
VISIBILITIES = {
    Visibility.CLEAR: msg("Good visibility"),
    Visibility.POOR: msg("Poor visibility"),
    Visibility.BAD: msg("Bad visibility"),
}
WEATHERS = {Weather.DRY: msg("Dry road"), Weather.RAIN: msg("Rain"), Weather.STORM: msg("Rainstorm")}
FITTINGS: dict[Equipment | Perk, Message] = {
    Equipment.SENSORS: msg("Basic sensors"),
    Equipment.IMPROVED_SENSORS: msg("Improved sensors"),
    Equipment.NIGHT_VISION: msg("Night vision"),
    Equipment.SCANNER: msg("Radio scanner"),
    Equipment.RAM_BAR: msg("Ram bar"),
    Perk.TUNED: msg("Tuned engine"),
    Perk.NIMBLE: msg("Nimble"),
    Perk.STABLE: msg("Stable"),
    Perk.ALL_WEATHER: msg("All-weather"),
}


def speed_change(before: Speed, after: Speed) -> Message:
    if after is before:
        return msg("Stay at {speed}", speed=SPEEDS[after])
    if after.rank > before.rank:
        return msg("Accelerate to {speed}", speed=SPEEDS[after])
    return msg("Brake to {speed}", speed=SPEEDS[after])


def net_hits(count: int) -> Message:
    if count < 1:
        return msg("No net hit")
    return msg("1 net hit") if count == 1 else msg("{count} net hits", count=count)


def dice_count(count: int) -> Message:
    return msg("1 die") if count == 1 else msg("{count} dice", count=count)


def joined(parts: Iterable[Message]) -> Message:
    return reduce(lambda first, second: msg("{first}; {second}", first=first, second=second), parts)
