"""The contract carries sealed simultaneous orders, crew stations and a chase along a route."""

from itertools import permutations

import pytest

import game
from game.battle.match import Match, Seat
from game.dice import ScriptedDice
from game.turns.orders import IllegalOrder, Order
from game.turns.state import Ending, Result, unit_named
from game.world.units import name_of, pose_of
from tests.conformance import toy
from tools.soak.games import fresh

CARTS = ("hare", "hound", "terrier")


@pytest.fixture
def match():
    return fresh(game.load_scenario(toy.SCENARIO).opening, seed=1)


def play_round(match, *orders, dice=()):
    """Stations with no order given stand still or hold. `dice` are the round's rolls: shots, then each cart's pace."""
    idle = [Order.parse(f"{cart}.{duty}") for cart in CARTS for duty in ("helm drive 0", "gunner hold")]
    chosen = {(order.unit, order.crew): order for order in (*idle, *map(Order.parse, orders))}
    script = ScriptedDice(dice)
    for decision in match.state.turn.pending:
        match.play(chosen[name_of(match.state.world, decision.unit), decision.station], script)
    assert not script.answers


def test_every_station_of_every_side_decides_at_once(match):
    pending = {(name_of(match.state.world, one.unit), one.station) for one in match.state.turn.pending}
    assert pending == {(cart, station) for cart in CARTS for station in ("helm", "gunner")}


def test_a_station_gives_only_its_own_orders_and_only_once(match):
    with pytest.raises(IllegalOrder):
        match.play(Order.parse("hare.helm fire hound"))
    match.play(Order.parse("hare.gunner fire hound"))
    with pytest.raises(IllegalOrder) as refusal:
        match.play(Order.parse("hare.gunner hold"))
    assert refusal.value.code == "not_your_turn"
    assert len(match.state.turn.pending) == 5


def test_only_its_own_side_sees_a_sealed_order(match):
    order = Order.parse("hound.helm drive 2")
    match.play(order)
    assert [sealed for _, sealed in match.state.view("pursuit").turn.sealed] == [order]
    assert match.state.view("quarry").turn.sealed == match.state.view(None).turn.sealed == ()


def test_who_commits_first_changes_nothing(match):
    for text in ("hare.gunner hold", "terrier.helm drive 1", "terrier.gunner hold"):
        match.play(Order.parse(text))
    endings = []
    for texts in permutations(("hare.helm drive 2", "hound.helm drive 1", "hound.gunner fire hare")):
        twin = Match(match.opening, match.seats, match.seed, list(match.story))
        endings.append([twin.play(Order.parse(text)) for text in texts][-1].after)
    assert endings[0].turn.round == 2
    assert endings == [endings[0]] * 6


def test_simultaneous_shots_can_leave_nobody_standing(match):
    play_round(match, "hare.gunner fire hound", dice=[6, 0, 0, 0])
    play_round(match, "hare.gunner fire hound", dice=[6, 0, 0])
    play_round(match, "hare.gunner fire terrier", "terrier.gunner fire hare", dice=[6, 6, 0, 0])
    play_round(match, "hare.gunner fire terrier", "terrier.gunner fire hare", dice=[6, 6])
    assert match.state.turn.result == Result((), Ending.LAST_STANDING, 4)


def test_the_chase_follows_the_road_to_its_end(match):
    # The hare starts 30 m along a road of 55, 40 and 40 m, and gains 24 m a round.
    hare = unit_named(match.state.world, "hare")
    for pose in ((59, 10, 90), (60, 33, 180), (53, 50, 270), (29, 50, 270)):
        play_round(match, "hare.helm drive 2", dice=[12, 0, 0])
        assert pose_of(match.state.world, hare) == pytest.approx(pose)
    play_round(match, "hare.helm drive 2", dice=[12])
    assert match.state.turn.result.winners == ("quarry",)


def test_a_sealed_order_can_be_taken_back_until_the_dice_roll(match):
    match.seats = dict.fromkeys(match.seats, Seat("human"))
    start = match.state
    match.play(Order.parse("hare.helm drive 2"))
    assert match.undo()
    assert match.state == start
    play_round(match, "hare.helm drive 1", dice=[3, 0, 0])
    assert not match.undo()


def test_conceding_withdraws_sealed_orders(match):
    match.play(Order.parse("hare.helm drive 2"))
    match.play(Order.parse("quarry concede"))
    assert (match.state.turn.sealed, match.state.turn.result.winners) == ((), ("pursuit",))


def test_the_computer_seals_its_orders_before_a_human_is_asked(match):
    match.seats["quarry"] = Seat("human")
    match.play_out()
    assert {decision.side for decision in match.state.turn.pending} == {"quarry"}
    assert len(match.state.turn.sealed) == 4


def test_the_public_interface_needs_nothing_more():
    scenario = game.load_scenario(toy.SCENARIO)
    battle = game.Battle(scenario, seed=1)
    assert {"hare.helm drive 2", "hound.gunner fire hare"} <= set(battle.orders())
    assert battle.odds("hound.gunner fire hare").outcomes == pytest.approx({"hit": 2 / 6, "miss": 4 / 6})
    report = game.simulate(scenario, 4, seed=1)
    assert sum(report.wins.values()) + report.draws == 4


def test_a_sealed_order_can_be_taken_back_only_until_the_keyboard_changes_hands(match):
    match.seats = dict.fromkeys(match.seats, Seat("human"))
    match.play(Order.parse("hare.helm drive 2"))
    assert match.undo()
    assert not match.state.turn.sealed
    match.play(Order.parse("hare.helm drive 2"))
    match.play(Order.parse("hare.gunner hold"))
    assert match.decision.side == "pursuit"
    assert not match.undo()


def test_orders_that_have_been_shown_cannot_be_taken_back_even_if_no_die_was_rolled(match, monkeypatch):
    monkeypatch.setattr(toy.Drive, "run", lambda drive, draft: None)
    match.seats = {"quarry": Seat("rookie"), "pursuit": Seat("human")}
    play_round(match)
    assert match.state.turn.round == 2
    assert match.state.roller.count == 0
    assert not match.undo()
