"""What the veteran and the ace do, and whether their picture of a chase keeps to the rules."""

from dataclasses import replace
from functools import partial
from itertools import product
from random import Random

import numpy as np
import pytest

from game.ai import LEVELS, THINKERS
from game.ai.expectimax import NODES
from game.ai.expectimax import think as think_with
from game.rules.chase.components import Condition
from game.rules.chase.driving import Gain
from game.rules.chase.foresight.lines import Root
from game.rules.chase.foresight.network import fitted
from game.rules.chase.foresight.position import car_of
from game.rules.chase.system import RULES
from game.text import msg
from game.turns import manager
from game.turns.objectives import Goal, Objective
from game.turns.orders import Order
from game.turns.queries import prospect
from game.turns.state import unit_named
from game.turns.temperament import Temperament
from game.turns.tree import Line, Node, Tree
from tests.chase.table import DRIVER, GUN, Table, car, loaded, scenario
from tools.chase_network import train, untrained

think_as_veteran, think_as_ace = THINKERS["veteran"], THINKERS["ace"]
BOTH = pytest.mark.parametrize("think", [think_as_veteran, think_as_ace])


def thoughts(table, think=think_as_veteran, whim=0):
    decision = table.state.turn.pending[0]
    return think(RULES, table.state.view(decision.side), decision, Random(whim))


def law_to_play(**keys):
    """The runners have driven, and changed nothing."""
    table = Table(**keys)
    while not table.acting.startswith("p"):
        table.play(f"{table.acting} move", 1)
    return table


def choice(table, think=think_as_veteran):
    return str(thoughts(table, think)[0].order)


def having(table, entity, component):
    world = table.world.copy()
    world.put(entity, component) if entity else world.spawn(component)
    table.state = replace(table.state, world=world)
    return table


@BOTH
def test_a_quarry_escapes_when_it_can(think):
    assert choice(Table(house={"escape_round": 1}, q=car(200, "fast"), p=car(110)), think) == "q escape"


@BOTH
def test_a_pursuer_rams_a_quarry_that_is_about_to_finish(think):
    table = law_to_play(p=car(1890, "fast", weapons=GUN), q=car(1900, "fast"))
    assert choice(table, think) == "p ram q"


@BOTH
def test_a_quarry_takes_the_speed_that_reaches_the_finish(think):
    table = Table(q=car(1850), p=car(1750, "fast", weapons=GUN)).play("q move", 2)
    assert choice(table, think) == "q spend speed=fast"


@BOTH
def test_a_quarry_pulls_away_from_its_escort_to_leave_the_pursuer_behind(think):
    # It is already at long distance from the pursuer, so only its escort can be opened from.
    units = {"e": car(290, "fast"), "q": car(300, "fast"), "p": car(200, "fast", mobility=-3, weapons=GUN)}
    table = Table(house={"escape_round": 1}, **units).play("e move", 1).play("q move", 3)
    order = choice(table, think)
    assert order == "q spend speed=fast open=e"
    assert order in table.answers()
    assert table.play(order).coast().winners == ("runners",)


@BOTH
def test_it_takes_the_branch_with_no_roadblocks(think):
    blocked = {
        "name": "town",
        "path": [[900, 100]],
        "obstacles": [{"kind": "roadblock", "along": a} for a in (99, 300)],
    }
    clear = {"name": "bypass", "path": [[600, 130], [900, 100]]}
    stretches = [{"path": [[20, 100], [300, 100]]}, {"fork": [blocked, clear]}, {"path": [[1300, 100]]}]
    table = Table(keys={"route": {"stretches": stretches}}, q=car(200), p=car(160))
    assert choice(table, think) == "q take bypass"


@BOTH
def test_choices_are_legal_ranked_explained_and_the_same_from_one_seed(think):
    table = law_to_play(p=car(190, weapons=GUN), q=car(200))
    choices = thoughts(table, think)
    assert {one.order.verb for one in choices} == {"move", "ram", "force", "fire"}
    assert all(prospect(RULES, table.state.view("law"), one.order).plan for one in choices)
    assert [one.value for one in choices] == sorted((one.value for one in choices), reverse=True)
    assert f"about {round(100 * choices[0].value)}%" in str(choices[0].grounds[0])
    assert thoughts(table, think) == choices


@BOTH
def test_what_is_hidden_changes_nothing(think):
    units = {"q": car(200), "p": car(160, weapons=GUN)}
    lurking = Table({"obstacles": [{"along": 300, "hidden": True}]}, **units, p2=car(90, entry={"reserve": True}))
    assert thoughts(lurking, think) == thoughts(Table(**units), think)


def test_with_no_pursuer_in_sight_it_still_gives_an_order():
    table = Table(q=car(200), p=car(90, entry={"reserve": True}))
    assert choice(table).startswith("q move")


def test_in_a_crowd_it_aims_at_the_quarry():
    units = {f"p{n}": car(190 - 8 * n, weapons=GUN) for n in range(8)} | {"q": car(250)}
    units |= {f"e{n}": car(195 - 8 * n, lane="left") for n in range(8)}
    state = manager.begin(RULES, loaded(scenario(units, house={"structure": 2})).opening, 0).after
    view = RULES.as_if_turn(state.view("law"), unit_named(state.world, "p0"))
    assert str(think_as_veteran(RULES, view, view.turn.pending[0], Random(0))[0].order) == "p0.ann fire gun at q"


