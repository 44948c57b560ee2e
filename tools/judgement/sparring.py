"""Scenarios to learn from: generated fights, with more kinds of force and crew than the matches have."""

from random import Random

from game.content.scenario import Scenario
from game.world.media import Medium
from tools.matches.fights import fight
from tools.matches.terrain import Spec
from tools.skirmish import ARENAS, Arena, designs_of, loaded, pairings, under_way

MISSIONS = ("fight", "fight", "hold", "escort", "escort", "hunt")
UNITS = (1, 2, 2, 2, 3, 3, 4)
MOST_UNITS, ROUNDS = 4, 18
UNEVEN, ON_FOOT = 0.3, 0.15  # shares of the scenarios
PEOPLE = ("rifleman", "rocketeer", "rocketeer", "grenadier")


def sparring(system: str, random: Random) -> Scenario:
    uneven = random.random() < UNEVEN
    spec = fight(system, random.choice(MISSIONS), MOST_UNITS if uneven else random.choice(UNITS), random)
    medium, sides = Medium(spec["map"]["medium"]), list(spec["sides"].values())
    arena = next(one for one in ARENAS.values() if (one.ruleset, one.medium) == (system, medium))
    if uneven:
        _few_against_many(arena, sides, random)
    for side in sides:
        for unit in side["units"].values():
            _vary_crew(system, unit, random)
        if (system, medium) == ("dicecode", Medium.GROUND) and len(side["units"]) > 1 and random.random() < ON_FOOT:
            name, last = side["units"].popitem()
            side["units"][name] = {"person": random.choice(PEOPLE), "at": last["at"]}
    return loaded(spec | {"rounds": ROUNDS})


def _few_against_many(arena: Arena, sides: list[Spec], random: Random) -> None:
    points = {name: design.points for name, design in designs_of(arena).items()}
    drawn = pairings(points, 0.75, 1.33, random)
    forces = random.choice([next(drawn) for _ in points])
    for side, force in zip(sides, forces, strict=True):
        side["units"] = {
            name: {**under_way(arena, design), "at": unit["at"], "heading": unit["heading"]}
            for (name, unit), design in zip(side["units"].items(), force, strict=False)
        }


def _vary_crew(system: str, unit: Spec, random: Random) -> None:
    if system == "dicecode":
        skills = {
            "piloting": random.choice(("3D+1", "4D", "4D", "5D", "5D+2")),
            "gunnery": random.choice(("3D+1", "4D", "4D", "5D")),
        }
        unit["crew"] = {name: member | skills for name, member in unit["crew"].items()}
    elif system == "throttle":
        unit["skill"] = random.choice((2, 3, 3, 3, 4))
