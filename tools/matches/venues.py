"""Where battles are fought: a stock scenario or a file, or a kind of generated one."""

from functools import cache
from random import Random
from typing import NamedTuple

from game.content.scenario import Scenario, load_scenario
from game.content.stock import stock_of
from tools.matches import fights, mazes, pursuits
from tools.matches.terrain import Spec
from tools.skirmish import loaded

STEERING = ("dicecode", "throttle", "windship", "salvo")
SYSTEMS = (*STEERING, "chase")
USUAL_UNITS = (2, 4)
MOST_UNITS = 20


class Venue(NamedTuple):
    """If it is `generated`, its name is a mission or a maze, and each number gives another scenario."""

    system: str
    name: str
    generated: bool = False
    units: int = 0  # on each side; with none, a few

    def spec(self, seed: int, number: int) -> Spec:
        """A generated scenario, as it would be written in a file."""
        random = Random(f"scenario {self.system} {self.name} {self.units} {seed} {number}")
        if self.name in mazes.MAZES:
            return mazes.maze(self.system, self.name, random)
        units = self.units or random.randint(*USUAL_UNITS)
        if self.system == "chase":
            return pursuits.pursuit(self.name, units, random)
        return fights.fight(self.system, self.name, units, random)

    def scenario(self, seed: int, number: int) -> Scenario:
        return loaded(self.spec(seed, number)) if self.generated else _from_file(self.name)


_from_file = cache(load_scenario)


def stock(system: str) -> list[Venue]:
    return [Venue(system, name) for name in stock_of(system)]


def named(name: str) -> Venue:
    """A stock scenario or a file. Raises `BadFile`."""
    return Venue(_from_file(name).ruleset, name)


def generated(system: str, units: int = 0) -> list[Venue]:
    return [Venue(system, mission, True, units) for mission in (pursuits if system == "chase" else fights).MISSIONS]


def journeys(system: str) -> list[Venue]:
    return [Venue(system, kind, True) for kind in mazes.MAZES]
