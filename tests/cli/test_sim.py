"""`eperon sim`."""

import csv
import json
import signal
from concurrent.futures import ProcessPoolExecutor
from contextlib import nullcontext
from pathlib import Path

import pytest

import game
from game.battle.match import Match
from tests.battle.duel import write


@pytest.fixture
def sim(eperon, tmp_path):
    write(tmp_path, ("rounds: 8", "rounds: 4"), ("hull: 30", "hull: 15"))

    def run(*words, status=0):
        return json.loads(eperon("sim", "duel.yaml", "--json", "--jobs", 1, *words, status=status).stdout)

    return run


def rows(name):
    with Path(name).open(encoding="utf-8-sig", newline="") as file:
        return list(csv.DictReader(file))


def test_the_json_has_the_promised_shape(sim):
    result = sim("-n", 6, "--seed", 0)
    keys = ["battles", "seed", "wins", "draws", "timeouts", "mean_rounds", "activations", "sides", "seconds"]
    assert list(result) == [*keys, "intervals", "lengths", "units", "losses"]
    assert (result["battles"], result["seed"]) == (6, 0)
    assert list(result["wins"]) == list(result["sides"]) == ["blue", "red"]
    assert sum(result["wins"].values()) + result["draws"] == 6
    assert list(result["sides"]["red"]) == ["orders", "left_map", "collisions"]
    assert result["sides"]["blue"]["orders"]["fire"] > 0


def test_only_the_seconds_differ_with_jobs(sim):
    one, *many = (sim("-n", 7, "--seed", 3, "--jobs", jobs) | {"seconds": 0} for jobs in (1, 2, 128))
    assert many == [one, one]


def test_the_command_and_the_function_agree(sim):
    result = sim("-n", 2, "--side", "RED=Random")
    same = game.simulate(game.load_scenario("duel.yaml"), 2, seed=result["seed"], sides={"red": "random"})
    assert result == vars(same) | {"seconds": result["seconds"]}


def test_the_csv_and_the_saves_tell_the_same_battles_as_the_report(sim):
    result = sim("-n", 6, "--seed", 1, "--csv", "out/table.csv", "--save-dir", "kept")
    table, ends = rows("out/table.csv"), [game.Battle.load(path).result for path in sorted(Path("kept").iterdir())]
    assert list(table[0])[:6] == ["battle", "seed", "winners", "ending", "rounds", "alpha survived"]
    told = [(row["winners"], row["ending"], int(row["rounds"])) for row in table]
    assert told == [("+".join(end.winners), end.ending, end.rounds) for end in ends]
    assert result["wins"] == {side: sum(end.winners == (side,) for end in ends) for side in ("blue", "red")}
    assert result["timeouts"] == sum(end.ending == "round_limit" for end in ends)
    assert result["mean_rounds"] == pytest.approx(sum(end.rounds for end in ends) / 6)


def test_a_rows_seed_replays_its_battle(sim, eperon):
    sim("-n", 1, "--seed", 1, "--csv", "table.csv", "--save-dir", "kept")
    seats = ("--side", "blue=rookie", "--side", "red=rookie")
    again = eperon("play", "duel.yaml", "--text", "--seed", rows("table.csv")[0]["seed"], *seats)
    assert again.stdout == eperon("play", "kept/battle-0001.json", "--text").stdout


def test_a_spreadsheet_will_not_run_a_sides_name(sim, tmp_path):
    write(
        tmp_path, ("blue:", "=1+1:"), ("hull: 30", "hull: 1"), ("gunnery: 4D", "gunnery: 20D"), ("6, side", "0, side")
    )
    sim("-n", 1, "--seed", 1, "--csv", "table.csv")
    assert rows("table.csv")[0]["winners"] == "'=1+1"


def test_vary_gives_a_report_for_each_value(sim):
    short, long = sim("-n", 2, "--seed", 1, "--vary", "rounds=1, 4", "--csv", "table.csv", "--save-dir", "kept")
    assert (short["vary"], short["mean_rounds"]) == ({"rounds": "1"}, 1)
    assert long == sim("-n", 2, "--seed", 1) | {"vary": {"rounds": "4"}, "seconds": long["seconds"]}
    assert [row["vary"] for row in rows("table.csv")] == ["1", "1", "4", "4"]
    assert len(list(Path("kept").rglob("*.json"))) == 4


def test_a_bad_variation_stops_before_any_battle(eperon):
    result = eperon("sim", "duel.yaml", "--vary", "rounds=3,many", status=1)
    assert (result.stdout, "'many'" in result.stderr) == ("", True)


def test_the_prose_gives_the_seed_and_the_wins(sim, eperon):
    wins = sim("-n", 4, "--seed", 7)["wins"]["blue"]
    result = eperon("sim", "duel.yaml", "-n", 4, "--seed", 7)
    assert "4 battles, seed 7" in result.stdout
    assert f"blue (rookie) wins {wins}: {wins / 4:.0%}" in result.stdout


def test_a_csv_that_cannot_be_written_does_not_cost_the_report(eperon):
    result = eperon("sim", "duel.yaml", "-n", 1, "--json", "--csv", "duel.yaml/table.csv", status=1)
    assert json.loads(result.stdout)["battles"] == 1
    assert result.stderr.startswith("cannot write")


def test_ctrl_c_reports_the_battles_played_so_far(sim, monkeypatch):
    started, play_out = [], Match.play_out

    def interrupted_in_the_seventh(match):
        started.append(match)
        if len(started) == 7:
            raise KeyboardInterrupt
        play_out(match)

    monkeypatch.setattr(Match, "play_out", interrupted_in_the_seventh)
    assert 0 < sim("-n", 20, "--csv", "table.csv", status=130)["battles"] == len(rows("table.csv")) < 7


def test_ctrl_c_while_the_workers_stop_does_not_cost_the_report(sim, monkeypatch):
    shutdown = ProcessPoolExecutor.shutdown

    def interrupted(executor, **options):
        shutdown(executor, **options)
        raise KeyboardInterrupt

    monkeypatch.setattr(ProcessPoolExecutor, "shutdown", interrupted)
    assert sim("-n", 6, "--jobs", 2, status=130)["battles"] == 6


def test_ctrl_c_before_the_first_battle_gives_an_empty_report(sim, monkeypatch):
    monkeypatch.setattr("game.cli.sim.crew_of", lambda _: signal.raise_signal(signal.SIGINT) or nullcontext())
    (only,) = sim("--vary", "rounds=2,3", status=130)
    assert (only["vary"], only["battles"]) == ({"rounds": "2"}, 0)


def test_ctrl_c_while_the_report_is_printed_does_not_cost_the_csv(sim, monkeypatch):
    monkeypatch.setattr("game.cli.sim.asdict", lambda _: signal.raise_signal(signal.SIGINT) or {})
    sim("-n", 2, "--csv", "table.csv", status=130)
    assert len(rows("table.csv")) == 2


def test_a_failure_part_way_does_not_cost_the_battles_before_it(sim):
    Path("saves/battle-0006.json").mkdir(parents=True)
    assert sim("-n", 9, "--save-dir", "saves", status=1)["battles"] == 5
