"""The orders' grammar, and the words that several modules share."""

from game.common.grammar import Grammar, number_in
from game.rules.windship.models import Officer, Pace, Part
from game.rules.windship.piloting import Upshot
from game.text import msg
from game.turns.orders import IllegalOrder, Order

GRAMMAR = Grammar(
    {
        "move": ("UNIT move [pace=stopped|slow|cruise|top] [turn=DEGREES]", (0,), ("pace", "turn")),
        "manoeuvre": ("UNIT manoeuvre NAME [turn=DEGREES]", (1,), ("turn", "pace")),
        "level": ("UNIT level TARGET", (1,), ()),
        "overtake": ("UNIT overtake TARGET", (1,), ()),
        "ram": ("UNIT ram TARGET", (1,), ()),
        "board": ("UNIT board TARGET", (1,), ()),
        "fight": ("UNIT fight", (0,), ()),
        "cut": ("UNIT cut", (0,), ()),
        "fire": ("UNIT fire [WEAPON] at TARGET [part=PART] [shots=N]", (2, 3), ("part", "shots")),
        "crew": ("UNIT crew [sails=N] [guns=N] [fires=N] [repairs=N]", (0,), ("sails", "guns", "fires", "repairs")),
        "furl": ("UNIT furl", (0,), ()),
        "unfurl": ("UNIT unfurl", (0,), ()),
        "end": ("UNIT end", (0,), ()),
    },
    {"maneuver": "manoeuvre", "sail": "move"},
)

PACE_NAMES = {
    Pace.STOPPED: msg("Halt"),
    Pace.SLOW: msg("Slow"),
    Pace.CRUISE: msg("Cruise"),
    Pace.TOP: msg("Top"),
}
PARTS = {
    Part.HULL: msg("Hull"),
    Part.SAILS: msg("Sails"),
    Part.MASTS: msg("Masts"),
    Part.GENERATOR: msg("Generator"),
    Part.INTAKE: msg("Intake"),
    Part.TIMBERS: msg("Timbers"),
    Part.CREW: msg("Crew"),
}
OFFICERS = {Officer.CAPTAIN: msg("Captain"), Officer.MATE: msg("Mate"), Officer.BOSUN: msg("Bosun")}
BANDS = {
    "short": (msg("Short"), msg("Short range")),
    "medium": (msg("Medium"), msg("Medium range")),
    "long": (msg("Long"), msg("Long range")),
}
UPSHOTS = {
    Upshot.HALVED: msg("Done, over half the distance"),
    Upshot.STRAINED: msg("Done, but it strains the hull"),
    Upshot.RECOVERED: msg("Not done: it holds its course"),
    Upshot.SLOWED: msg("Not done: it drops a pace"),
    Upshot.CAPSIZED: msg("Not done: it cannot stay upright"),
    Upshot.MISHAP: msg("It is out of hand, and stops"),
}


def count_in(order: Order, key: str, default: int, least: int = 0) -> int:
    count = number_in(order, key, default)
    if count != int(count) or count < least:
        raise IllegalOrder("bad_order", msg("{key} should be a whole number from {least} up", key=key, least=least))
    return int(count)
