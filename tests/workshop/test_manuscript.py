"""A scenario open in the editor, and its file."""

import codecs

import pytest

from game.content.keys import at, with_value
from game.content.stock import stock_scenarios
from game.rules import MODULES
from game.workshop import beginnings, things
from game.workshop.library import Holdings
from game.workshop.manuscript import Manuscript, rescues
from game.workshop.references import with_name
from tests.battle.duel import DUEL, write
from tests.content.pictures import picture
from tests.systems import duel_in, written

ACCENTED = DUEL.replace("Duel", "Défi\u00a0!  # très bien")
ENCODED = {
    "utf-8": ACCENTED.encode(),
    "mark": codecs.BOM_UTF8 + ACCENTED.encode(),
    "crlf": ACCENTED.replace("\n", "\r\n").encode(),
    "utf-16": codecs.BOM_UTF16_LE + ACCENTED.encode("utf-16-le"),
    "utf-16-be": codecs.BOM_UTF16_BE + ACCENTED.encode("utf-16-be"),
    "cp1252": ACCENTED.encode("cp1252"),
    "decomposed": ACCENTED.replace("é", "e\u0301").encode(),
    "unended": ACCENTED.rstrip().encode(),
}


def set_in(manuscript, *place, to):
    manuscript.change(with_value(manuscript.data, place, to))


@pytest.mark.parametrize("form", ENCODED)
def test_saving_changes_no_byte_but_those_that_were_edited(tmp_path, form):
    (path := tmp_path / "a.yaml").write_bytes(content := ENCODED[form])
    (manuscript := Manuscript(path)).save()
    assert path.read_bytes() == content
    set_in(manuscript, "rounds", to=9)
    manuscript.save()
    assert [(old, new) for old, new in zip(content, path.read_bytes(), strict=True) if old != new] == [
        (ord("8"), ord("9"))
    ]


def test_a_letter_that_the_old_encoding_lacks_turns_the_file_to_utf_8(tmp_path):
    (path := tmp_path / "a.yaml").write_bytes(ENCODED["cp1252"])
    set_in(manuscript := Manuscript(path), "briefing", to="Łódź")
    manuscript.save()
    assert path.read_text("utf-8") == ACCENTED.replace("rounds:", "briefing: Łódź\nrounds:")


def test_undo_has_no_limit(tmp_path, monkeypatch):
    monkeypatch.setattr(Manuscript, "reread", lambda self: None)  # which is what takes the time
    (path := tmp_path / "a.yaml").write_text("kind: nothing\n")
    manuscript = Manuscript(path)
    for count in range(300):
        manuscript.rewrite(f"kind: {count}\n")
    while manuscript.can_undo:
        manuscript.undo()
    assert (manuscript.text, manuscript.is_changed) == ("kind: nothing\n", False)
    manuscript.redo()
    assert manuscript.text == "kind: 0\n"


def test_unsaved_work_outlives_the_editor_until_it_is_saved(tmp_path):
    set_in(manuscript := Manuscript(path := write(tmp_path)), "rounds", to=9)
    assert [(one.path, one.text) for one in rescues()] == [(path, DUEL.replace("rounds: 8", "rounds: 9"))]
    manuscript.save()
    assert rescues() == []


@pytest.mark.parametrize("ruleset", MODULES)
def test_what_is_sound_is_still_drawn_beside_what_is_not(tmp_path, ruleset):
    terrain = [
        {"kind": "cover", "circle": {"at": [9, 9], "radius": 3}},
        {"kind": "lava", "circle": {"at": [9, 9], "radius": 3}},
    ]
    data = duel_in(ruleset, map={"terrain": terrain}, rounds="many", bravo__vehicle="nothing", bravo__at=[5, 5])
    proof = Manuscript(written(tmp_path, data)).proof
    found = things.things_in(proof).values()
    assert proof.scenario is None
    assert [(one.name, bool(one.entity)) for one in found] == [
        ("", False),
        ("", False),
        ("alpha", True),
        ("bravo", False),
    ]
    unknown = ("sides", "red", "units", "bravo", "vehicle")
    assert {place for place, _ in proof.located} == {("rounds",), ("map", "terrain", 1, "kind"), unknown}


def test_a_renamed_unit_or_zone_is_renamed_wherever_it_is_named():
    manuscript = beginnings.opened("canyon-hunt")
    for thing in things.things_in(manuscript.proof).values():
        if isinstance(thing.place[-1], str):
            manuscript.change(with_name(manuscript.data, thing.place, f"x {thing.name}"))
    assert manuscript.text.count("x ") > 10
    assert manuscript.proof.problems == ()
    assert manuscript.path != stock_scenarios()["canyon-hunt"]


def test_saving_elsewhere_takes_the_picture_along_and_still_finds_the_catalogue(tmp_path):
    (tmp_path / "map.png").write_bytes(picture())
    written(tmp_path, {"kind": "catalogue"}, "party.yaml")
    manuscript = Manuscript(written(tmp_path, duel_in("dicecode", include="party.yaml", map={"picture": "map.png"})))
    manuscript.change(beginnings.for_new_home(manuscript, path := tmp_path / "far" / "copy.yaml"))
    manuscript.save(path)
    assert (manuscript.data["include"], at(manuscript.data, "map", "picture")) == ("../party.yaml", "copy.png")
    assert Manuscript(path).proof.problems == ()


@pytest.mark.parametrize("ruleset", MODULES)
def test_a_design_kept_in_the_library_serves_another_scenario(tmp_path, ruleset):
    base = duel_in(ruleset)["sides"]["blue"]["units"]["alpha"]["vehicle"]
    first = Manuscript(written(tmp_path, duel_in(ruleset, vehicles={"ours": {"like": base, "points": 321}})))
    Holdings(ruleset).keep(first.proof, "vehicles", "ours")
    other = Manuscript(written(tmp_path, duel_in(ruleset), "other.yaml"))
    data = with_value(other.data, ("sides", "blue", "units", "alpha", "vehicle"), "ours")
    other.change(Holdings(ruleset).included_as_needed(other.proof, data))
    kept, made = (one.proof.library["vehicles"].find("ours")[1].model_dump(exclude={"like"}) for one in (other, first))
    assert (other.proof.problems, kept) == ((), made)
