"""A duel of stock designs in each rule system, in which alpha has a shot at bravo."""

import json

from game.battle.match import Match, Seat
from game.content.keys import with_value
from game.content.scenario import load_scenario

DUELS = {
    "dicecode": (
        {"vehicle": "gun-car", "at": [90, 80], "heading": 90, "speed": "1D"},
        {"at": [115, 80], "heading": 270},
    ),
    "throttle": ({"vehicle": "half-track", "at": [90, 80], "heading": 90}, {"at": [115, 80], "heading": 270}),
    "salvo": ({"vehicle": "beam-cutter", "at": [90, 80], "heading": 90}, {"at": [115, 80], "heading": 270}),
    "windship": ({"vehicle": "sloop", "at": [90, 80], "heading": 0}, {"at": [125, 80], "heading": 0}),
    "chase": ({"vehicle": "pickup", "along": 60, "lane": "middle"}, {"along": 45}),
}


def duel_in(ruleset, **changes):
    """Each change is a path of keys, with `__` between them."""
    alpha, bravo = DUELS[ruleset]
    data = {
        "ruleset": ruleset,
        "sides": {"blue": {"units": {"alpha": alpha}}, "red": {"units": {"bravo": alpha | bravo}}},
    }
    for path, value in changes.items():
        path = path.replace("alpha", "sides__blue__units__alpha", path.startswith("alpha"))
        path = path.replace("bravo", "sides__red__units__bravo", path.startswith("bravo"))
        data = with_value(data, tuple(path.split("__")), value)
    return data


def written(folder, data, name="scenario.yaml"):
    (path := folder / name).write_text(json.dumps(data), "utf-8")
    return path


def match_of(folder, data, control="human", seed=1):
    scenario = load_scenario(written(folder, data))
    return Match(scenario.opening, dict.fromkeys(scenario.sides, Seat(control)), seed)
