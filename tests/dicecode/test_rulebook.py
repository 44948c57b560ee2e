"""docs/rules/dicecode.md has every rule, and quotes the house numbers that are in force."""

import re
from pathlib import Path

import pytest
import yaml

from game.files import ASSETS

HERE = Path(__file__).parent
PAGE = " ".join((HERE.parents[1] / "docs" / "rules" / "dicecode.md").read_text("utf-8").replace("−", "-").split())
HOUSE = yaml.load((ASSETS / "rules" / "dicecode.yaml").read_text("utf-8"), yaml.BaseLoader)
RULES = [*(f"G{number}" for number in range(1, 13)), *(f"D{number}" for number in range(1, 44))]

QUOTES = [
    "{alert[alert]} if alert and {alert[surprised]} if surprised",
    "covers {metres_per_point} m ×",
    "{turn_limits[slow]}° as far as {turn_speeds[slow]}, {turn_limits[brisk]}° as far as {turn_speeds[brisk]}",
    "and {turn_limits[fast]}° beyond",
    "a stop first and goes up to {reverse}.",
    "never drops below {least_airspeed}.",
    "any way at up to {on_foot[speed]},",
    "rough {terrain[rough]}, rubble {terrain[rubble]}, dense {terrain[dense]}, hazard {terrain[hazard]}.",
    "point-blank {bands[point_blank]} m {range[point_blank]}, short {bands[short]} m {range[short]},",
    "medium {bands[medium]} m {range[medium]}, long {bands[long]} m {range[long]},",
    "extreme {bands[extreme]} m {range[extreme]}.",
    "tiny {size[tiny]}, small {size[small]}, medium {size[medium]}, large {size[large]}, huge {size[huge]};",
    "a person is {on_foot[size]}. Cover: {cover}.",
    "{slow_target[modifier]} at {slow_target[speed]} or below, {fast_target[modifier]} from {fast_target[speed]} up",
    "each adds {burst} to those after it",
    "outer zone, {outer_zone} times as wide",
    "the larger takes {ram_size_step} × scale less",
    "a collision drops you to {after_collision},",
    "rear armour each cover {end_faces}°",
    "everyone aboard takes {on_foot[wreck]},",
    "loses {crew_hit} of health and rolls at -{special_penalty}.",
    "fires at -{special_penalty} instead",
    "Handling -{special_penalty}.",
    "top speeds -{special_penalty}.",
    "Fire: {fire} × scale",
    "Short by {accident[spin]} or more is a **spin**: a skid, plus a random twist of up to {spin}°",
    "Short by {accident[crash]} or more is a **crash**",
    "{coasting} slower each round, and its evasion is {out_of_control}.",
    "the {pursuit[arc]}° behind you, on a course within {pursuit[heading]}° of yours",
    "both have {pursuit[speed]} of speed",
    "ending {pursuit[clear_by]} m clear",
    "`tight-turn` | {tight_turn[base]} | Turn up to {tight_turn[most]}° more",
    "Each full {tight_turn[step]}° of that",
    "`zigzag` | {zigzag[base]} |",
    "`barrel-roll` | {barrel_roll[base]} |",
    "`instant-180` | {instant_180[base]} |",
    "from reverse. If it fails, the control roll faces the speed {instant_180[danger]}.",
    "`short-loop` | {short_loop[base]} |",
    "about {short_loop[behind]} m behind",
    "`half-loop` | {half_loop[base]} |",
    "handling {half_loop[unrolled]}, unless `roll=yes` adds {half_loop[roll]} to",
    "`hard-brake` | {hard_brake[base]} | Go {hard_brake[move]} of the way and drop to {hard_brake[speed]}.",
    "evasion is under {hard_brake[evasion]}.",
    "`cobra` | {cobra[base]} |",
    "`wide-turn` | {wide_turn[base]} |",
    "Go {wide_turn[move]} of the way, turn {wide_turn[least]}° or more, and lose {wide_turn[slows]} of speed",
    "`360` | {full_spin[base]} |",
    "at -1D. If it fails, the control roll faces the speed {full_spin[danger]}.",
    "`crab` | {crab[base]} |",
    "lose {crab[slows]} of speed. Wheels add {crab[wheels]} to",
    "{smoke[radius]} m in radius, for {smoke[rounds]} rounds",
    "on the ground, at {on_foot[boarding_speed]} or less",
    "as slow, within {on_foot[boarding_gap]} m",
    "a building has hull {building[hull]} and armour {building[armour]},",
    "an object hull {object[hull]} and armour {object[armour]},",
    "keeps {jammed_arc}° of its arc",
]


def test_each_rule_has_one_row_which_says_where_it_comes_from():
    rows = re.findall(r"\| ([GD]\d+) \|.*?\| (?:Source|House)[^|]* \|", PAGE)
    assert rows == RULES


def test_the_departures_are_marked():
    rows = re.split(r"\| (?=[GD]\d+ \|)", PAGE)[1:]
    assert [row.split()[0] for row in rows if "is a Departure |" in row] == ["D8", "D12", "D23"]


def test_the_house_numbers_quoted_are_those_in_force():
    assert [quote for quote in (one.format(**HOUSE) for one in QUOTES) if quote not in PAGE] == []


@pytest.mark.parametrize("key", sorted(HOUSE.keys() - {"initiative_each_round"}))
def test_no_house_number_is_left_out(key):
    fields = {f"{key}[{part}]" for part in HOUSE[key]} if isinstance(HOUSE[key], dict) else {key}
    assert fields - set(re.findall(r"{(.*?)}", "".join(QUOTES))) <= {"alert[normal]"}
