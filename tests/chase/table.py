"""A chase on a straight road, played with typed orders and given dice."""

import tempfile
from itertools import count
from pathlib import Path

import pytest
import yaml

from game.content.problems import BadFile
from game.content.scenario import load_scenario
from game.dice import ScriptedDice
from game.rules.chase.components import Condition, Crew, Motion
from game.rules.chase.system import RULES
from game.turns import manager
from game.turns.orders import IllegalOrder, Order
from game.turns.queries import prospect
from game.turns.state import unit_named
from game.world.units import fate_of, name_of, side_of

# The rulebook's starting numbers, so that tuning breaks no test.
HOUSE = {
    "structure": 15,
    "free_ones": 1,
    "threshold": {"light": 1, "normal": 1, "dense": 2, "very_dense": 2},
    "visibility": {"clear": 0, "poor": -1, "bad": -2},
    "weather": {"dry": 0, "rain": -1, "storm": -2},
    "pace": {"slow": 60, "medium": 120, "fast": 200},
    "bands": {"short": 20, "medium": 60, "long": 120},
    "hindrance": 1,
    "escape_round": 3,
    "resistance": {"traffic": 2, "hazard": 1, "roadblock": 3},
    "perception": 2,
    "cover": -2,
    "passenger": -2,
    "bonus": {"improved_sensors": 2, "ram_bar": 2, "tuned": 1, "nimble": 2, "stable": 2, "forewarned": 2},
}
DRIVER = {"agility": 5, "piloting": 3, "gunnery": 3, "logic": 3, "armour": 4, "health": 10}
CAR = {"armour": 6, "resistance": 2, "top_speed": "fast", "crew": {"ann": DRIVER}}
GUN = {"gun": {"damage": 7, "range": "long"}}
STRAIGHT = [[20, 100], [2020, 100]]


def car(along, speed="medium", lane="middle", *, entry=None, **design):
    return {"along": along, "speed": speed, "lane": lane, **(entry or {})}, CAR | design


def scenario(units, road=None, house=None, **keys):
    """`q` is the quarry and `e` its escort. Any other unit pursues."""
    sides = {"runners": {"units": {}}, "law": {"units": {}}}
    for name, (entry, _) in units.items():
        sides["runners" if name[0] in "qe" else "law"]["units"][name] = {"vehicle": f"{name}-car", **entry}
    return {
        "ruleset": "chase",
        "house": HOUSE | (house or {}),
        "quarry": [name for name in units if name[0] == "q"],
        "route": {"stretches": [{"name": "high road", "path": STRAIGHT, **(road or {})}]},
        "map": {"size": [2100, 600]},
        "vehicles": {f"{name}-car": design for name, (_, design) in units.items()},
        "sides": sides,
    } | keys


def loaded(data):
    with tempfile.TemporaryDirectory() as folder:
        path = Path(folder) / "test.yaml"
        path.write_text(yaml.safe_dump(data, sort_keys=False), "utf-8")
        return load_scenario(path)


def errors(data):
    with pytest.raises(BadFile) as bad:
        loaded(data)
    return [problem.code for problem in bad.value.problems]


class Loaded(ScriptedDice):
    """Initiative follows the order of the file, and each look down the road has `sees` hits."""

    def __init__(self, answers, sees, looking):
        super().__init__(answers)
        self.sees, self.looking, self.initiatives = sees, looking, count(15, -1)

    def throw(self, request):
        if request.rule == "C1":
            self.answers.insert(0, next(self.initiatives))
        elif request.rule == "C13" and self.looking:
            self.answers.insert(0, self.sees)
        return super().throw(request)


class Table:
    def __init__(self, road=None, house=None, keys=None, sees=0, **units):
        self.sees = sees
        opening = loaded(scenario(units, road, house, **(keys or {}))).opening
        self._take(manager.begin(RULES, opening, 0, Loaded([], sees, looking=True)))

    def _take(self, chapter):
        self.state, self.events = chapter.after, [event for event, _ in chapter.beats]

    def play(self, order, *answers):
        """Each answer is a roll's hits, or its faces. All must be used."""
        dice = Loaded(answers, self.sees, looking="escape" not in order)
        self._take(manager.play(RULES, self.state, Order.parse(order), dice))
        assert not dice.answers
        return self

    def coast(self):
        """Play out the round with tests that change nothing."""
        now = self.state.turn.round
        while self.state.turn.round == now and not self.state.turn.result:
            self.play(f"{self.acting} move", 1)
        return self

    def refusal(self, order):
        with pytest.raises(IllegalOrder) as refused:
            self.play(order)
        return refused.value.code

    def odds(self, order):
        order = Order.parse(order)
        found = prospect(RULES, self.state.view(side_of(self.world, self.id(order.unit))), order)
        assert found.forecast, found.refusal
        return found.forecast

    def dice(self, order):
        return self.odds(order).checks[0].roll.code.dice

    def answers(self):
        decision = self.state.turn.pending[0]
        controls = RULES.controls(self.state.view(decision.side), decision)
        assert controls.question
        return [str(choice.order) for choice in controls.actions[0].choices]

    @property
    def world(self):
        return self.state.world

    @property
    def acting(self):
        return name_of(self.world, self.state.turn.pending[0].unit)

    @property
    def winners(self):
        return self.state.turn.result and self.state.turn.result.winners

    @property
    def rolls(self):
        return [roll for event in self.events for roll in event.rolls]

    def id(self, name):
        return unit_named(self.world, name)

    def speed(self, name):
        return self.world.get(self.id(name), Motion).speed

    def along(self, name):
        return self.world.get(self.id(name), Motion).along

    def gap(self, name):
        return self.along("q") - self.along(name)

    def structure(self, name):
        return self.world.get(self.id(name), Condition).structure

    def health(self, name):
        return [member.health for member in self.world.get(self.id(name), Crew).members]

    def fate(self, name):
        return fate_of(self.world, self.id(name))
