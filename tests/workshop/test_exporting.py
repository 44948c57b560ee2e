"""Any moment of a battle, as a scenario."""

from functools import partial

import pytest

from game.battle.match import Match, Seat
from game.content.pictures import bytes_of
from game.content.scenario import load_scenario
from game.content.stock import stock_scenarios
from game.turns.objectives import Objective
from game.turns.state import BATTLE
from game.workshop.exporting import export
from game.world.terrain import Feature
from game.world.units import Hidden, Munition, Picture, fighting, pose_of
from tests.content.pictures import picture
from tests.systems import duel_in, match_of


def standing(match, state, roughly=lambda point: point):
    world = state.world
    units = ((entity, unit) for entity, unit in fighting(world) if not world.has(entity, Munition))
    return {
        unit.name: (
            unit.side,
            roughly(pose_of(world, entity).point),
            max(1, match.rules.token(state, entity).hull),
            match.rules.token(state, entity).full_hull,
            world.has(entity, Hidden),
        )
        for entity, unit in units
    }


def again(match, state, folder):
    export(match, state, folder / "moment.yaml")
    return load_scenario(folder / "moment.yaml").opening


@pytest.mark.parametrize("name", stock_scenarios())
def test_a_stock_battle_is_taken_up_where_it_stands(tmp_path, name):
    scenario = load_scenario(name)
    match = Match(scenario.opening, dict.fromkeys(scenario.sides, Seat("rookie")), seed=2)
    fresh = again(match, match.opening, tmp_path)
    assert [match.rules.sheet(fresh, unit).figures for unit, _ in fighting(fresh.world)] == [
        match.rules.sheet(match.opening, unit).figures for unit, _ in fighting(match.opening.world)
    ]
    assert [(one.side, one.goal, one.need) for _, one in fresh.world.all(Objective)] == [
        (one.side, one.goal, one.need) for _, one in match.opening.world.all(Objective)
    ]
    while match.decision and match.state.turn.round < 4:
        state = match.state
        match.play(match.computer_order(match.decision))
    later = again(match, state, tmp_path)
    assert standing(match, later) == standing(match, state, partial(pytest.approx, abs=0.1))
    assert later.setup.rounds == state.setup.rounds - state.turn.round + 1
    # A fork of a route that has been passed keeps only one of its roads.
    kinds = ([one.kind for _, one in world.all(Feature) if one.kind != "road"] for world in (later.world, state.world))
    assert next(kinds) == next(kinds)


def test_its_picture_is_written_beside_it_and_replaces_no_other(tmp_path):
    (tmp_path / "map.png").write_bytes(content := picture())
    (tmp_path / "moment.png").write_bytes(other := picture(colour="blue"))
    match = match_of(tmp_path, duel_in("throttle", map={"picture": "map.png"}))
    assert bytes_of(again(match, match.state, tmp_path).world.get(BATTLE, Picture)) == content
    assert (tmp_path / "moment.png").read_bytes() == other


def test_vehicles_that_touch_do_not_come_to_overlap_by_rounding(tmp_path):
    data = duel_in(
        "dicecode",
        vehicles={"gun-car": {"like": "gun-car", "footprint": [6.01, 3]}},
        alpha__at=[90, 80],
        bravo__at=[96.0149, 80],
        bravo__heading=270.184,
    )
    match = match_of(tmp_path, data)
    later = again(match, match.state, tmp_path)
    assert standing(match, later) == standing(match, match.state, partial(pytest.approx, abs=0.1))
