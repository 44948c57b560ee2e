"""A position to try rules on, with dice that show what a test says."""

from dataclasses import replace

import pytest

from game.content.catalogues import model_for
from game.content.scenario import set_up
from game.dice import ScriptedDice
from game.rules.windship import turn
from game.rules.windship.components import Condition, Crew, Helm
from game.rules.windship.system import RULES
from game.rules.windship.upkeep import upkeep
from game.turns.draft import Draft
from game.turns.library import Library, Shelf
from game.turns.orders import Order
from game.turns.queries import prospect
from game.turns.state import State, Turn, target_named
from game.world.units import fate_of, pose_of

# The rulebook's starting numbers and ours, so that tuning the stock ones breaks no test.
HOUSE = {
    "results": {"failure": 1, "partial": 6, "success": 11, "critical": 20},
    "opposed": 5,
    "wind_sectors": {"against": 90, "astern": 90},
    "headway": {"against": 50, "abeam": 100, "astern": 100},
    "light": {"dusk": -3, "moonlight": -7, "dark": -11},
    "weather": {"rain": -2, "fog": -5, "storm": -7},
    "short_handed": {"below_full": -3, "below_three_quarters": -5},
    "drift": 8,
    "bosun": 2,
    "repairs": {"hands": 2, "points": 2, "jury_rig": 3},
    "fall": 10,
    "turns": {"hold": 20, "sharp": 45},
    "level_within": 20,
    "slalom": -3,
    "dive": 150,
    "astern": 12,
    "spin": 60,
    "collision": 5,
    "melee": {"hands_a_point": 2, "most": 7, "losses": 15, "strike_at": 50, "cut": -5},
    "terrain": {"rough": -3, "rubble": -3, "dense": -5, "hazard": -7},
    "terrain_pace": {"rough": "top", "rubble": "cruise", "dense": "cruise", "hazard": "slow"},
    "arcs": {"side": 90, "end": 60},
    "bands": {"short": 50, "medium": 120, "long": 200},
    "range": {"short": 0, "medium": -3, "long": -7},
    "top_pace": -3,
    "size": 2,
    "cover": -3,
    "damage": {"partial": 50, "critical": 150, "timbers": 150, "sails_with_masts": 50},
    "called": {"sails": -5, "masts": -7, "generator": -7, "intake": -15, "timbers": -10, "crew": -5},
    "rigging_protection": 50,
    "lost_generator": "cruise",
    "setting_sail": 2,
    "damage_a_hand": 4,
    "further_action": -5,
    "planning": 5,
}
SKILLS = {"pilot": 10, "gunner": 5, "captain": 8, "mate": 5, "lookout": 2, "carpenter": 8, "engineer": 15}
SHIP = {
    "footprint": [20, 6],
    "hull": 100,
    "protection": 4,
    "paces": {"slow": 16, "cruise": 32, "top": 48},
    "crew": 8,
    "hands": 20,
    "price": 4000,
    "skills": SKILLS | {"athletics": 10, "melee": 5},
    "weapons": {"gun": {"count": 3, "damage": 14, "hands": 2}},
}


class Table:
    """`a` heads north at cruise with the wind astern. `b` lies stopped 40 m to starboard, on the same heading."""

    def __init__(self, a=(), b=(), ship=(), enemy=(), terrain=(), medium="water", **keys):
        a = {"vehicle": "ship", "at": [300, 300]} | dict(a)
        b = {"vehicle": "enemy", "at": [340, 300], "pace": "stopped"} | dict(b)
        data = {
            "wind": "south",
            "house": HOUSE,
            "map": {"size": [600, 600], "medium": medium, "terrain": list(terrain)},
            "vehicles": {"ship": SHIP | dict(ship), "enemy": SHIP | dict(enemy)},
            "sides": {"blue": {"units": {"a": a}}, "red": {"units": {"b": b}}},
        }
        spec = model_for("windship", "scenario").model_validate(data | keys)
        self.world, findings = set_up("windship", "", spec, Library(vehicles=Shelf(spec.vehicles)))
        assert {finding.code for finding in findings} <= {"uncrewed_weapon"}
        self.a, self.b, self.events = self["a"], self["b"], []
        self.next_turn("a").next_turn("b")

    def __getitem__(self, name):
        return target_named(self.world, name)

    @property
    def state(self):
        return State(self.world, Turn(1))

    def next_turn(self, name="a"):
        turn.activate(self.world, self[name])
        return self

    def set(self, name, kind, **fields):
        self.world.change(self[name], kind, **fields)
        return self

    def view(self, name="a"):
        """Its side's, with its turn as it stands."""
        view = self.state.view("blue" if name == "a" else "red")
        return replace(view, turn=RULES.as_if_turn(view, self[name]).turn)

    def look(self, text):
        order = Order.parse(text)
        return prospect(RULES, self.view(order.unit), order)

    def odds(self, text):
        found = self.look(text)
        assert found.forecast, found.refusal
        return found.forecast

    def refusal(self, text):
        found = self.look(text)
        return found.refusal and found.refusal.code

    def bonus(self, text, check=0):
        return self.odds(text).checks[check].roll.code.pips

    def run(self, action, *faces, round_now=1):
        """Every face must be used."""
        dice = ScriptedDice((face,) for face in faces)
        draft = Draft(State(self.world, Turn(round_now)), dice)
        action(draft)
        while draft.stack:
            draft.stack.pop().run(draft)
        assert not dice.answers, "dice were left over"
        self.world, self.events = draft.world, [beat.event for beat in draft.beats]
        return self

    def play(self, text, *faces):
        found = self.look(text)
        assert found.plan, found.refusal
        return self.run(lambda draft: draft.push(*found.plan.steps), *faces)

    def end_turn(self, *faces, name="a"):
        return self.run(lambda draft: upkeep(draft, self[name]), *faces).next_turn(name)

    @property
    def bonuses(self):
        """Of the rolls last made."""
        return [roll.code.pips for event in self.events for roll in event.rolls]

    def condition(self, name="a"):
        return self.world.get(self[name], Condition)

    def crew(self, name="a"):
        return self.world.get(self[name], Crew)

    def helm(self, name="a"):
        return self.world.get(self[name], Helm)

    def pose(self, name="a"):
        return pose_of(self.world, self[name])

    def fate(self, name):
        return fate_of(self.world, self[name])

    def is_at(self, x, y, name="a"):
        return self.pose(name).point == pytest.approx((x, y), abs=0.01)


def patch(kind, x=300, y=300, radius=30, **keys):
    return {"kind": kind, "circle": {"at": [x, y], "radius": radius}} | keys
