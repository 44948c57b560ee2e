"""`eperon play --text`."""

import shlex
import signal
from pathlib import Path

import pytest

import game
from game.battle import saves, shelf
from game.career.records import load_records
from game.cli import text_play
from game.turns.orders import Order
from tests.battle.duel import AT_THE_EDGE, DUEL, write
from tests.content.mission import MISSION

SHOT = "alpha fire gun at bravo"


@pytest.fixture
def play(eperon):
    def run(*lines, source="duel.yaml", options=("--seed", 1)):
        return eperon("play", source, "--text", *options, typed="".join(f"{line}\n" for line in lines)).stdout

    return run


def test_a_battle_is_typed_to_its_end(play, tmp_path):
    write(tmp_path, ("rounds: 8", "rounds: 1"))
    said = play("alpha move turn=-90", "bravo move turn=-90")
    assert "alpha> alpha drives at 2D" in said
    assert "bravo> bravo drives at 2D" in said
    assert said.splitlines()[-2:] == ["Draw", "The round limit of 1 was reached."]


def test_a_battle_against_the_computer_ends_with_its_report_and_is_recorded(play, tmp_path):
    write(tmp_path, ("rounds: 8", "rounds: 1"))
    said = play("alpha move turn=-90", "end", options=("--seed", 1, "--side", "red=rookie"))
    assert "With fair dice" in said
    assert [(one.side, one.level, len(one.battles)) for one in load_records().records] == [("blue", "rookie", 1)]


def test_the_seed_fixes_the_dice(play):
    expected = game.Battle(game.load_scenario("duel.yaml"), seed=1).play(SHOT)
    assert "\n".join(expected) in play(SHOT)
    assert "\n".join(expected) not in play(SHOT, options=("--seed", 2))


def test_the_computer_plays_the_sides_it_is_given(play):
    said = play("alpha move turn=-90", options=("--seed", 1, "--side", "red=rookie"))
    assert "bravo>" not in said
    assert "Round 2" in said


@pytest.mark.parametrize(
    ("line", "answer"),
    [
        ("", "Type an order"),
        ("save", "Type an order"),
        ("look", "alpha (blue) at 90,50, heading 90°, speed 2D, hull 30/30\n  ada (Pilot; "),
        ("orders", "alpha move speed=2D"),
        (f"odds {SHOT}", "Mean damage to bravo"),
        ("odds nonsense", "there is no order 'nonsense'"),
        ("undo", "Nothing to undo"),
        ("fier at bravo", "did you mean 'fire'"),
        ("alhpa move", "did you mean 'alpha'"),
        ('"', "cannot read"),
        ("save a\0b", "no order 'save'"),
        ("ready", "The battle has begun"),
        ("1", "no list to pick from"),
        ("rule d13", "D13: A roll above the target's evasion or dodge is a hit."),
        ("rule D99", "Type rule and a number"),
        ("orders ram", "alpha ram bravo"),
        ("orders fly", "No order that can be given now"),
        ("look bravo", "20 m away, dead ahead"),
        ("map", "the edges are 50 m north, 110 m east, 50 m south and 90 m west"),
        ("actions", "Drive: alpha move turn=DEGREES  (0° to 90° either way"),
        ("goals", "after round 8.\nIt is round 1."),
        ("log", "Initiative (D5)"),
        ("alpha move turn=170", "80° more than the 90° it can turn (D9)"),
        ("bravo end", "it is the turn of alpha"),
        ("red concede", "it is the turn of alpha"),
        ("save .", "cannot write"),
        ("save duel.yaml/battle.json", "cannot write"),
    ],
)
def test_a_question_or_a_slip_is_answered_and_changes_nothing(play, line, answer):
    _, said, after, _ = play(line, SHOT).split("alpha> ")
    assert answer in said
    assert after == play(SHOT).split("alpha> ")[1]


def test_undo_gives_the_turn_back(play):
    assert play("alpha move turn=-90", "undo", SHOT).split("Undone\n")[1].endswith(play(SHOT).split("alpha> ", 1)[1])


def test_quit_stops_reading(play):
    assert play("quit", SHOT) == play()


@pytest.mark.parametrize("line", ["concede", "blue concede", "alpha concede"])
def test_conceding_ends_the_battle(play, line):
    assert play(line).splitlines()[-2] == "red wins"


def test_leaving_the_map_must_be_confirmed(play, tmp_path):
    write(tmp_path, AT_THE_EDGE)
    assert play("alpha move").endswith("Give it again to confirm.\nalpha> ")
    assert "red wins" in play("alpha move", "alpha move")


def test_an_old_warning_does_not_confirm_a_later_order(play, tmp_path):
    write(tmp_path, AT_THE_EDGE)
    said = play("alpha move speed=2D", "alpha move speed=0", "bravo move turn=90", "alpha move speed=2D")
    assert said.count("Give it again") == 2


def test_a_save_resumes_with_its_dice_and_can_change_hands(play):
    straight_on = play("alpha move turn=-90", 'save "my battle.json"', "bravo fire at alpha")
    resumed = play("bravo fire at alpha", source="my battle.json", options=("--seed", 99))
    assert resumed.split("bravo> ", 1)[1] == straight_on.split("bravo> ", 2)[2]
    assert "bravo>" not in play(source="my battle.json", options=("--side", "red=random"))


def test_saving_replaces_a_save_but_no_other_file(play):
    said = play("save duel.yaml", "save battle.json", "alpha move turn=-90", "save battle.json")
    assert "left alone" in said
    assert Path("duel.yaml").read_text("utf-8") == DUEL
    assert game.Battle.load("battle.json").pending[0].unit == "bravo"


