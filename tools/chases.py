"""Chases drawn at random, with stock and made-up vehicles, for fitting and trying the computer players."""

from random import Random
from typing import Any

from game.content.catalogues import stock_designs
from game.content.scenario import Scenario
from game.rules.chase.ladders import Density, Equipment, Lane, Peril, Perk, Visibility, Weather
from tools.skirmish import loaded

FRONT = 130  # metres along, for the first quarry
MADE_UP = 0.12  # the share of vehicles
DRIVERS = ("courier", "officer", "ace", "operator", "biker")


def random_chase(random: Random) -> Scenario:
    """The road is straight, since bends change little."""
    designs: dict[str, Any] = {}
    stock = stock_designs("chase")

    def entry(along: float, number: int) -> dict[str, Any]:
        name = random.choice(list(stock))
        unit: dict[str, Any] = {"along": along, "lane": list(Lane)[number % len(Lane)]}
        if random.random() < MADE_UP:
            designs[name := f"design-{len(designs)}"] = _design(random)
        elif len(stock[name].crew or ()) == 1 and random.random() < 0.25:
            unit["crew"] = {"driver": {"like": random.choice(DRIVERS), "piloting": random.randint(3, 6)}}
        return unit | {"vehicle": name}

    hunted = random.choices((1, 2, 3, 4), (42, 44, 9, 5))[0]
    pursuers = min(4, max(1, hunted + random.choice((-1, 0, 0, 1, 1, 1, 2))))
    runners = {f"runner-{n}": entry(FRONT - 7 * n - random.randint(0, 5) * bool(n), n + 1) for n in range(hunted)}
    first = FRONT - 7 * hunted - random.choice((8, 20, 25, 30, 45, 60))
    law = {f"pursuer-{n}": entry(first - 9 * n, n) for n in range(pursuers)}
    stretches, end = _route(random)
    scenario = {
        "ruleset": "chase",
        "rounds": 60,
        "quarry": list(runners)[: 2 if random.random() < 0.12 else 1],
        "route": {"stretches": stretches},
        "map": {"size": [end + 40, 100]},
        "vehicles": designs,
        "sides": {"runners": {"units": runners}, "law": {"units": law}},
    }
    return loaded(scenario)


def _route(random: Random) -> tuple[list[dict[str, Any]], int]:
    count, length = random.randint(2, 5), random.randint(700, 2400)
    stretches = []
    for number in range(1, count + 1):
        stretch = {
            "path": [[20, 50]] * (number == 1) + [[20 + length * number // count, 50]],
            "traffic": random.choices(list(Density), (30, 42, 23, 5))[0],
            "visibility": random.choices(list(Visibility), (62, 26, 12))[0],
            "weather": random.choices(list(Weather), (75, 20, 5))[0],
            "oncoming": random.random() < 0.06,
            "obstacles": random.choices(list(Peril), (2, 1), k=random.random() < 0.2),
        }
        stretches.append(stretch)
    return stretches, 20 + length


def _design(random: Random) -> dict[str, Any]:
    gun = {
        "mount": random.choice(("fixed", "turret")),
        "damage": random.randint(4, 9),
        "range": random.choice(("short", "medium", "medium", "long")),
        "bearing": random.choice((0, 0, 0, 180)),
    }
    crew = {"driver": random.choice((*DRIVERS, "commuter"))}
    if random.random() < 0.4:
        crew["mate"] = random.choice(("gunner", "guard", "bodyguard"))
    return {
        "armour": random.randint(2, 12),
        "resistance": random.choice((1, 2, 2, 3, 4)),
        "mobility": random.randint(-2, 2),
        "top_speed": random.choices(("slow", "medium", "fast"), (1, 5, 14))[0],
        "autopilot": random.choice((0, 0, 0, 4, 8)),
        "cabin": random.choice(("closed", "closed", "open")),
        "weapons": {"gun": gun} if random.random() < 0.6 else {},
        "equipment": random.sample(list(Equipment), random.randint(0, 2)),
        "perks": random.sample(list(Perk), random.randint(0, 2)),
        "crew": crew,
    }
