"""A small battle with scripted dice. It sets every house number itself, so that tuning breaks no test."""

from dataclasses import replace

import pytest

from game.battle.log import log_lines
from game.content.catalogues import model_for
from game.content.scenario import set_up
from game.dice import ScriptedDice
from game.rules.throttle.system import RULES
from game.rules.throttle.vehicle import Condition, Motion
from game.turns import manager
from game.turns.library import Library, Shelf
from game.turns.orders import IllegalOrder, Order
from game.turns.queries import prospect
from game.turns.state import State, target_named
from game.world.units import fate_of, name_of, pose_of, side_of

HOUSE = {
    "difficulty": {"shot": 8, "other": 6},
    "skill": 3,
    "ram": {"extra": 0},
    "boost": {"uses": 1, "steps": 2},
    "smoke": {"uses": 2, "radius": 10, "rounds": 2},
    "brace": {"armour": 3},
    "repair": {"uses": 2, "dice": "1d10"},
    "pilot_actions": 2,
    "reverse": True,
    "speeds": {"low": 1, "high": 3},
    "turns": {"slight": 15, "sharp": 45, "limit": 90},
    "control_margin": 4,
    "bands": {"short": 30, "medium": 70, "long": 120},
    "range": {"short": 0, "medium": 1, "long": 3},
    "shot": {"fast": 1, "cover": 1, "sights": 1},
    "unsteady": {"rough": 1, "rubble": 1, "dense": 2, "hazard": 2},
    "limp": 1,
    "veer": 45,
    "impact_dice": 1,
    "wound": 2,
    "building": {"integrity": 40, "armour": 5},
    "object": {"integrity": 10, "armour": 2},
}
GUN = {"mount": "turret", "damage": "2d10"}
TANK = {
    "footprint": [6, 3],
    "base_speed": 10,
    "integrity": 22,
    "armour": 4,
    "weapons": {"gun": GUN},
    "actions": ["ram", "boost", "smoke", "brace", "repair"],
}
# `a` faces `b` across 60 m. `c` is far off, and keeps red standing when `b` is out.
UNITS = {
    "a": ("blue", {"at": [100, 100], "heading": 90}),
    "b": ("red", {"at": [160, 100], "heading": 270}),
    "c": ("red", {"at": [380, 280]}),
}


def box(kind, left, top, right, bottom, **more):
    return {"kind": kind, "polygon": [[left, top], [right, top], [right, bottom], [left, bottom]], **more}


class Table:
    """Each unit's keyword holds its entry's keys, and under `design` its vehicle's. They play in the order a, b, c."""

    def __init__(self, *terrain, initiative=(10, 6, 2), house=(), zones=(), objectives=(), **keys):
        sides, vehicles = {"blue": {"units": {}, "objectives": list(objectives)}}, {}
        for name, (side, usual) in UNITS.items():
            entry = {"vehicle": name} | usual | keys.pop(name, {})
            vehicles[name] = TANK | entry.pop("design", {})
            sides.setdefault(entry.pop("side", side), {"units": {}})["units"][name] = entry
        area = {"size": [400, 300], "terrain": list(terrain), "zones": dict(zones), "medium": keys.pop("medium", None)}
        scenario = {"house": HOUSE | dict(house), "map": area, "vehicles": vehicles, "sides": sides, **keys}
        spec = model_for("throttle", "scenario").model_validate(scenario)
        world, findings = set_up("throttle", "Test", spec, Library(vehicles=Shelf(spec.vehicles)))
        assert not findings
        self._run(lambda dice: manager.begin(RULES, State(world), 0, dice), initiative)

    def _run(self, play, faces):
        dice = ScriptedDice(face if isinstance(face, tuple) else (face,) for face in faces)
        chapter = play(dice)
        assert not dice.answers, "dice were left over"
        self.state, self.beats = chapter.after, chapter.beats
        return self

    def play(self, order, *faces):
        """With the faces of each roll that it leads to."""
        return self._run(lambda dice: manager.play(RULES, self.state, Order.parse(order), dice), faces)

    def end(self, *units):
        for unit in units:
            self.play(f"{unit} end")
        return self

    def refusal(self, order):
        with pytest.raises(IllegalOrder) as refused:
            self.play(order)
        return refused.value.code

    def prospect(self, text):
        order = Order.parse(text)
        return prospect(RULES, self.state.view(side_of(self.world, self.id(order.unit))), order)

    def odds(self, order):
        return self.prospect(order).forecast

    def difficulty(self, order):
        return self.odds(order).checks[0].against.code.pips

    def set(self, unit, kind=Condition, **fields):
        world = self.world.copy()
        world.change(self.id(unit), kind, **fields)
        self.state = replace(self.state, world=world)
        return self

    @property
    def world(self):
        return self.state.world

    @property
    def acting(self):
        return name_of(self.world, self.state.turn.pending[0].unit)

    @property
    def events(self):
        return [beat.event for beat in self.beats]

    @property
    def rolls(self):
        return [roll for event in self.events for roll in event.rolls]

    @property
    def log(self):
        return "\n".join(log_lines(self.beats, None))

    @property
    def controls(self):
        decision = self.state.turn.pending[0]
        return RULES.controls(self.state.view(decision.side), decision)

    def id(self, name):
        return target_named(self.world, name)

    def get(self, unit, kind=Condition):
        return self.world.get(self.id(unit), kind)

    def integrity(self, unit):
        return self.get(unit).integrity

    def factor(self, unit):
        return self.get(unit, Motion).factor

    def pose(self, unit):
        return tuple(round(figure, 3) for figure in pose_of(self.world, self.id(unit)))

    def fate(self, unit):
        return fate_of(self.world, self.id(unit))

    def states(self, unit):
        return [str(state.label) for state in RULES.token(self.state, self.id(unit)).states]


def holed(*faces, terrain=(), **keys):
    """`a` takes the last point off `b`. The faces are those of the integrity roll and of all that follows."""
    return Table(*terrain, **keys).set("b", integrity=1).play("a fire at b", 10, (5, 5), *faces)
