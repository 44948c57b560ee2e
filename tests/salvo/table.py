"""Small positions, played with given dice."""

from game.battle.log import log_lines
from game.battle.match import Match, Seat
from game.battle.odds import look_ahead, view_for
from game.content.catalogues import model_for
from game.content.scenario import set_up
from game.dice import ScriptedDice
from game.rules.salvo.ships import Hull, Ship
from game.rules.salvo.system import RULES
from game.turns.library import Library, Shelf
from game.turns.orders import Order
from game.turns.state import State, target_named
from game.world.units import fate_of, name_of, pose_of

# The rulebook's starting numbers, so that tuning the house's breaks no test.
HOUSE = {
    "skill": 40,
    "steady_score": 70,
    "torpedo_score": 100,
    "double_margin": 50,
    "bands": {"short": 40, "medium": 100},
    "range": {"short": 0, "medium": -15, "long": -30},
    "cover": -15,
    "dodging_turret": -20,
    "particle_beam": {"damage": "5D", "reach": 160},
    "torpedo": {"damage": "8D", "reach": 160},
    "standoff": 10,
    "armour_share": 0.5,
    "wrecked_drive": 0.5,
    "impact": {"step": 5, "least": 2},
}
WEAPONS = {"beam": "particle-beam", "tube": {"kind": "torpedo", "count": 2}, "laser": "single-laser"}
DESIGN = {"footprint": [8, 4], "manoeuvrability": 15, "thrust": 10, "turn_rate": 60, "hull": 60, "armour": 10}


def ship(x, y=100, heading=90, *, design=None, **entry):
    """Piloting and manoeuvrability come to 55, and a gunner with the single laser to 65."""
    return {"at": [x, y], "heading": heading, "design": DESIGN | {"weapons": WEAPONS} | (design or {}), **entry}


def rock(x, y=100, half=5, kind="asteroid", **keys):
    corners = [[x - half, y - half], [x + half, y - half], [x + half, y + half], [x - half, y + half]]
    return {"kind": kind, "polygon": corners, **keys}


def opening(terrain=(), objectives=None, zones=None, house=None, rounds=30, triggers=(), **sides):
    ships = {name: entry for units in sides.values() for name, entry in units.items()}

    def fielded(name):
        return {key: value for key, value in ships[name].items() if key != "design"} | {"vehicle": name}

    spec = model_for("salvo", "scenario").model_validate(
        {
            "rounds": rounds,
            "house": HOUSE | (house or {}),
            "map": {"size": [400, 200], "terrain": list(terrain), "zones": zones or {}},
            "vehicles": {name: entry["design"] for name, entry in ships.items()},
            "triggers": list(triggers),
            "sides": {
                side: {"units": {name: fielded(name) for name in units}, "objectives": (objectives or {}).get(side, [])}
                for side, units in sides.items()
            },
        }
    )
    world, findings = set_up("salvo", "Test", spec, Library(vehicles=Shelf(spec.vehicles)))
    assert all(finding.warning for finding in findings), findings
    return State(world)


class Faces(ScriptedDice):
    """Each answer is what the dice themselves add up to, before anything is added."""

    def throw(self, request):
        if self.answers:
            self.answers[0] = request.code.total(self.answers[0])
        return super().throw(request)


class Table:
    def __init__(self, seed=1, **position):
        start = opening(**position)
        self.match = Match(start, dict.fromkeys(start.setup.sides, Seat("human")), seed)

    @property
    def state(self):
        return self.match.state

    @property
    def world(self):
        return self.state.world

    @property
    def events(self):
        """Of the last round played."""
        return [beat.event for beat in self.match.story[-1].beats]

    def log(self, side=None):
        return "\n".join(log_lines(self.match.story[-1].beats, side))

    def id(self, name):
        return target_named(self.world, name)

    def hull(self, name):
        return self.world.get(self.id(name), Hull).points

    def ship(self, name):
        return self.world.get(self.id(name), Ship)

    def pose(self, name):
        return pose_of(self.world, self.id(name))

    def fate(self, name):
        return fate_of(self.world, self.id(name))

    def stations(self, name):
        return [decision.station for decision in self.state.turn.pending if decision.unit == self.id(name)]

    def seal(self, *orders, dice=None):
        for order in orders:
            self.match.play(Order.parse(order), dice)

    def round(self, *orders, dice=()):
        """Every other station coasts or holds. `dice` must be just the rolls that are made; None rolls them."""
        script, now = None if dice is None else Faces(dice), self.state.turn.round
        self.seal(*orders, dice=script)
        while self.state.turn.pending and self.state.turn.round == now:
            due = self.state.turn.pending[0]
            verb = "move" if due.station == "helm" else "hold"
            self.match.play(Order(name_of(self.world, due.unit), verb, crew=due.station), script)
        assert not (script and script.answers), "some dice were not rolled"

    def prospect(self, order, *assume):
        return look_ahead(RULES, view_for(self.state, order), order, assume)

    def odds(self, order, *assume):
        found = self.prospect(order, *assume)
        assert found.forecast, found.refusal
        return found.forecast

    def notes(self, order, *assume):
        return [str(note) for note in self.prospect(order, *assume).plan.notes]

    def refusal(self, order, *assume):
        found = self.prospect(order, *assume)
        return found.refusal and found.refusal.code


def duel(gap=30, alpha=None, bravo=None, **position):
    """Two ships at rest, bow to bow, `gap` km apart."""
    blue, red = {"alpha": ship(100, **alpha or {})}, {"bravo": ship(100 + gap, **{"heading": 270} | (bravo or {}))}
    return Table(blue=blue, red=red, **position)
