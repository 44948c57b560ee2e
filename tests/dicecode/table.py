"""A position from a few lines, played through the real turn manager with orders in their text form.

Units act in the order they are named. The first is blue and the rest red, unless a `side` is given.
"""

from collections import Counter
from dataclasses import replace

import pytest

from game.dice import Roller, ScriptedDice
from game.rules.dicecode.components import Condition, Initiative, Motion
from game.rules.dicecode.house import House
from game.rules.dicecode.models import Design, Entry
from game.rules.dicecode.system import RULES
from game.turns import manager
from game.turns.library import Library
from game.turns.orders import IllegalOrder, Order
from game.turns.queries import prospect
from game.turns.state import BATTLE, Setup, State, unit_named
from game.world.geometry import Point, Pose
from game.world.shapes import Polygon
from game.world.terrain import Feature, Ground
from game.world.units import Body, Out, Unit, name_of, pose_of
from game.world.world import World

# The rulebook's starting numbers, so that retuning the stock ones breaks no test.
HOUSE = {
    "initiative_each_round": False,
    "alert": {"surprised": "-2D", "normal": "0", "alert": "+1D"},
    "metres_per_point": 1.5,
    "turn_limits": {"slow": 90, "brisk": 60, "fast": 45},
    "turn_speeds": {"slow": "4D", "brisk": "6D"},
    "reverse": "2D",
    "terrain": {"rough": 5, "dense": 10, "hazard": 15},
    "bands": {"point_blank": 8, "short": 30, "medium": 60, "long": 110, "extreme": 160},
    "range": {"point_blank": "+1D", "short": "0", "medium": "-1D", "long": "-2D", "extreme": "-3D"},
    "size": {"tiny": "-2D", "small": "-1D", "medium": "0", "large": "+1D", "huge": "+2D"},
    "cover": "-1D",
    "slow_target": {"speed": "1D", "modifier": "+1D"},
    "fast_target": {"speed": "3D", "modifier": "-1D"},
    "burst": "-1D",
    "ram_size_step": 2,
    "after_collision": "1D",
    "end_faces": 90,
    "special_penalty": "1D",
    "spin": 90,
    "coasting": "1D",
    "crew_hit": "1D",
    "fire": "1D",
    "jammed_arc": 90,
    "accident": {"spin": 5, "crash": 10},
    "out_of_control": "-1D",
    "tight_turn": {"base": 5, "step": 15, "most": 90},
    "instant_180": {"base": 9, "danger": "+1D"},
}

GUN = {"mount": "fixed", "arc": 90, "accuracy": "1D", "damage": "4D", "range": "extreme"}
TURRET = GUN | {"mount": "turret", "arc": 360, "handling": "+2"}
PILOT = {"station": "pilot", "reflexes": "3D", "piloting": "4D", "gunnery": "4D", "will": "3D"}
GUNNER = {"station": "gunner", "gunnery": "4D", "will": "3D"}
CAR = {"footprint": (6, 3), "handling": "1D", "hull": 100, "armour": {"front": 4, "side": 4, "rear": 4}}


def car(x=0, y=0, heading=0, speed="2D", *, top="7D+2", crew=None, alert="normal", side=None, **design):
    """A 6 by 3 m car. Its pilot drives and evades with 5D, and fires 6D with a fixed gun that does 4D."""
    entry = {"vehicle": "car", "at": (x, y), "heading": heading, "speed": speed, "alert": alert}
    design = CAR | {"speed": top, "weapons": {"gun": GUN}} | design
    return side, design, entry | {"crew": {"pat": PILOT} if crew is None else crew}


def turret_car(*where, turret=None, **more):
    """The same car with a gunner, who fires 5D+2 from a turret."""
    crewed = {"weapons": {"gun": TURRET | (turret or {})}, "crew": {"pat": PILOT, "gus": GUNNER}}
    return car(*where, **crewed | more)


# Tests give places from the middle of the map, with y counted northward: "ahead" of a car with heading 0.
EDGE = 500


def spot(x, y):
    return Point(EDGE + x, EDGE - y)


def patch(kind, west, south, east, north):
    corners = (spot(west, south), spot(east, south), spot(east, north), spot(west, north))
    return Feature(Ground(kind), Polygon(corners))


