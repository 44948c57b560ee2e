"""The match runner: its scenarios, its tricks, its counting and its log."""

import heapq
from collections import Counter
from random import Random

import pytest

from game.ai import LEVELS
from game.content.catalogues import stock_designs
from game.content.scenario import load_scenario
from game.rules import rule_system
from game.turns.objectives import Zone
from game.turns.queries import legal
from game.world.geometry import Point, distance, signed
from game.world.shapes import centre_of, covers
from game.world.terrain import SOLID
from game.world.units import fighting, pose_of
from tools.fairness.bouts import play_out, rookies_at
from tools.matches import BadCall, battles, runner, tables, venues
from tools.matches.__main__ import main
from tools.matches.battles import Fixture, Outcome, Showing
from tools.matches.players import player_named
from tools.matches.tricks import TRICKS
from tools.matches.venues import STEERING, SYSTEMS, Venue
from tools.skirmish import ARENAS, loaded, under_way

CHASE = Venue("chase", "getaway")
ARENA_OF = {"dicecode": "ground", "throttle": "throttle", "windship": "sea", "salvo": "salvo"}


@pytest.mark.parametrize("system", SYSTEMS)
def test_generated_battles_are_sound_fair_and_repeatable(system):
    designs = stock_designs(system)
    for number, venue in enumerate([*venues.generated(system), venues.generated(system, 20)[-1]]):
        spec = venue.spec(1, number)
        assert spec == venue.spec(1, number) != venue.spec(2, number)
        assert not loaded(spec).warnings
        one, other = ([designs[u["vehicle"]].points for u in side["units"].values()] for side in spec["sides"].values())
        assert len(one) == len(other) in ((20,) if venue.units else (2, 3, 4))
        assert sum(other) == pytest.approx(sum(one), rel=0.03)


