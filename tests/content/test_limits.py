"""What a stranger's file cannot do. `tools/limits.py` times the refusals, and has the cases that are slow to make."""

import json
import os

import pytest

from game.content import pictures
from game.content.scenario import check
from tests.content.pictures import picture
from tests.systems import duel_in, written
from tools import limits

CODES = {
    "nesting by aliases": "too_large",
    "merge expansion": "too_large",
    "aliases of a long text": "too_large",
    "entries in a list": "too_large",
    "designs": "too_large",
    "characters like each other": "too_large",
    "waypoints": "too_large",
    "weapons": "too_large",
    "dice in a code": "bad_dice_code",
    "length of a name": "bad_name",
    "length of a text": "too_large",
    "pixels": "bad_picture",
    "points of an imported map": "too_large",
}


@pytest.mark.parametrize("excess", CODES)
def test_what_is_past_a_limit_is_refused(tmp_path, excess):
    assert limits.refusals(limits.written(tmp_path, limits.EXCESSES[excess]()))[0] == CODES[excess]


def test_the_points_of_all_shapes_are_counted_together(tmp_path):
    text = f"map: {{terrain: [&a {{kind: rock, polygon: {limits.RING}}}{', *a' * 100}]}}\n{limits.DUEL}"
    [problem] = check(limits.written(tmp_path, {"main.yaml": text}))
    assert "at most 20000 points" in str(problem)


def test_a_list_of_problems_has_an_end(tmp_path):
    problems = check(written(tmp_path, duel_in("salvo") | {f"key{n}": 1 for n in range(300)}))
    assert [one.code for one in problems] == ["unknown_key"] * 200 + ["too_many"]


def test_a_long_line_of_variants_is_no_trouble(tmp_path):
    vehicles = {f"v{n}": {"like": f"v{n + 1}" if n < 599 else "buggy"} for n in range(600)}
    assert check(written(tmp_path, duel_in("dicecode", vehicles=vehicles, alpha__vehicle="v0"))) == ()


@pytest.mark.parametrize(
    "shape", [{"polygon": [[0, 0], [0.003, 0], [0.002, 0.001], [0.003, 0.003]]}, {"path": [[0, 0], [0, 1e-320]]}]
)
def test_a_shape_that_is_a_speck_at_the_scale_of_space_is_an_error(tmp_path, shape):
    data = duel_in("dicecode", map={"medium": "space", "terrain": [{"kind": "building"} | shape]})
    assert [one.code for one in check(written(tmp_path, data))] == ["bad_shape"]


@pytest.mark.skipif(not hasattr(os, "mkfifo"), reason="only where there are named pipes")
@pytest.mark.parametrize("name", ["pipe", "link", "loop", "folder", "nul\0"])
def test_only_regular_files_are_read(tmp_path, name):
    os.mkfifo(tmp_path / "pipe")
    (tmp_path / "link").symlink_to("pipe")
    (tmp_path / "loop").symlink_to("loop")
    (tmp_path / "folder").mkdir()
    data = duel_in("dicecode", include=name, map={"picture": name})
    assert sorted(one.code for one in check(written(tmp_path, data))) == ["bad_include", "bad_path"]


@pytest.mark.parametrize(
    "private", ["kind: hunter2", "format: hunter2", "ruleset: hunter2", "a: *hunter2", "hunter2: 1\nhunter2: 2"]
)
def test_nothing_is_quoted_from_a_file_that_is_no_catalogue(tmp_path, private):
    (tmp_path / "private.txt").write_text(private)
    (tmp_path / "shared").mkdir()
    data = duel_in("dicecode", include="../private.txt", map={"picture": "../private.txt"})
    problems = check(written(tmp_path / "shared", data))
    assert [one.code for one in problems] == ["wrong_kind", "bad_picture"]
    assert "hunter2" not in json.dumps([str(one) for one in problems])


def test_a_loop_of_includes_is_seen_through_a_link(tmp_path):
    written(tmp_path, {"kind": "catalogue", "include": "b.yaml"}, "a.yaml")
    (tmp_path / "b.yaml").symlink_to("a.yaml")
    assert "including itself" in str(check(tmp_path / "a.yaml")[0])


def test_a_jpeg_cannot_show_the_decoder_another_frame():
    whole = picture((33, 21), suffix="jpg")
    assert pictures.header_of(whole[:2] + b"\xff\xd0\x00\x02" + whole[2:]) is None


def test_a_sprite_is_counted_once_and_those_past_the_limit_get_stand_ins(tmp_path, monkeypatch):
    monkeypatch.setattr(pictures, "ALL_SPRITES", 1)
    for name in "ab":
        (tmp_path / f"{name}.png").write_bytes(picture())
    vehicles = {f"v{n}": {"like": "buggy", "sprite": f"{name}.png"} for n, name in enumerate("aab")}
    [problem] = check(written(tmp_path, duel_in("dicecode", vehicles=vehicles)))
    assert (problem.severity, problem.code) == ("warning", "bad_picture")