def gain_from_firing(table, level, target):
    """Over only driving."""
    if level == "rookie":
        values = {str(order): gain for gain, order in RULES.estimates(table.state, table.state.turn.pending[0])}
    else:
        values = {str(one.order): one.value for one in thoughts(table, level)}
    shots = (value for order, value in values.items() if order.startswith(f"p.ann fire gun at {target}"))
    return max(shots) - values["p move"]


@pytest.mark.parametrize("level", ["rookie", think_as_veteran, think_as_ace])
def test_aggression_makes_a_shot_worth_more(level):
    def gain(aggression):
        table = law_to_play(p=car(160, weapons=GUN), q=car(200))
        return gain_from_firing(having(table, None, Temperament(table.id("p"), aggression)), level, "q")

    assert gain(0.25) < gain(1) < gain(4)


@pytest.mark.parametrize("level", ["rookie", think_as_veteran, think_as_ace])
def test_an_escort_that_is_to_be_destroyed_is_worth_more(level):
    table = law_to_play(p=car(160, weapons=GUN), e=car(200), q=car(300))
    usual = gain_from_firing(table, level, "e")
    having(table, None, Objective("law", Goal.DESTROY, 1, (table.id("e"),), "e"))
    assert gain_from_firing(table, level, "e") > usual


@pytest.mark.parametrize("level", ["rookie", "veteran"])
def test_caution_keeps_a_battered_pursuer_from_ramming(level):
    def rams(caution):
        table = law_to_play(p=car(190, "fast", "left", mobility=3), q=car(200, "fast", mobility=-1, resistance=3))
        having(table, table.id("p"), Condition(6))
        having(table, None, Temperament(table.id("p"), caution=caution))
        decision = table.state.turn.pending[0]
        return LEVELS[level](RULES, table.state.view("law"), decision, Random(0)).verb == "ram"

    assert rams(0.25)
    assert not rams(8)


@pytest.mark.parametrize(("speed", "along"), list(product(["slow", "medium", "fast"], [110, 165, 192, 210, 240])))
def test_its_picture_has_the_same_ways_to_spend_hits_as_the_rules(speed, along):
    table = Table(q=car(200, speed), e=car(150, "slow"), p=car(along, lane="left"), p2=car(120, "fast", "right"))
    root, world = Root(table.state, table.id("q"), 1), table.world
    ways = [way for way in Gain(table.id("q"), 2).ways(world, friends=True) if way.speed.rank]
    pictured = {(one.speed, one.along) for some in root.turns.surges(root.now) for one in some}
    assert pictured == {(way.speed.rank, way.goal(world)) for way in ways}


@pytest.mark.parametrize(("first", "speed"), list(product([1, 3], ["slow", "medium", "fast"])))
def test_its_picture_advances_as_the_pack_does(first, speed):
    units = {"q": car(300, speed), "e": car(345, "slow"), "p": car(285, lane="left"), "p2": car(200, "slow", "right")}
    table = Table(house={"escape_round": first}, **units)
    root = Root(table.state, table.id("q"), 1)
    after = root.turns.unfold(root.now._replace(turn=len(units))).position
    table.coast()
    real = [None if table.fate(name) else car_of(table.world, table.id(name)) for name in units]
    assert [one if one.structure else None for one in after.cars] == real


@pytest.mark.parametrize("verb", ["move", "ram", "force"])
def test_its_picture_has_the_forecast_chance_of_a_crash(verb):
    table = law_to_play(p=car(190, "fast", mobility=-2), q=car(200, "fast", crew={"ann": DRIVER | {"piloting": 6}}))
    line = next(one for one in RULES.foresee(table.state, table.state.turn.pending[0]) if one.order.verb == verb)
    watched = 0 if verb == "ram" else 1
    # With this for its estimate, an order is worth its chance of the crash.
    line.tree.model.chances = lambda positions: [float(not one.cars[watched].speed) for one in positions]
    line.tree.settle()
    risks = {str(label): chance for label, chance in table.odds(str(line.order)).risks}
    # Where both drivers of a duel may slip, it follows only one.
    assert line.node.value == pytest.approx(
        risks[f"{'qp'[watched]} crashes to a stop"], rel=1e-4 if verb == "move" else 0.1
    )


class Trap:
    """Position 1 looks a little better than 2, but one step later it is lost and 2 is won."""

    horizon = 2

    def unfold(self, tree, position):
        return Node(position - 1)

    def chances(self, positions):
        return [0.52 - 0.01 * position for position in positions]

    def clock(self, position):
        return 1

    def grounds(self, value):
        return msg("Fork")


@pytest.mark.parametrize(("effort", "verb"), [(0, "ram"), (1, "move")])
def test_playouts_correct_a_first_estimate(monkeypatch, effort, verb):
    tree, table = Tree(Trap()), law_to_play(p=car(190), q=car(200))
    lines = [Line(Order("p", "ram", ("q",)), tree, tree.leaf(1), 0), Line(Order("p", "move"), tree, tree.leaf(2), 0)]
    monkeypatch.setattr(RULES, "foresee", lambda view, decision: lines)
    assert thoughts(table, partial(think_with, NODES["ace"] * effort))[0].order.verb == verb


def test_fitting_makes_weights_that_the_game_could_use():
    start = untrained(Random(1))
    after = train(start, 150, 0.002, Random(1))
    assert [one.shape for one in after] == [one.shape for one in fitted()]
    assert all(np.isfinite(new).all() and not np.allclose(new, old) for new, old in zip(after, start, strict=True))
