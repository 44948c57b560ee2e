"""Why? and Advise me, short of the screen."""

import pytest

from game import Battle, load_scenario
from game.ai import THINKERS, Choice
from game.ai.advice import options_for
from game.battle import saves
from game.battle.counsel import counsel, puzzle_for_adviser
from game.battle.hindsight import Hindsight
from game.battle.match import Seat
from game.battle.opening import match_in
from game.text import msg, use_language
from game.turns.events import Kind
from game.turns.orders import Order
from game.world.units import names_in
from tests.battle.duel import duel, give

LURKER = "      lurker: {vehicle: car, at: [195, 5], hidden: true, crew: {lu: {reflexes: 0D+1}}}\n      bravo:"


def options(match, *orders, grounds=()):
    choices = [Choice(Order.parse(order), 0, grounds) for order in orders]
    return options_for(match.rules, match.state.view(match.decision.side), match.decision, choices)


def said(option):
    return [str(reason.label) for reason in option.reasons]


def why(match, viewer, chapter):
    hindsight = Hindsight(match, viewer)
    return counsel(hindsight.puzzle(chapter), hindsight.order(chapter))


def played(name, chapters):
    match = match_in(name, seed=1)[0]
    match.seats = dict.fromkeys(match.seats, Seat("rookie"))
    while len(match.story) <= chapters:
        match.play(match.computer_order(match.decision))
    return match


def test_a_move_is_explained_by_the_range_and_the_fire_that_it_leads_to(tmp_path):
    """The cars start 20 m apart, 2D covers 10.5 m, and both guns are fixed."""
    ahead, aside, _ = options(duel(tmp_path), "alpha move speed=2D", "alpha move speed=2D turn=-90")
    assert any(line.startswith("A shot at bravo from there") for line in said(ahead))
    assert any(line.startswith("Exposed to bravo") for line in said(ahead))
    assert "It closes to 10 m from bravo" in said(ahead)
    assert not ahead.shortfalls
    assert str(aside.caption.title) == "Drive, to the left"
    assert str(aside.shortfalls[0]) == "No shot from there"


def test_a_shot_is_explained_by_its_odds_in_the_language_of_the_moment(tmp_path):
    match = duel(tmp_path)
    odds = Battle(load_scenario(tmp_path / "duel.yaml"), seed=1).odds("alpha fire gun at bravo")
    chance, mean = round(100 * odds.outcomes["hit"]), odds.mean_damage["bravo"]
    shot, move, _ = options(match, "alpha fire gun at bravo", "alpha move")
    assert said(shot)[0] == f"{chance}% to hit bravo, for {mean:.1f} damage on average"
    assert str(move.shortfalls[0]) == "It makes no attack now"
    use_language("fr")
    assert f"{chance}\u00a0%" in said(shot)[0]


def test_moves_that_look_the_same_count_once_and_grounds_are_kept(tmp_path):
    orders = "alpha move turn=40", "alpha move turn=45", "alpha move turn=-60"
    first, second, _ = options(duel(tmp_path), *orders, grounds=(msg("Draw"),))
    assert (str(first.order), str(second.order)) == (orders[0], orders[2])
    assert said(first)[-1] == "Draw"


@pytest.mark.parametrize("name", ["proving-ground", "first-salvo", "first-gear", "weather-gauge", "getaway"])
def test_a_loaded_save_explains_each_order_as_the_battle_did(tmp_path, name):
    match = played(name, 12)
    saves.save(match, tmp_path / "save.json")
    loaded, chapters = saves.load(tmp_path / "save.json"), list(Hindsight(match, None).orders())[-4:]
    assert len(chapters) == 4
    for chapter in chapters:
        answer = why(loaded, None, chapter)
        assert answer == why(match, None, chapter)
        assert answer.options[0].order == match.story[chapter].order
        assert len({option.order for option in answer.options}) == len(answer.options) > 1
        assert all(option.reasons for option in answer.options)


def test_an_order_that_the_level_would_not_give_is_still_the_one_explained(tmp_path):
    match = give(duel(tmp_path, blue="rookie"), "alpha move speed=1D turn=77")
    first, second, _ = why(match, "red", 1).options
    assert str(first.order) == "alpha move speed=1D turn=77"
    assert second.order == match.puzzle(match.story[0].after.turn.pending[0], 1).solve()


def test_random_admits_that_it_had_no_reason(tmp_path):
    match = duel(tmp_path, blue="random")
    match.play_out()
    assert "no reason" in str(why(match, "red", 1).remark)


def test_advice_is_an_aces_on_the_players_view_and_changes_nothing(tmp_path, monkeypatch):
    match, seen = duel(tmp_path, ("      bravo:", LURKER)), []
    story = list(match.story)

    def ace(rules, view, decision, whim):
        seen.append(view)
        return [Choice(Order.parse("alpha move turn=33"), 0)]

    monkeypatch.setitem(THINKERS, "ace", ace)
    assert str(counsel(puzzle_for_adviser(match, match.decision)).options[0].order) == "alpha move turn=33"
    assert seen[0].roller is None
    assert "lurker" not in names_in(seen[0].world)
    assert match.story == story


def test_g10_a_hidden_unit_is_neither_explained_nor_reasoned_from(tmp_path):
    match = duel(tmp_path, ("      bravo:", LURKER), red="rookie")
    give(match, "alpha move turn=-90", "bravo move turn=-90", "lurker end")
    hindsight = Hindsight(match, "blue")
    assert "lurker" in names_in(match.story[1].after.view("red").world)
    assert list(hindsight.orders()) == [2]
    assert "lurker" not in names_in(hindsight.puzzle(2).view.world) | names_in(hindsight.position(2).world)


def test_g10_the_computers_weather_eye_stays_its_own():
    match = played("weather-gauge", 1)
    hindsight, side = Hindsight(match, None), match.story[1].side
    assert match.story[0].after.view(side).world != match.story[0].after.view(None).world
    assert hindsight.puzzle(1).view.world == match.story[0].after.view(None).world


def test_a_sealed_order_is_explained_only_once_the_round_is_shown():
    match = played("first-salvo", 1)
    while match.state.turn.sealed:
        assert not list(Hindsight(match, None).orders())
        match.play(match.computer_order(match.decision))
    last = len(match.story) - 1
    match.play(match.computer_order(match.decision))
    assert sorted(Hindsight(match, None).orders()) == list(range(1, last + 1))
    assert not list(Hindsight(match, None, shown=last).orders())


def test_each_line_of_a_sealed_round_leads_to_its_own_stations_order():
    match = played("cold-relay", 70)
    hindsight, found = Hindsight(match, None), set()
    for beat in match.beats():
        if beat.event.title and (chapter := hindsight.behind(beat)):
            order = hindsight.order(chapter)
            assert str(beat.event.title).startswith(order.unit)
            found.add((beat.event.kind, order.verb))
    assert {(Kind.MOVE, "move"), (Kind.SHOT, "fire"), (Kind.OTHER, "dodge")} <= found
    assert not found & {(Kind.MOVE, "fire"), (Kind.SHOT, "move"), (Kind.SHOT, "dodge")}
