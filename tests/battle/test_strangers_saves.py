"""A save whose checksum is right may still hold anything."""

import base64
import errno
import json
import shutil
import struct
from pathlib import Path

import pytest

from game.battle import saves
from game.battle.opening import problems_in
from game.battle.values import check
from game.rules.throttle.vehicle import Motion
from game.world.geometry import Point
from game.world.shapes import Polygon
from game.world.units import fighting
from tests.battle.duel import duel, give
from tests.battle.forgery import forge

NUMBER, TEXT, SHAPE, UNFIT = "out of all range", "cannot be shown", "size or an outline", "or is not a saved battle"
ROCK = '"shape":{"at":[180.0,15.0],"radius":5.0}'
ROUND = '{"id":"Round {round}","args":[["round",1]]}'


@pytest.fixture
def path(tmp_path):
    saves.save(give(duel(tmp_path), "alpha fire gun at bravo"), tmp_path / "battle.json")
    return tmp_path / "battle.json"


def echoes(depth):
    """A message of ten to the power of `depth` letters."""
    return f'{{"id":"{"{a}" * 10}","args":[["a",{echoes(depth - 1)}]]}}' if depth else '"a"'


@pytest.mark.parametrize(
    ("old", "new", "reason"),
    [
        ('"radius":5.0', '"radius":1e300', NUMBER),
        ('"radius":5.0', '"radius":"Infinity"', NUMBER),
        ('"radius":5.0', '"radius":NaN', "damaged"),
        ('"radius":5.0', '"radius":-5.0', SHAPE),
        ("[90.0,50.0,90.0]", "[1e9,50.0,90.0]", NUMBER),
        ('"length":6.0', '"length":0.0', SHAPE),
        ("[200.0,100.0]", "[200.0,1e9]", SHAPE),
        (ROCK, '"shape":{"points":[[0,0],[9,9],[9,0],[0,5]]}', SHAPE),
        (ROCK, '"shape":{"points":[]}', SHAPE),
        ('"dice":20,', '"dice":2000000,', NUMBER),
        ('"faces":[', '"faces":[7,', NUMBER),
        ('"over":1,', '"over":0,', NUMBER),
        ('"name":"alpha"', r'"name":"al\u001b[2Jpha"', TEXT),
        (ROUND, echoes(30), TEXT),
        ('"name":"bravo","side":"red"', '"name":"bravo","side":"green"', UNFIT),
        ('"target":3', '"target":99', UNFIT),
        ('"pending":[{"side":"blue"', '"pending":[{"side":"red"', UNFIT),
        ('"dicecode.condition",{"hull"', '"secret",{"hull"', UNFIT),
    ],
    ids=lambda text: text[:24],
)
def test_what_cannot_be_is_refused_with_its_reason(path, old, new, reason):
    (problem,) = problems_in(forge(path, (old, new)))
    assert (problem.code, reason in str(problem)) == ("damaged_save", True), problem


@pytest.mark.parametrize(
    ("system", "old", "new"),
    [
        ("salvo", '"args":["112.9,66.7"]', '"args":["nowhere"]'),
        ("salvo", '"verb":"dodge"', '"verb":"dance"'),
        ("salvo", '"station":"pilot"', '"station":"galley"'),
        ("throttle", '"drive_hit":false', '"drive_hit":true'),
    ],
)
def test_an_order_a_station_or_a_gear_that_cannot_be_is_refused(tmp_path, system, old, new):
    path = Path(shutil.copy(Path(__file__).with_name(f"format-1-{system}.json"), tmp_path))
    saves.save(saves.load(path), path)
    assert [problem.code for problem in problems_in(forge(path, (old, new)))] == ["damaged_save"]


def test_a_gear_that_cannot_be_is_refused_while_its_unit_waits(tmp_path):
    match, path = saves.load(Path(__file__).with_name("format-1-throttle.json")), tmp_path / "battle.json"
    (waiting, _), *_ = fighting(match.state.world)
    assert waiting != match.decision.unit
    match.state.world.put(waiting, Motion(factor=9))
    saves.save(match, path)
    assert [problem.code for problem in problems_in(path)] == ["damaged_save"]


def test_a_forgery_that_changes_nothing_opens(path):
    assert problems_in(forge(path)) == ()


def test_a_small_picture_that_claims_to_be_vast_is_refused(path):
    header = base64.b64encode(b"\x89PNG\r\n\x1a\n\0\0\0\rIHDR" + struct.pack(">II", 20_000, 20_000)).decode()
    forge(path, ('[0,"setup"', f'[0,"picture",{{"data":"{header}"}}],[0,"setup"'))
    assert "at most 100 megapixels" in str(problems_in(path)[0])


def test_a_file_of_too_many_values_is_refused_unread(path, monkeypatch):
    path.write_bytes(b'{"kind":"save","story":[' + b"0," * 10_000_001)
    monkeypatch.delattr(json, "loads")
    assert [problem.code for problem in problems_in(path)] == ["too_large"]


def test_a_small_file_that_would_fill_the_memory_is_refused(path):
    """Each of 5,000 states would copy a table of 5,000 entries."""
    change = {"side": None, "order": None, "events": [], "patch": {"world": [[1, "secret", {}]]}}
    forge(path, opening={"world": [[entity, "secret", {}] for entity in range(5000)]}, story=[change] * 5000)
    assert [problem.code for problem in problems_in(path)] == ["too_large"]


def test_a_save_that_could_not_be_opened_is_not_written_over_one_that_can(path, monkeypatch):
    match, before = give(saves.load(path), "alpha end"), path.read_bytes()
    monkeypatch.setattr(saves, "LARGEST_SAVE", len(before))
    with pytest.raises(OSError, match=f"Errno {errno.EFBIG}"):
        saves.save(match, path)
    assert path.read_bytes() == before


def test_any_seed_can_be_saved(tmp_path):
    saves.save(duel(tmp_path, seed=-(10**30)), tmp_path / "battle.json")
    assert saves.load(tmp_path / "battle.json").seed == -(10**30)


@pytest.mark.parametrize("scale", [1, 10, 100])
def test_edges_that_are_in_line_do_not_cross_at_any_scale(scale):
    for shift in range(50):
        notched = [(0, 0), (3, 1), (3, 4), (6, 5), (6, 2), (9, 3), (9, 9), (0, 9)]
        assert check(Polygon(tuple(Point((x + shift) / scale, (y + 7) / scale) for x, y in notched))) is None