def has_a_way(scenario, cell):
    """Searches the rules' own safe moves for a way to the goal, taking every roll as made."""
    rules, view = rule_system(scenario.ruleset), scenario.opening
    rover, zone = fighting(view.world)[0][0], view.world.all(Zone)[0][1].shape
    queue, seen = [(0, 0, view)], set()
    while queue:
        view = rules.as_if_turn(heapq.heappop(queue)[2], rover)
        decision = view.turn.pending[0]
        moves = (order for order in rules.candidates(view, decision) if order.verb == "move")
        for _, plan in legal(rules, view, decision, moves):
            if plan.collides or plan.leaves_map or not plan.paths:
                continue
            end = plan.paths[-1].end
            if covers(zone, end):
                return True
            if (key := (end.x // cell, end.y // cell, end.heading // 90)) not in seen:
                seen.add(key)
                heapq.heappush(queue, (distance(end, centre_of(zone)), len(seen), rules.assume(view, decision, plan)))
    return False


@pytest.mark.parametrize("system", STEERING)
@pytest.mark.parametrize("kind", ["town", "dead-end"])
def test_a_journey_has_something_in_the_way(system, kind):
    world = Venue(system, kind, True).scenario(1, 0).opening.world
    start, goal = pose_of(world, fighting(world)[0][0]).point, centre_of(world.all(Zone)[0][1].shape)
    assert any(piece.kind in SOLID for _, piece in world.terrain.along(start, goal))


def test_a_town_can_be_crossed():
    assert has_a_way(Venue("throttle", "town", True).scenario(1, 0), 10)


def trial(system, trick, rounds, gap):
    """The trick plays `a`, which faces a parked `b` so many spacings away. It gives the match, and a's paths."""
    arena = ARENAS[ARENA_OF[system]]
    unit, middle = under_way(arena, arena.yardstick), Point(*arena.size)
    sides = {
        "west": {"units": {"a": unit | {"at": list(middle), "heading": 90}}},
        "east": {"units": {"b": unit | {"at": [middle.x + gap * arena.spacing, middle.y], "heading": 90}}},
    }
    area = {"medium": arena.medium, "size": [2 * middle.x, 2 * middle.y]}
    match = rookies_at(loaded({"ruleset": system, "rounds": rounds, "map": area, "sides": sides}).opening, Random(1))
    paths = []

    def watch(match, view, decision, order):
        if (order.unit, order.verb) == ("a", "move"):
            paths.extend(match.rules.plan(view, decision, order).paths)

    return play_out(match, {"west": TRICKS[trick], "east": TRICKS["park"]}, watch), paths


def verbs_of(match, side):
    return Counter(chapter.order.verb for chapter in match.story if chapter.order and chapter.side == side)


@pytest.mark.parametrize("system", STEERING)
def test_park_stops_and_still_fires(system):
    match, paths = trial(system, "park", 4, 2)
    assert paths[-1].length == 0
    assert verbs_of(match, "west")["fire"] or system == "windship"  # whose guns point to the side


@pytest.mark.parametrize("system", STEERING)
def test_ram_rams(system):
    assert verbs_of(trial(system, "ram", 4, 2)[0], "west")["ram"]


@pytest.mark.parametrize("system", STEERING)
def test_circle_keeps_turning_right(system):
    paths = trial(system, "circle", 3, 9)[1]
    courses = [path.start.heading + path.turn for path in paths]
    assert all(path.length > 0 for path in paths)
    assert 20 <= signed(courses[1] - courses[0]) <= 70 >= signed(courses[2] - courses[1]) >= 20


@pytest.mark.parametrize("system", STEERING)
def test_flee_turns_tail(system):
    paths = trial(system, "flee", 5, 9)[1]
    assert paths[-1].end.x < paths[0].start.x


def test_tricks_in_chase():
    def orders(trick, side):
        match = play_out(battles.match_for(Fixture(CHASE, ("", ""), 1, 0)), {side: TRICKS[trick]})
        return [chapter.order for chapter in match.story if chapter.order and chapter.side == side]

    speeds = {order.option("speed") for order in orders("park", "patrol")}
    assert "slow" in speeds
    assert "fast" not in speeds
    assert any(order.option("close") for order in orders("ram", "patrol"))
    assert any(order.option("open") for order in orders("flee", "runners"))
    plain = orders("circle", "patrol")
    assert {order.verb for order in plain} <= {"move", "spend", "fire", "end"}
    assert not any(order.option(key) for order in plain for key in ("close", "open", "lane"))


def test_any_prefix_is_balanced_and_a_longer_run_extends_a_shorter():
    pools = [venues.stock("chase"), venues.stock("salvo")]
    fixtures = runner.schedule(pools, [("a", "b")], 7, 1)
    assert fixtures[:8] == runner.schedule(pools, [("a", "b")], 4, 1)
    assert len(set(fixtures)) == 14
    for length in range(1, 15):
        counts = [sum(one.venue == venue for one in fixtures[:length]) for pool in pools for venue in pool]
        assert max(counts) - min(counts) <= 1


def test_a_pair_swaps_the_sides_and_keeps_the_dice():
    sides = []

    def spy(rules, view, decision, whim):
        sides.append(decision.side)
        return LEVELS["rookie"](rules, view, decision, whim)

    one, other = runner.run(runner.both_ways([Fixture(CHASE, ("spy", "rookie"), 1, 0)]), {"spy": spy})
    assert list(dict.fromkeys(sides)) == ["runners", "patrol"]
    assert [showing[:4] for showing in one.showings] == [showing[:4] for showing in reversed(other.showings)]
    assert one.showings[0].won != other.showings[0].won


def test_a_run_that_is_interrupted_resumes_from_its_log(tmp_path):
    log, fixtures = tmp_path / "log", runner.both_ways([Fixture(CHASE, ("own", "random"), 1, 0)])

    def only_as(side):
        def player(rules, view, decision, whim):
            if decision.side != side:
                raise KeyboardInterrupt
            return LEVELS["random"](rules, view, decision, whim)

        return {"own": player}

    (first,) = runner.run(fixtures, only_as("runners"), log=log)
    log.write_text(log.read_text() + '[[["chase", "geta')
    both = runner.run(fixtures, only_as("patrol"), log=log)
    assert [one.fixture for one in both] == fixtures
    assert both[0] == first
    assert runner.run(fixtures, only_as("neither"), log=log, reprint=True) == both


def outcome(number, winner, *, timed_out=False, lasting=False):
    showings = Showing(winner == "a", False, 50, 1, [0.01] * 49 + [0.5]), Showing(winner == "b", False, 10, 0, [])
    fixture = Fixture(CHASE, ("a", "b"), 1, *divmod(number, 2))
    return Outcome(fixture, showings, winner is None, 5, timed_out, lasting)


def test_the_duel_table_counts_whole_pairs():
    played = [outcome(number, winner) for number, winner in enumerate("aaaaabbc")]
    played += [outcome(8, None, timed_out=True), outcome(9, None, timed_out=True, lasting=True), outcome(10, "a")]
    lines = tables.duel_table(played).splitlines()
    # Wilson's interval for 5 of 10 is 23.7 to 76.3. The score is 6 of 9, and the limit 1 of 9.
    assert lines[2] == "| chase | a against b | 10 | 50.0% | 24–76 | 20.0% | 20.0% | 10.0% | 66.7% | 11.1% |"
    assert lines[6:] == ["| chase | a | 500 | 2.00% | 19.8 | 500.0 |", "| chase | b | 100 | 0.00% | – | – |"]


def test_a_glimpse_times_only_its_own_rounds():
    seen = set()

    def spy(rules, view, decision, whim):
        seen.add(view.turn.round)
        return LEVELS["random"](rules, view, decision, whim)

    battles.play(Fixture(Venue("throttle", "fight", True, 4), ("spy", "random"), 1, 0, glimpse=1), {"spy": spy})
    assert min(seen) > 1
    assert len(seen) <= 2


def test_failed_journeys_are_kept_as_scenarios(tmp_path, capsys, monkeypatch):
    monkeypatch.setattr(runner, "play", lambda fixture, _: outcome(0, None)._replace(fixture=fixture))
    main(["ways", "park", "salvo", "--battles", "1", "--save-dir", str(tmp_path)])
    assert "| salvo | town | 1 | 0.0% |" in capsys.readouterr().out
    assert [load_scenario(path).sides for path in tmp_path.iterdir()] == [("traveller", "idler")] * 2


def test_a_budget_is_passed_on(monkeypatch):
    monkeypatch.setattr("tools.matches.players.with_budget", lambda *given: given)
    assert player_named("ace*10", {}) == ("ace", 10)
    with pytest.raises(BadCall):
        player_named("park*10", {})


@pytest.mark.parametrize(
    ("call", "problem"),
    [
        ("duel rookie nobody", "there is no player 'nobody'"),
        ("ways rookie chase", "the systems are"),
        ("duel rookie park --units 4", "--units goes with --generated"),
        ("duel rookie park --pairs 0", "at least 1"),
        ("duel rookie park --scenarios nowhere", "no such file"),
        ("duel rookie park salvo --scenarios getaway", "not a scenario of salvo"),
        ("speed rookie --reprint", "needs a --log"),
    ],
)
def test_a_bad_call_is_explained(call, problem, capsys):
    with pytest.raises(SystemExit, match="2"):
        main(call.split())
    assert problem in capsys.readouterr().err
