"""`import`, `export`, `schema`, and what `sim` and `render` have for a GM."""

import base64
import csv
import json
from pathlib import Path

import jsonschema
import pygame
import pytest
import yaml

import game
from game.content.catalogues import stock_catalogue
from game.content.stock import stock_scenarios
from game.rules import MODULES
from tests.battle.duel import write
from tests.cli.test_manuals import SCENARIOS, blocks
from tests.content.pictures import WEBP, picture


def line(*points):
    return [{"x": x, "y": y} for x, y in points]


def vtt(name="keep.dd2vtt", **changes):
    """20 squares by 10, cropped from a larger map. A wall splits it, with a closed door and an open one."""
    content = {
        "format": 0.3,
        "resolution": {"map_origin": {"x": 10, "y": 5}, "map_size": {"x": 20, "y": 10}, "pixels_per_grid": 4},
        "line_of_sight": [
            line((20, -9), (20, 8), (20, 8)),
            line((20, 9), (20, 11)),
            line((20, 13), (20, 40)),
            line((0, 0), (3, 3)),
        ],
        "objects_line_of_sight": [line((12, 6), (13, 6), (13, 7), (12, 7), (12, 6.01))],
        "portals": [{"bounds": line((20, 8), (20, 9))}, {"bounds": line((20, 11), (20, 13)), "closed": False}],
        "image": base64.b64encode(picture((80, 40))).decode(),
    }
    Path(name).write_text(json.dumps(content | changes))
    return name


def imported():
    return yaml.safe_load(Path("out.yaml").read_text("utf-8"))


def test_a_vtt_map_is_shifted_clipped_and_scaled(eperon):
    result = eperon("import", vtt(), "-o", "out.yaml", "--metres-per-square", 10)
    area = imported()["map"]
    assert "One square is 10 m, so the map is 200 m by 100 m." in result.stdout
    assert (area["size"], Path(area["picture"]).read_bytes()) == ([200, 100], picture((80, 40)))
    assert [(one["kind"], one.get("hull"), one.get("path") or one["polygon"]) for one in area["terrain"]] == [
        ("wall", None, [[100, 0], [100, 30]]),
        ("wall", None, [[100, 40], [100, 60]]),
        ("wall", None, [[100, 80], [100, 100]]),
        ("rock", None, [[20, 10], [30, 10], [30, 20], [20, 20]]),
        ("wall", 10, [[100, 30], [100, 40]]),
    ]


@pytest.mark.parametrize("ruleset", MODULES)
def test_an_imported_map_passes_check_and_is_fought_on(eperon, ruleset):
    eperon("import", vtt(), "-o", "out.yaml", "--ruleset", ruleset)
    assert eperon("check", "out.yaml").output == ""
    report = game.simulate(game.load_scenario("out.yaml"), 3, seed=1)
    assert any(unit["mean_taken"] for unit in report.units.values()) or (ruleset == "chase" and not report.timeouts)


@pytest.mark.parametrize(
    "content", [picture((700, 350)), picture((700, 350), suffix="jpg"), WEBP], ids=["png", "jpg", "webp"]
)
def test_a_picture_is_known_by_its_bytes_and_is_drawn(eperon, content):
    Path("map.dat").write_bytes(content)
    assert "no walls" in eperon("import", "map.dat", "-o", "out.yaml").stdout
    eperon("render", "out.yaml", "-o", "drawn.png", "--size", "400x400")
    assert imported()["map"]["size"][0] >= 260
    assert content is WEBP or pygame.image.load("drawn.png").get_at((200, 130))[:3] == pytest.approx(
        (192, 32, 32), abs=4
    )


def test_a_scale_that_leaves_under_three_moves_is_a_warning(eperon):
    assert "less than three moves across" in eperon("import", vtt(), "-o", "out.yaml", "--metres-per-square", 2).stderr
    assert eperon("check", "out.yaml").output == ""


