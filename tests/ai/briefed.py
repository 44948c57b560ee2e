"""A computer player with a briefing, on an open map in each system where units steer."""

from dataclasses import dataclass
from itertools import groupby

from game.battle.match import Match, Seat
from game.content.scenario import load_scenario
from game.turns.state import unit_named
from game.world.geometry import Point, distance
from game.world.units import Body, fate_of
from tests.battle.duel import write

# A fighting design and its way at the start, and an unarmed one.
FLEETS = {
    "dicecode": ("gun-car, speed: 3D", "hauler"),
    "throttle": ("half-track, speed: 2", "supply-lorry"),
    "windship": ("sloop", "merchant-cog"),
    "salvo": ("beam-cutter, speed: 10", "ore-freighter"),
}


@dataclass
class Field:
    """`alpha`, at 100,200 and heading east, has the keys. By default it has no enemy on the map."""

    folder: object
    system: str
    level: str = "rookie"  # blue's

    def battle(self, keys, red="", blue="", side="", terrain="", seed=1, designs=""):
        fighter, freighter = FLEETS[self.system]
        text = f"""\
ruleset: {self.system}
rounds: 60
vehicles: {{{designs}}}
map:
  size: [500, 400]
  zones: {{yard: {{circle: {{at: [300, 100], radius: 35}}}}}}
  terrain: [{terrain}]
sides:
  blue:
    {side}
    units:
      alpha: {{vehicle: FIGHTER, at: [100, 200], heading: 90, {keys}}}
      {blue}
  red:
    units: {{{red or "far: {vehicle: FREIGHTER, at: [470, 370], reserve: true}"}}}
"""
        path = write(self.folder, text=text.replace("FIGHTER", fighter).replace("FREIGHTER", freighter))
        return Match(load_scenario(path).opening, {"blue": Seat(self.level), "red": Seat("rookie")}, seed)


def play(match, rounds, until=lambda: False):
    while match.decision and match.state.turn.round <= rounds and not until():
        match.play(match.computer_order(match.decision))
    return match


def alphas_turn(match):
    """Blue's view, as if `alpha` were to act, and that decision."""
    view = match.rules.as_if_turn(match.state.view("blue"), unit_named(match.state.world, "alpha"))
    return view, view.turn.pending[0]


def place(match, name="alpha"):
    return match.state.world.get(unit_named(match.state.world, name), Body).pose


def fate(match, name="alpha"):
    return fate_of(match.state.world, unit_named(match.state.world, name))


def events(match, *kinds, name="alpha"):
    unit = unit_named(match.state.world, name)
    return [event for event, _ in match.beats() if event.unit == unit and (not kinds or event.kind in kinds)]


def track(match, name="alpha"):
    return [spot for event in events(match, name=name) for path in event.paths for spot in path.trail()]


def visits(match, points, within=21):
    """The index of each point that `alpha` came near, in order, once for each visit."""
    near = (nth for spot in track(match) for nth, at in enumerate(points) if distance(spot, Point(*at)) <= within)
    return [nth for nth, _ in groupby(near)]
