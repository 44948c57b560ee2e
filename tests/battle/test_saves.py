"""A save resumes the battle, or says clearly why it cannot."""

import json
from pathlib import Path

import pytest

from game import Battle
from game.battle import saves
from game.battle.log import log_lines
from game.battle.match import Seat
from game.battle.opening import match_in, problems_in
from game.content.problems import BadFile
from game.world.terrain import Feature
from game.world.units import Unit
from tests.battle.duel import duel, give
from tests.battle.forgery import forge
from tools import save_schema

# Never write these files again: they stand for the saves that players already have.
FORMAT_1 = Path(__file__).with_name("format-1.json")
FORMAT_1_AIMING = Path(__file__).with_name("format-1-aiming.json")


@pytest.fixture
def match(tmp_path):
    match = give(duel(tmp_path), "alpha fire gun at bravo", 'alpha move speed="3D + 0" turn=-45.5')
    match.seats = {"blue": Seat("human", "Zoé 🏁"), "red": Seat("rookie")}
    return match


@pytest.fixture
def path(match, tmp_path):
    saves.save(match, tmp_path / "battle.json")
    return tmp_path / "battle.json"


def refusal(path):
    """The code, having checked that the file is named and left as it was."""
    before = path.read_bytes()
    with pytest.raises(BadFile) as bad:
        match_in(path)
    assert str(bad.value).startswith(f"{path}:1:1: error: ")
    assert problems_in(path) == bad.value.problems
    assert path.read_bytes() == before
    return bad.value.problems[0].code


def test_a_save_holds_the_whole_battle_and_needs_no_other_file(match, path, tmp_path):
    (tmp_path / "duel.yaml").unlink()
    loaded = saves.load(path)
    assert vars(loaded) == vars(match)


def test_a_save_is_versioned_json(path):
    content = json.loads(path.read_bytes())
    assert (content["kind"], content["format"]) == ("save", 1)


def test_undo_still_works_after_loading(match, path):
    loaded = saves.load(path)
    assert loaded.undo()
    assert loaded.state == match.story[-2].after
    assert not loaded.undo()


def test_loading_changes_neither_the_dice_nor_the_computers_choices(match, path):
    loaded, _ = match_in(path, seed=99)
    for one in (match, loaded):
        one.seats["blue"] = Seat("random")
        one.play_out()
    assert match.state.turn.result
    assert loaded.story == match.story


def test_a_finished_battle_can_be_saved_and_fought_again(match, path):
    saves.save(give(match, "red concede"), path)
    loaded = saves.load(path)
    assert loaded.state.turn.result.winners == ("blue",)
    assert loaded.rematch().opening == match.opening


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16"])
def test_a_save_survives_a_text_editor_and_a_new_name(match, path, encoding):
    other = path.with_name("notes.txt")
    other.write_text(json.dumps(json.loads(path.read_bytes()), indent=2, ensure_ascii=False), encoding, newline="\r\n")
    assert match_in(other)[0].story == match.story


@pytest.mark.parametrize("share", [0.01, 0.5, 0.999])
def test_a_save_cut_short_is_refused(path, share):
    whole = path.read_bytes()
    path.write_bytes(whole[: int(len(whole) * share)])
    assert refusal(path) == "damaged_save"


@pytest.mark.parametrize(
    ("old", "new"),
    [
        (b'"hull":30', b'"hull":31'),
        (b'"side":"blue","order"', b'"side":"bleu","order"'),
        (b'"seed":1', b'"seed":Infinity'),
        (b'"story"', b'"storm"'),
        (b'"checksum"', b'"sum"'),
        (b"Duel", b"Du\xffl"),
    ],
)
def test_damage_that_still_looks_like_a_save_is_refused(path, old, new):
    assert old in path.read_bytes()
    path.write_bytes(path.read_bytes().replace(old, new, 1))
    assert refusal(path) == "damaged_save"