def test_each_round_is_autosaved(play, monkeypatch):
    monkeypatch.setattr(text_play._TextBattle, "put_away", lambda _: None)  # as if the terminal were closed
    play("alpha move turn=-90", "bravo move turn=-90", "alpha move")
    [entry] = shelf.shelved()
    assert (entry.is_autosave, entry.round, len(saves.load(entry.path).story)) == (True, 2, 3)


def test_the_end_of_the_input_keeps_the_battle_and_says_how_to_resume_it(eperon):
    stopped = eperon("play", "duel.yaml", "--text", typed="move turn=-90\n")
    call = shlex.split(stopped.stderr.split("To resume it: eperon ")[1], posix=False)
    assert eperon(*(word.strip('"') for word in call)).stdout.endswith("bravo> ")


def test_ctrl_c_keeps_the_battle(eperon, monkeypatch):
    lines = iter(["move turn=-90"])

    def interrupted(_prompt):
        return next(lines, None) or signal.raise_signal(signal.SIGINT)

    monkeypatch.setattr(text_play, "ask", interrupted)
    eperon("play", "duel.yaml", "--text", status=130)
    assert saves.load(shelf.shelved()[0].path).story[-1].order.verb == "move"


def test_a_glance_at_an_older_save_leaves_the_autosave_where_it_was(play):
    play("save early.json", "alpha move turn=-90", "bravo move turn=-90")
    play("look", source="early.json")
    assert [entry.round for entry in shelf.shelved()] == [2]


def test_the_name_of_the_unit_to_act_may_be_left_out(play):
    assert play("move turn=-90", "fire at alpha") == play("alpha move turn=-90", "bravo fire at alpha")


def test_a_unit_may_have_the_name_of_a_question(play, tmp_path):
    write(tmp_path, ("alpha", "map"))
    assert "map drives at 2D" in play("map move turn=-90")


def test_a_number_gives_that_order_of_the_advice_and_only_until_something_is_played(play):
    said = play("advise", "2", "1")
    second = said.split("\n2. ")[1].split("  (")[0]
    assert saves.load(shelf.shelved()[0].path).story[1].order == Order.parse(second)
    assert "no list to pick from" in said


def test_a_replay_is_the_log_of_the_battle(eperon, play):
    battle = game.Battle(game.load_scenario("duel.yaml"), seed=1)
    log = battle.play(SHOT)
    battle.save("battle.json")
    assert eperon("replay", "battle.json", "--text").stdout.splitlines()[-len(log) - 1 :] == [
        *log,
        "The battle is not over.",
    ]


def test_g10_a_replay_keeps_secrets_until_the_battle_is_over(eperon, tmp_path):
    battle = game.Battle(game.load_scenario(write(tmp_path, text=MISSION)), seed=1)
    battle.save("open.json")
    battle.play("blue concede")
    battle.save("over.json")
    assert "scout" not in eperon("replay", "open.json", "--text").stdout
    assert "scout" in eperon("replay", "over.json", "--text").stdout


def test_the_menu_starts_a_battle_and_resumes_it(eperon):
    said = eperon("--text", typed="9\nnowhere\nduel.yaml\n\nhumain\n1\nmove turn=-90\n").stdout
    for words in ("Type a number from 1 to 5.", "nowhere: no such file", "did you mean 'human'", " drives at 2D"):
        assert words in said
    resumed = eperon("--text", typed="6\n1\n\n\n").stdout
    assert "1. Duel, round 1 (Autosave)" in resumed
    assert " drives at 2D" in resumed


def test_the_menu_offers_each_system_s_first_battle_first(eperon):
    assert "Menu> 1. Getaway (start here)" in eperon("--text", typed="5\n").stdout


def test_play_goes_on_when_the_autosave_cannot_be_written(play, monkeypatch):
    monkeypatch.setenv("EPERON_HOME", "duel.yaml")
    said = play("concede")
    assert said.count("cannot write") == 1
    assert "red wins" in said


def test_a_mission_opens_with_its_briefing_and_is_played_with_points_and_people(play, tmp_path):
    write(tmp_path, text=MISSION)
    orders = ("mule.zoé leave", "mule.pat smoke", "mule move speed=4D", "look")
    said = play(*orders, options=("--seed", 1, "--side", "red=random"))
    assert said.startswith("The ford\nGet the van across.\n")
    for words in (
        "blue: Bring mule to ford (0/1)",
        "An engine roars.",
        "relief arrives",
        ", on foot, health 10/10",
        "Zone ford, centred on 40,60",
    ):
        assert words in said


@pytest.mark.parametrize(("human", "computer", "known"), [("red", "blue", True), ("blue", "red", False)])
def test_g10_a_lone_player_reads_of_their_own_hidden_units_and_of_no_others(play, tmp_path, human, computer, known):
    write(tmp_path, text=MISSION)
    said = play(options=("--seed", 1, "--side", f"{human}=human", "--side", f"{computer}=random"))
    assert ("  scout 2D [" in said) is known


def test_advise_lists_orders_that_can_be_typed_and_plays_none(play):
    said = play("advise")
    assert "bravo>" not in said
    first = said.split("alpha> 1. ")[1].split("  (")[0]
    assert game.Battle(game.load_scenario("duel.yaml"), seed=1).odds(first).legal
    assert "\n3. alpha" in said


def test_why_explains_the_computers_orders_counting_back(play):
    said = play("why", "alpha move turn=-90", "why", "why 1", "why 99", options=("--seed", 1, "--side", "red=rookie"))
    assert said.count("The computer has given no order") == 1
    assert said.count("\n1. bravo") == 2
    assert "Against 1: " in said
    assert "with N from 1 to" in said
