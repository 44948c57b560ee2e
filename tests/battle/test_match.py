"""Undo, the computer's turns, the rematch and the log."""

import re
from dataclasses import replace

from game.battle.log import log_lines
from game.battle.match import Seat
from game.dice import ScriptedDice
from game.turns.orders import Order
from tests.battle.duel import DUEL, THIRD_SIDE, duel, give

UNARMED = ("    weapons:\n      gun: {accuracy: 1D, damage: 4D, range: long}\n", "")
FAR_APART = ("at: [90, 50]", "at: [20, 50]")


def test_there_is_nothing_to_undo_at_the_start(tmp_path):
    match = duel(tmp_path)
    assert (match.can_undo, match.undo(), len(match.story)) == (False, False, 1)


def test_undo_goes_back_an_order_at_a_time(tmp_path):
    match = duel(tmp_path)
    states = [match.state, give(match, "alpha move turn=-90").state]
    give(match, "bravo move turn=-90")
    assert match.state.turn.round == 2
    for state in reversed(states):
        assert match.undo()
        assert match.state == state


def test_undo_stops_at_the_last_die(tmp_path):
    match = give(duel(tmp_path), "alpha fire gun at bravo")
    after_the_shot = match.state
    assert not match.can_undo
    assert give(match, "alpha move turn=-90").undo()
    assert not match.undo()
    assert match.state == after_the_shot


def test_undo_stops_at_dice_that_were_typed_in(tmp_path):
    match = duel(tmp_path)
    match.play(Order.parse("alpha fire gun at bravo"), ScriptedDice([30, 6]))
    assert not match.can_undo


def test_undo_stops_at_a_die_that_no_event_tells(tmp_path):
    match = give(duel(tmp_path), "alpha fire gun at bravo")
    shot = match.story[-1]
    match.story[-1] = shot._replace(beats=tuple(b._replace(event=replace(b.event, rolls=())) for b in shot.beats))
    assert not match.can_undo


def test_undoing_does_not_change_the_dice_to_come(tmp_path):
    match = give(duel(tmp_path), "alpha move turn=-90")
    match.undo()
    assert give(match, "alpha fire gun at bravo").story == give(duel(tmp_path), "alpha fire gun at bravo").story


def test_undo_takes_back_the_computers_reply_too(tmp_path):
    match = duel(tmp_path, red="rookie")
    start = match.state
    assert give(match, "alpha move turn=-90", "bravo move turn=-90").undo()
    assert match.state == start


def test_undo_stops_at_the_computers_dice(tmp_path):
    match = give(duel(tmp_path, red="rookie"), "alpha move turn=-90", "bravo fire gun at alpha")
    assert not match.can_undo


def test_the_computer_plays_until_a_human_must_decide(tmp_path):
    match = duel(tmp_path, UNARMED, FAR_APART, blue="rookie")
    match.play_out()
    assert match.decision.side == "red"
    assert {chapter.side for chapter in match.story[1:]} == {"blue"}


def test_a_rematch_swaps_the_players_and_starts_over(tmp_path):
    match = duel(tmp_path, seed=-1)
    match.seats = {"blue": Seat("human", "Zoé"), "red": Seat("rookie")}
    again = give(match, "blue concede").rematch()
    assert again.seats == {"blue": Seat("rookie"), "red": Seat("human", "Zoé")}
    assert (again.opening, again.state.turn.round, again.state.turn.result) == (match.opening, 1, None)
    assert again.seed != match.seed
    assert again.rematch().seats == match.seats


def test_with_three_sides_rematches_give_everyone_each_side(tmp_path):
    first = duel(tmp_path, text=DUEL + THIRD_SIDE, red="rookie", green="random")
    second = first.rematch()
    assert {match.seats["blue"].control for match in (first, second, second.rematch())} == {"human", "rookie", "random"}


def test_the_log_shows_every_die_and_the_rule(tmp_path):
    chapter = duel(tmp_path).play(Order.parse("alpha fire gun at bravo"), ScriptedDice([[6] * 5, [1, 2, 3, 4, 5, 6]]))
    log = "\n".join(log_lines(chapter.beats, "red"))
    assert "5D [6 6 6 6 6] = 30 (D14)" in log
    assert re.search(r"6D \[1 2 3 4 5 6\] = 21 vs 30 \(D1\d\)", log)


def test_the_log_leaves_out_what_a_side_did_not_see(tmp_path):
    beat = give(duel(tmp_path), "blue concede").story[-1].beats[0]
    secret = [beat._replace(event=replace(beat.event, seen_by=("blue",)))]
    assert list(log_lines(secret, "blue")) == ["blue concedes (G8)"]
    assert list(log_lines(secret, "red")) == list(log_lines(secret, None)) == []