@pytest.mark.parametrize(
    ("change", "code"),
    [
        ({"format": 2}, "bad_format"),
        ({"ruleset": "salvo-2"}, "unknown_ruleset"),
        ({"story": []}, "damaged_save"),
        ({"snapshot": {}}, "damaged_save"),
        ({"seed": float("inf")}, "damaged_save"),
        ({"seats": {"blue": {"control": "human"}, "red": {"control": "oracle"}}}, "damaged_save"),
        ({"opening": {"world": [[1, "no.such.tag", {}]]}}, "damaged_save"),
    ],
)
def test_a_whole_file_that_this_version_cannot_use_is_refused(path, change, code):
    assert refusal(forge(path, **change)) == code


def test_a_newer_save_names_both_formats(path):
    path.write_text('{"kind": "save", "format": 7}')
    with pytest.raises(BadFile, match="format 7; this version reads format 1"):
        saves.load(path)


@pytest.mark.parametrize("content", [b"", b"\0" * 100, b"[]", b"null", b'{"kind": "map"}', b"[" * 100_000], ids=len)
def test_another_kind_of_file_is_refused(tmp_path, content):
    (tmp_path / "other.json").write_bytes(content)
    with pytest.raises(BadFile, match="not a saved battle"):
        saves.load(tmp_path / "other.json")


def test_a_format_1_save_opens_replays_and_resumes():
    written, match = json.loads(FORMAT_1.read_bytes()), saves.load(FORMAT_1)
    world = match.state.world
    assert [unit.name for _, unit in world.all(Unit)] == ["léa", "mule", "big rig", "wasp"]
    assert [type(feature.shape).__name__ for _, feature in world.all(Feature)] == ["Polygon", "Circle", "Strip"]
    assert match.seats == {"blue": Seat("human", "Zoé"), "red": Seat("rookie")}
    assert match.state.turn.round == written["summary"]["round"]
    rolls = [roll for chapter in written["story"] for entry in chapter["events"] for roll in entry["event"]["rolls"]]
    assert sum("] = " in line for line in log_lines(match.beats(), None)) == len(rolls) > 0

    assert match.decision
    match.seats["blue"] = Seat("rookie")
    match.play_out()
    assert match.state.turn.result
    assert match.rematch().decision


def test_a_format_1_save_made_in_the_middle_of_a_turn_keeps_its_aim_and_takes_newer_orders(tmp_path):
    """Bravo aimed last round, and is now 15 m behind alpha. Both are at 1D."""
    battle = Battle.load(FORMAT_1_AIMING)
    assert [pending.unit for pending in battle.pending] == ["bravo"]
    items = [(item["value"], item["rule"]) for item in battle.odds("bravo fire gun at alpha").modifiers]
    assert items == [("+4D", "D11"), ("+1D", "D11"), ("+1D", "D11"), ("+1D", "D12"), ("+1D", "D16")]
    assert battle.odds("bravo manoeuvre zigzag").legal

    assert sum("fires at alpha" in line for line in battle.play("bravo snap gun at alpha")) == 2
    battle.save(tmp_path / "again.json")
    assert Battle.load(tmp_path / "again.json").orders() == battle.orders()


def test_saved_tags_and_fields_are_those_of_the_schema():
    """If this fails, read tools/save_schema.py before running it."""
    assert save_schema.schema() == json.loads(save_schema.FILE.read_bytes())


def test_the_schema_notices_a_changed_field(monkeypatch):
    before = save_schema.schema()
    monkeypatch.setitem(Unit.__annotations__, "sprite", int)
    assert save_schema.schema()["types"]["world.Unit"] == before["types"]["world.Unit"] | {"sprite?": "int"}


@pytest.mark.parametrize("ruleset", ["salvo", "throttle", "windship", "chase"])
def test_a_format_1_save_of_each_other_system_opens_replays_and_resumes(ruleset):
    """Each was made in the middle of a round; salvo's holds sealed orders and a torpedo."""
    path = FORMAT_1.with_name(f"format-1-{ruleset}.json")
    written, match = json.loads(path.read_bytes()), saves.load(path)
    assert match.state.setup.ruleset == ruleset
    rolls = [roll for chapter in written["story"] for entry in chapter["events"] for roll in entry["event"]["rolls"]]
    assert sum(len(event.rolls) for event, _ in match.beats()) == len(rolls) > 0
    assert match.decision
    match.play_out()
    assert match.state.turn.result
