"""The gauntlet's files: a run comes back whole, is paid once, and is never lost to a bad file."""

import json
from dataclasses import replace
from pathlib import Path

import pytest

from game.battle import saves
from game.career.gauntlet import depot
from game.career.gauntlet.blueprints import Theatre
from game.career.gauntlet.contracts import match_for
from game.career.gauntlet.storage import Gauntlet, battle_file, gauntlet_file
from game.career.gauntlet.terms import Difficulty
from game.content.problems import BadFile
from game.files import set_aside, write_whole
from game.turns.orders import IllegalOrder
from game.world.media import Medium
from tests.career.gauntlets import ROAD, company, end, fought, signed


@pytest.fixture
def at_war():
    gauntlet = Gauntlet()
    gauntlet.put(signed(company("buggy", purse=105)))
    return gauntlet


def test_a_run_comes_back_whole():
    Gauntlet().put(run := fought(company("buggy", "armoured-car")))
    assert Gauntlet().run == run
    assert json.loads(gauntlet_file().read_text())["kind"] == "gauntlet"


def test_format_1_opens_whole_and_can_be_played_on():
    """Two buggies were bought from a purse of 1000, one battle was won, and the next contract is signed."""
    released = Path(__file__).with_name("format-1-gauntlet.json").read_bytes()
    write_whole(gauntlet_file(), released)
    gauntlet = Gauntlet()
    run = gauntlet.run
    assert ([one.blueprint.name for one in run.vehicles], run.victories) == (["buggy", "buggy"], 1)
    assert run.purse == 1000 - 2 * 105 + run.history[0].contract.prize
    gauntlet.settle(end(gauntlet.battle(), won=True))
    assert Gauntlet().run.victories == 2


def test_format_1_resumes_in_the_middle_of_its_battle():
    """It was left as the second round opened."""
    write_whole(gauntlet_file(), Path(__file__).with_name("format-1-gauntlet.json").read_bytes())
    gauntlet = Gauntlet()
    write_whole(
        battle_file(gauntlet.run.signed), Path(__file__).with_name("format-1-gauntlet-battle.json").read_bytes()
    )
    match = gauntlet.battle()
    assert match.state.turn.round == 2
    match.play(match.puzzle(match.decision)._replace(level="rookie").solve())
    gauntlet.settle(end(match, won=True))
    assert Gauntlet().run.victories == 2


def test_a_battle_resumes_where_it_was_left(at_war):
    match = at_war.battle()
    for _ in range(4):
        match.play(match.puzzle(match.decision)._replace(level="rookie").solve())
    at_war.keep(match)
    assert Gauntlet().battle().state == match.state


def test_leaving_before_the_first_save_gives_the_same_dice(at_war):
    assert Gauntlet().battle().state == at_war.battle().state


def test_a_prize_is_paid_once_though_two_windows_claim_it(at_war):
    other, contract, match = Gauntlet(), at_war.run.signed, end(at_war.battle(), won=True)
    at_war.keep(match)
    at_war.settle(match)
    with pytest.raises(IllegalOrder, match="another window"):
        other.settle(match)
    assert other.run.purse == Gauntlet().run.purse == contract.prize
    assert not battle_file(contract).exists()


def test_a_failed_write_loses_neither_the_run_nor_its_victory(at_war, monkeypatch):
    def full(*_):
        raise OSError(28, "No space left on device")

    before, match = at_war.run, end(at_war.battle(), won=True)
    at_war.keep(match)
    with monkeypatch.context() as patch:
        patch.setattr(Path, "replace", full)
        with pytest.raises(OSError, match="No space"):
            at_war.settle(match)
    again = Gauntlet()
    assert at_war.run == again.run == before
    again.settle(again.battle())
    assert again.run.purse == before.signed.prize


def test_the_best_score_outlasts_its_run():
    gauntlet, run = Gauntlet(), fought(company("buggy"))
    gauntlet.put(depot.give_up(run))
    gauntlet.put(company())
    assert Gauntlet().best(ROAD, Difficulty.EASY) == run.history[0].contract.points
    assert Gauntlet().best(ROAD, Difficulty.HARD) == 0


@pytest.mark.parametrize(
    ("spoil", "reason"),
    [
        (lambda text: "", "damaged"),
        (lambda text: text[: len(text) // 2], "damaged"),
        (lambda text: "[]", "damaged"),
        (lambda text: "[" * 100_000, "damaged"),
        (lambda text: text.replace('"purse": 0', '"purse": 9000'), "damaged"),
        (lambda text: text.replace('"gauntlet"', '"save"'), "damaged"),
        (lambda text: text.replace('"format": 1', '"format": 2'), "format 2"),
    ],
)
def test_a_bad_file_is_reported_and_never_overwritten(at_war, spoil, reason):
    gauntlet_file().write_text(spoilt := spoil(gauntlet_file().read_text()))
    for attempt in (Gauntlet, lambda: at_war.put(company())):
        with pytest.raises(BadFile, match=reason):
            attempt()
    assert gauntlet_file().read_text() == spoilt


def test_a_run_in_a_rule_system_that_this_version_lacks_is_refused():
    Gauntlet().put(replace(company(), theatre=Theatre("hovercar", Medium.AIR)))
    with pytest.raises(BadFile):
        Gauntlet()


def test_another_battles_save_does_not_pass_for_the_contracts(at_war):
    run = at_war.run
    saves.save(end(match_for(run, run.contracts[1]), won=True), battle_file(run.signed))
    with pytest.raises(BadFile, match="another battle"):
        at_war.battle()


def test_one_file_set_aside_does_not_replace_another(tmp_path):
    for text in "ab":
        (path := tmp_path / "gauntlet.json").write_text(text)
        set_aside(path)
    assert sorted(one.read_text() for one in tmp_path.iterdir()) == ["a", "b"]


@pytest.mark.parametrize(
    "spoil",
    [
        lambda run: replace(run, purse=10**30),
        lambda run: replace(run, contracts=()),
        lambda run: replace(run, signed=replace(run.contracts[0], enemy=("unicorn",))),
        lambda run: replace(run, signed=replace(run.contracts[0], commander="oracle")),
        lambda run: replace(run, signed=replace(run.contracts[0], style="moon")),
        lambda run: run.with_vehicle(replace(run.vehicles[0], crew=())),
        lambda run: run.with_vehicle(replace(run.vehicles[0], blueprint=replace(run.vehicles[0].blueprint, keys="{"))),
    ],
)
def test_a_run_that_cannot_be_is_refused_even_with_the_right_checksum(spoil):
    Gauntlet().put(spoil(company("buggy")))
    with pytest.raises(BadFile, match="this gauntlet is damaged"):
        Gauntlet()
