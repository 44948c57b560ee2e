"""docs/first-scenario.md, with only the mouse and the keys: from a blank map to saving, simulating and playing."""

import csv

import game
from game.content.scenario import check
from game.ui.editor.screen import EditorScreen
from game.ui.play.replay import ReplayScreen
from tests.ui.editor.conftest import CTRL, Author
from tools import walkthrough


def test_from_a_blank_map_to_a_battle(player_home):
    gm = Author()
    gm.go("editor", "new dicecode")
    assert gm.problems == ["bad_value", "bad_value"]
    gm.fill("title", "The ford")
    gm.fill("rounds", "6")

    gm.press("o")
    gm.tap((0, 100), (130, 90), (260, 100), (260, 100))
    gm.press("t")
    gm.sweep((110, 30), (150, 60))
    gm.press("z")
    gm.go("circle")
    gm.sweep((130, 100), (150, 100))
    gm.fill("entry name", "ford")

    gm.press("u")
    gm.tap((90, 120))
    gm.fill("entry name", "alpha")
    gm.pick("side", "red")
    gm.pick("design", "buggy")
    gm.sweep((170, 100), (120, 100))
    assert gm.problems == []

    gm.press("escape")
    gm.tap((130, 80))
    gm.pick("role", "red hold ford")
    gm.press("escape")
    gm.go("sides", "sides.blue", "sides.blue.objectives", "add sides.blue.objectives")
    gm.pick("sides.blue.objectives.0.choice", "hold")
    gm.press("escape")
    gm.go("triggers", "add triggers")
    gm.fill("triggers.0.do.0.message", "Hold the ford.")

    gm.press("s", mod=CTRL)
    gm.press("return")
    path = player_home / "scenarios" / "The ford.yaml"
    assert check(path) == ()
    assert path.read_text() == walkthrough.example()

    gm.press("b")
    for _ in range(2):
        gm.app.frame(0)
    gm.go("cancel run")
    trial = gm.screen.balance.trial
    report = trial.reports[""]
    assert 0 < report.battles < 200
    assert report.wins == game.simulate(game.load_scenario(path), report.battles, seed=trial.seed).wins
    assert f"{report.battles} battles" in gm.reads()

    gm.go("details", "csv")
    gm.press("return")
    rows = list(csv.DictReader(path.with_suffix(".csv").read_text("utf-8-sig").splitlines()))
    gm.go("battle 2")
    assert isinstance(gm.screen, ReplayScreen)
    while not gm.screen.showing.over:
        gm.app.frame(9)
    result = gm.screen.match.state.turn.result
    assert ("+".join(result.winners), str(result.rounds)) == (rows[1]["winners"], rows[1]["rounds"])
    gm.press("escape", "escape")

    gm.press("f5")
    told = ""
    for _ in range(60):
        gm.wait()
        told += gm.reads()
        if gm.screen.sitting.over:
            break
        if gm.screen.dialog:
            gm.press("y" if gm.sees("agree") else "return")
        else:
            gm.press("return" if "To move" in gm.reads() else "n")
    assert "Hold the ford." in told
    assert gm.match.state.turn.result
    gm.press("f5")
    assert isinstance(gm.screen, EditorScreen)


def test_a_what_if_compares_values_of_one_figure(author, monkeypatch):
    monkeypatch.setattr("game.ui.editor.balance.draw_seed", lambda: 1)
    author.go("fold")
    author.pick("vary", "vehicles.car.hull")
    author.fill("vary values", "1, 900")
    author.go("run")
    for _ in range(3):
        author.app.frame(0)
    author.go("cancel run", "value 900")
    flimsy, sturdy = author.screen.balance.trial.reports.values()
    assert (flimsy.timeouts, sturdy.timeouts) == (0, sturdy.battles)
    assert "· 900" in author.reads()


def test_a_unit_is_given_an_escort_in_one_click_and_follows_its_zone_being_renamed(author):
    author.press("z")
    author.sweep((20, 20), (60, 40))
    author.press("escape", "escape")
    author.tap(author.bench.things["sides", "blue", "units", "alpha"].pose.point)
    author.pick("role", "blue escort alpha to zone")
    author.tap((20, 20))
    author.fill("entry name", "depot")
    assert author.data["sides"]["blue"]["objectives"] == [{"escort": "alpha", "to": "depot"}]
    assert author.problems == []
