"""A position from a few lines, played through the real turn manager with orders in their text form.

Units act in the order they are named. The first is blue and the rest red, unless a `side` is given.
"""

from collections import Counter
from dataclasses import replace

import pytest

from game.battle.log import log_lines
from game.battle.odds import view_for
from game.common.initiative import Initiative
from game.content.catalogues import model_for
from game.content.scenario import set_up
from game.dice import Roller, ScriptedDice
from game.rules.dicecode.components import Condition, Motion
from game.rules.dicecode.models import Design
from game.rules.dicecode.system import RULES
from game.turns import manager
from game.turns.library import Library, Shelf
from game.turns.orders import IllegalOrder, Order
from game.turns.queries import prospect
from game.turns.state import State, target_named
from game.world.geometry import Point
from game.world.units import Out, fighting, name_of, pose_of

# The rulebook's starting numbers, so that retuning the stock ones breaks no test.
HOUSE = {
    "initiative_each_round": False,
    "alert": {"surprised": "-2D", "normal": "0", "alert": "+1D"},
    "metres_per_point": 1.5,
    "turn_limits": {"slow": 90, "brisk": 60, "fast": 45},
    "turn_speeds": {"slow": "4D", "brisk": "6D"},
    "reverse": "2D",
    "terrain": {"rough": 5, "dense": 10, "hazard": 15, "rubble": 5},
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
    "least_airspeed": "2D",
    "on_foot": {"speed": "1D+2", "size": "small", "wreck": "2D", "boarding_speed": "1D", "boarding_gap": 3},
    "outer_zone": 2,
    "building": {"hull": 60, "armour": 4},
    "object": {"hull": 10, "armour": 0},
    "pursuit": {"arc": 120, "heading": 60, "speed": "3D", "clear_by": 6},
    "zigzag": {"base": 5},
    "barrel_roll": {"base": 7},
    "short_loop": {"base": 12, "behind": 20},
    "half_loop": {"base": 7, "roll": 2, "unrolled": "-1D"},
    "hard_brake": {"base": 7, "move": 0.25, "speed": "1D", "evasion": 15},
    "cobra": {"base": 12},
    "wide_turn": {"base": 11, "move": 0.5, "least": 30, "slows": "1D"},
    "full_spin": {"base": 16, "danger": "+2D"},
    "crab": {"base": 13, "wheels": 3, "slows": "1D"},
    "smoke": {"radius": 7, "rounds": 2},
}

GUN = {"mount": "fixed", "arc": 90, "accuracy": "1D", "damage": "4D", "range": "extreme"}
TURRET = GUN | {"mount": "turret", "arc": 360, "handling": "+2"}
PILOT = {"station": "pilot", "reflexes": "3D", "piloting": "4D", "gunnery": "4D", "will": "3D"}
GUNNER = {"station": "gunner", "gunnery": "4D", "will": "3D"}
RIFLE = {"damage": "4D", "range": "medium"}
SOLDIER = {"gunnery": "4D", "dodge": "3D", "personal_weapons": {"rifle": RIFLE}}
RIDER = SOLDIER | {"station": "passenger"}
CAR = {"footprint": (6, 3), "handling": "1D", "hull": 100, "armour": {"front": 4, "side": 4, "rear": 4}}


def car(x=0, y=0, heading=0, speed="2D", *, top="7D+2", crew=None, alert="normal", side=None, **design):
    """A 6 by 3 m car. Its pilot drives and evades with 5D, and fires 6D with a fixed gun that does 4D."""
    entry = {"vehicle": "car", "at": (x, y), "heading": heading, "speed": speed, "alert": alert}
    entry |= {key: design.pop(key) for key in ("hidden", "reserve") if key in design}
    design = CAR | {"speed": top, "weapons": {"gun": GUN}} | design
    return side, design, entry | {"crew": {"pat": PILOT} if crew is None else crew}


def turret_car(*where, turret=None, **more):
    """The same car with a gunner, who fires 5D+2 from a turret."""
    crewed = {"weapons": {"gun": TURRET | (turret or {})}, "crew": {"pat": PILOT, "gus": GUNNER}}
    return car(*where, **crewed | more)