def opening(*terrain, house=None, strict=False, rounds=30, **units):
    world = World()
    sides = {name: side or ("red" if index else "blue") for index, (name, (side, _, _)) in enumerate(units.items())}
    setup = Setup("dicecode", "Test", "", (2 * EDGE, 2 * EDGE), tuple(dict.fromkeys(sides.values())), rounds, strict)
    world.put(BATTLE, setup, House.model_validate(HOUSE | (house or {})))
    for feature in terrain:
        world.spawn(feature)
    for name, (_, figures, placing) in units.items():
        design, entry = Design.model_validate(figures), Entry.model_validate(placing)
        body = Body(Pose(*spot(*entry.at), entry.heading), *design.footprint)
        unit = world.spawn(Unit(name, sides[name], "car"), body)
        assert not [finding for finding in RULES.spawn(world, unit, design, entry, Library()) if not finding.warning]
    return world


class Table:
    """A battle with scripted dice. A roll is given as its total, or as its faces."""

    def __init__(self, *terrain, initiative=None, **position):
        world = opening(*terrain, **position)
        if initiative is None:
            for place, (unit, _) in enumerate(world.all(Unit)):
                world.put(unit, Initiative(0, place))
        self._script(initiative or (), lambda dice: manager.begin(RULES, State(world), 0, dice))

    def play(self, order, *rolls):
        """Fails unless the order asks for exactly these rolls."""
        self._script(rolls, lambda dice: manager.play(RULES, self.state, Order.parse(order), dice))
        return self

    def _script(self, rolls, run):
        dice = ScriptedDice(rolls)
        chapter = run(dice)
        assert not dice.answers, "fewer rolls were made than expected"
        self.state, self.events = chapter.after, [beat.event for beat in chapter.beats]

    def until(self, name):
        """End turns, holding course, until this unit's next one."""
        self.play(f"{self.acting} end")
        while self.acting != name:
            self.play(f"{self.acting} end")
        return self

    def next_round(self):
        now = self.state.turn.round
        while self.state.turn.round == now:
            self.play(f"{self.acting} end")
        return self

    def set(self, name, kind, **fields):
        world = self.state.world.copy()
        world.change(self.id(name), kind, **fields)
        self.state = replace(self.state, world=world)
        return self

    # Asking about an order

    def refusal(self, order):
        with pytest.raises(IllegalOrder) as refused:
            manager.play(RULES, self.state, Order.parse(order), ScriptedDice(()))
        return refused.value

    def why_not(self, order):
        """The code of the refusal, or None for a legal order."""
        refusal = self._prospect(order).refusal
        return refusal and refusal.code

    def plan(self, order):
        return self._legal(order).plan

    def odds(self, order):
        return self._legal(order).forecast

    def dice(self, order):
        return str(self.odds(order).checks[0].roll.code)

    def against(self, order):
        return str(self.odds(order).checks[0].against.code)

    def _prospect(self, order):
        return prospect(RULES, self.state.view(None), Order.parse(order))

    def _legal(self, order):
        found = self._prospect(order)
        assert not found.refusal, str(found.refusal)
        return found

    def sample(self, order, reading, games):
        """How often `reading` gives each answer for the events of an order, over seeded plays."""
        parsed = Order.parse(order)
        chapters = (manager.play(RULES, replace(self.state, roller=Roller(seed)), parsed) for seed in range(games))
        return {answer: n / games for answer, n in Counter(reading(chapter.beats) for chapter in chapters).items()}

    # Reading the position

    @property
    def acting(self):
        return name_of(self.state.world, self.state.turn.pending[0].unit)

    @property
    def rolled(self):
        """The rule and the code of each roll that the last order made."""
        return [f"{roll.rule} {roll.code}" for event in self.events for roll in event.rolls]

    @property
    def verdicts(self):
        return [str(event.verdict.label) for event in self.events if event.verdict]

    def id(self, name):
        return unit_named(self.state.world, name)

    def get(self, name, kind):
        return self.state.world.find(self.id(name), kind)

    def lost(self, name):
        return self.get(name, Design).hull - self.get(name, Condition).hull

    def speed(self, name):
        return str(self.get(name, Motion).speed)

    def in_control(self, name):
        return self.get(name, Motion).in_control

    def fate(self, name):
        out = self.get(name, Out)
        return out and out.fate

    def place(self, name):
        """x, y and heading, as `car` takes them."""
        x, y, heading = pose_of(self.state.world, self.id(name))
        return round(x - EDGE, 2), round(EDGE - y, 2), round(heading, 2) % 360