@pytest.mark.parametrize(
    "changes",
    [
        {"resolution": None},
        {"resolution": {"map_size": {"x": 0, "y": 3}}},
        {"line_of_sight": [line((float("nan"), 1), (2, 2))]},
        {"portals": [3]},
        {"image": base64.b64encode(b"<svg/>").decode()},
    ],
)
def test_a_bad_map_is_refused_and_writes_nothing(eperon, changes):
    assert "error" in eperon("import", vtt(**changes), "-o", "out.yaml", status=1).stderr
    assert not list(Path().glob("out*"))


def test_import_does_not_replace_a_scenario_unasked(eperon):
    before = Path("duel.yaml").read_bytes()
    assert "--force" in eperon("import", vtt(), "-o", "duel.yaml", status=1).stderr
    assert Path("duel.yaml").read_bytes() == before
    eperon("import", vtt(), "-o", "duel.yaml", "--force")
    assert game.load_scenario("duel.yaml").title == "keep"


def test_a_round_of_a_save_is_exported(eperon):
    eperon("sim", "duel.yaml", "-n", 1, "--seed", 1, "--save-dir", "saves")
    assert "--round" in eperon("export", "saves/battle-0001.json", "-o", "out.yaml", status=1).stderr
    eperon("export", "saves/battle-0001.json", "-o", "out.yaml", "--round", 2)
    assert (imported()["rounds"], eperon("check", "out.yaml").output) == (7, "")


def test_render_shows_hidden_units_only_if_asked(eperon):
    def drawn(path, *flags):
        eperon("render", path, "-o", "a.png", "--size", "400x200", *flags)
        return Path("a.png").read_bytes()

    north, south = (
        write(Path(), ("[110, 50]", f"[150, {y}]\n        hidden: true"), name=f"{y}.yaml") for y in (30, 70)
    )
    assert drawn(north, "--no-hidden") == drawn(south, "--no-hidden") != drawn(south) == drawn(south, "--hidden")


def test_sim_gives_each_unit_s_figures_alike_in_json_and_csv_and_draws_the_losses(eperon):
    write(Path(), ("hull: 30", "hull: 3"))
    report = json.loads(
        eperon("sim", "duel.yaml", "-n", 4, "--seed", 3, "--json", "--csv", "a.csv", "--heat", "heat.png").stdout
    )
    rows = list(csv.DictReader(Path("a.csv").read_text("utf-8-sig").splitlines()))
    for name, unit in report["units"].items():
        means = [sum(int(row[f"{name} {key}"]) for row in rows) / 4 for key in ("survived", "dealt", "taken")]
        assert means == [unit["survival"], unit["mean_dealt"], unit["mean_taken"]]
    heat, loss = pygame.image.load("heat.png"), max(report["losses"], key=lambda one: one["count"])
    x, y = (round(loss[axis] * heat.width / 200) for axis in "xy")
    # Sand has less blue than green, and the outer bands of the heat have more.
    assert any(heat.get_at((x, row)).b > heat.get_at((x, row)).g + 20 for row in range(y + 50, y + 130))


def test_the_schema_takes_every_stock_file_and_example_and_refuses_a_slip(eperon):
    schema = json.loads(eperon("schema").stdout)
    jsonschema.Draft7Validator.check_schema(schema)
    validator = jsonschema.Draft7Validator(schema)
    files = (*stock_scenarios().values(), *map(stock_catalogue, MODULES))
    for text in (*(path.read_text("utf-8") for path in files), *blocks(SCENARIOS, "yaml")):
        validator.validate(yaml.safe_load(text))
    assert not validator.is_valid({"vehicles": {"car": {"hul": 3}}})
    assert not validator.is_valid({"ruleset": "salvo", "wind": "north"})
    assert "wind" in json.loads(eperon("schema", "Windship").stdout)["properties"]
    assert "did you mean 'salvo'" in eperon("schema", "slavo", status=2).stderr


def test_text_play_deploys(eperon):
    zone = ("  terrain:", "  zones: {west: {circle: {at: [60, 50], radius: 40}}}\n  terrain:")
    path = write(Path(), zone, ("control: human", "deploy: west"))
    said = eperon(
        "play", path, "--text", typed="advise\norders\nalpha deploy 190,9\nalpha deploy 50,50\nready\nlook\n"
    ).stdout
    assert "alpha must deploy in west" in said
    assert said.index("Deploy in west") < said.index("Round 1")
