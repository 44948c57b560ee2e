"""A small scenario for tests, which no retuning of the stock ones can change.

The cars face each other 20 m apart at 2D, where range, size and speed add nothing to a shot. Alpha always acts first.
"""

from game.battle.match import Match, Seat
from game.content.scenario import load_scenario
from game.turns.orders import Order

DUEL = """\
title: Duel
rounds: 8
map:
  size: [200, 100]
  terrain:
    - {kind: rock, name: boulder, circle: {at: [180, 15], radius: 5}}
vehicles:
  car:
    handling: 1D
    speed: {combat: 5D, max: 7D}
    acceleration: 2D
    hull: 30
    armour: {front: 6, side: 4, rear: 2}
    weapons:
      gun: {accuracy: 1D, damage: 4D, range: long}
sides:
  blue:
    control: human
    units:
      alpha:
        vehicle: car
        at: [90, 50]
        heading: 90
        speed: 2D
        crew:
          ada: {reflexes: 20D, piloting: 4D, gunnery: 4D}
  red:
    control: human
    units:
      bravo:
        vehicle: car
        at: [110, 50]
        heading: 270
        speed: 2D
        crew:
          bo: {reflexes: 1D, piloting: 4D, gunnery: 4D}
"""
THIRD_SIDE = """\
  green:
    units:
      charlie: {vehicle: car, at: [20, 85], crew: {cy: {reflexes: 1D}}}
"""
# Alpha's nose is 2 m from the east edge, and its guns point away from bravo.
AT_THE_EDGE = ("at: [90, 50]", "at: [195, 50]")


def edited(*edits, text=DUEL):
    """Each edit is (old, new), and replaces the first `old`."""
    for old, new in edits:
        assert old in text
        text = text.replace(old, new, 1)
    return text


def write(folder, *edits, text=DUEL, name="duel.yaml"):
    path = folder / name
    path.write_text(edited(*edits, text=text), "utf-8")
    return path


def duel(folder, *edits, text=DUEL, seed=1, **controls):
    scenario = load_scenario(write(folder, *edits, text=text))
    return Match(scenario.opening, {side: Seat(controls.get(side, "human")) for side in scenario.sides}, seed)


def give(match, *orders):
    for order in orders:
        match.play(Order.parse(order))
    return match