def person(x=0, y=0, *, side=None, alert="normal", hidden=False, **figures):
    """Someone on foot, who dodges with 3D and fires 4D with a rifle that does 4D."""
    return side, None, {"person": SOLDIER | figures, "at": (x, y), "alert": alert, "hidden": hidden}


# Tests give places from the middle of the map, with y counted northward: "ahead" of a car with heading 0.
EDGE = 500


def spot(x, y):
    return Point(EDGE + x, EDGE - y)


def point(x, y, scale=1):
    """As an order gives it."""
    return ",".join(str(metres * scale) for metres in spot(x, y))


def area(west, south, east, north):
    return {"polygon": [(west, south), (east, south), (east, north), (west, north)]}


def patch(kind, *bounds, **figures):
    return {"kind": kind, **area(*bounds), **figures}


def opening(*terrain, house=None, medium="ground", zones=None, objectives=None, triggers=(), **rest):
    """`rest` holds the units, and any of `strict`, `rounds` and `manoeuvres`. Lengths are those of the ground (D4)."""
    scale = {"air": 10, "space": 100}.get(medium, 1)

    def filed(place):
        return [metres * scale for metres in spot(*place)]

    def shaped(shape):
        return shape | {"polygon": list(map(filed, shape["polygon"]))}

    file = {key: rest.pop(key) for key in ("strict", "rounds", "manoeuvres") if key in rest}
    designs, sides = {}, {}
    for index, (name, (side, design, entry)) in enumerate(rest.items()):
        side = side or ("red" if index else "blue")
        forces = sides.setdefault(side, {"units": {}, "objectives": (objectives or {}).get(side, [])})
        forces["units"][name] = entry | {"at": filed(entry["at"])} | ({"vehicle": name} if design else {})
        designs |= {name: design} if design else {}
    ground = {"medium": medium, "size": [2 * EDGE * scale] * 2, "terrain": list(map(shaped, terrain))}
    ground["zones"] = {name: shaped(shape) for name, shape in (zones or {}).items()}
    file |= {"house": HOUSE | (house or {}), "map": ground, "vehicles": designs, "sides": sides, "triggers": triggers}
    spec = model_for("dicecode", "scenario").model_validate(file)
    library = Library(vehicles=Shelf(spec.vehicles), manoeuvres=Shelf(spec.manoeuvres))
    world, findings = set_up("dicecode", "Test", spec, library)
    errors = [str(finding.message) for finding in findings if not finding.warning]
    assert not errors, errors
    return world


class Table:
    """A battle with scripted dice. A roll is given as its total, or as its faces."""

    def __init__(self, *terrain, initiative=None, **position):
        """Unless `initiative` gives the rolls, the units have totals of 20, 18, 16 and so on."""
        world = opening(*terrain, **position)
        if initiative is None:
            units = {unit.name: entity for entity, unit in fighting(world)}
            for place, name in enumerate(name for name in position if name in units):
                world.put(units[name], Initiative(20 - 2 * place, place))
        self._script(initiative or (), lambda dice: manager.begin(RULES, State(world), 0, dice))

    def play(self, order, *rolls):
        """Fails unless the order asks for exactly these rolls."""
        self._script(rolls, lambda dice: manager.play(RULES, self.state, Order.parse(order), dice))
        return self

    def _script(self, rolls, run):
        dice = ScriptedDice(rolls)
        chapter = run(dice)
        assert not dice.answers, "fewer rolls were made than expected"
        self.state, self.beats, self.events = chapter.after, chapter.beats, [beat.event for beat in chapter.beats]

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

    def knocks(self, order):
        """What the preview says would become of each other unit."""
        return {name_of(self.state.world, knock.unit): str(knock.label) for knock in self.plan(order).knocks}

    def against(self, order):
        return str(self.odds(order).checks[0].against.code)

    def _prospect(self, order):
        return prospect(RULES, view_for(self.state, order), Order.parse(order))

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

    def log(self, side=None):
        """What a side read of the last order."""
        return "\n".join(log_lines(self.beats, side))

    @property
    def result(self):
        """The winners and how it ended, or None while the battle goes on."""
        result = self.state.turn.result
        return result and (*result.winners, result.ending)

    def id(self, name):
        return target_named(self.state.world, name)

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
