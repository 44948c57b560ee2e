"""The veteran keeps count of a zone that is fought over (G8)."""

import pytest

from game.ai import LEVELS
from game.ai.judgement.survey import Survey
from game.ai.judgement.tally import tally_of
from game.battle.match import Match, Seat
from game.content.scenario import load_scenario
from game.turns.objectives import has_won
from game.world.geometry import Point, distance
from tests.ai.briefed import alphas_turn
from tests.battle.duel import write
from tools.fairness.bouts import play_out
from tools.matches.tricks import TRICKS

MIDDLE, RADIUS = Point(200, 200), 20
DESIGNS = {"dicecode": "gun-car", "throttle": "half-track", "windship": "sloop"}


def contest(folder, system, alpha, need=1, friend=""):
    """`foe` sits in the yard, and wins by holding it for `need` rounds."""
    text = f"""\
ruleset: {system}
map: {{size: [400, 400], zones: {{yard: {{circle: {{at: [200, 200], radius: {RADIUS}}}}}}}}}
sides:
  blue:
    objectives: [{{hold: yard, rounds: 3}}]
    units: {{alpha: {{vehicle: DESIGN, {alpha}}}, {friend}}}
  red:
    objectives: [{{hold: yard, rounds: {need}}}]
    units: {{foe: {{vehicle: DESIGN, at: [200, 200]{"" if system == "windship" else ", speed: 0"}}}}}
"""
    opening = load_scenario(write(folder, text=text.replace("DESIGN", DESIGNS[system]))).opening
    return Match(opening, {"blue": Seat("veteran"), "red": Seat("rookie")}, 1)


def tallies(match):
    """Of the moves that end inside, and of those that end outside."""
    lanes = Survey.of(match.rules, *alphas_turn(match)).lanes
    found = list(zip(tally_of(lanes).tolist(), (distance(one.pose, MIDDLE) for one in lanes.upshots), strict=True))
    inside = [tally for tally, metres in found if metres < RADIUS - 1]
    return inside, [tally for tally, metres in found if metres > RADIUS + 1]


@pytest.mark.parametrize(
    ("system", "alpha"),
    [
        ("throttle", "at: [212, 200], heading: 315, speed: 4"),
        ("throttle", "at: [190, 161], heading: 165, speed: 4"),
        ("dicecode", "at: [200, 164], heading: 180, speed: 2D"),
        ("dicecode", "at: [231, 182], heading: 255, speed: 3D"),
        ("windship", "at: [200, 164], heading: 120"),
        ("windship", "at: [176, 186], heading: 90"),
    ],
)
def test_it_ends_each_round_inside_when_the_enemy_needs_only_one(tmp_path, system, alpha):
    match = contest(tmp_path, system, alpha)
    play_out(match, {"blue": LEVELS["veteran"], "red": TRICKS["park"]}, until=lambda match: match.state.turn.round > 2)
    assert not has_won(match.state.world, "red")


def test_being_outside_costs_more_the_nearer_the_enemy_is_to_winning(tmp_path):
    def cost(need):
        inside, outside = tallies(contest(tmp_path, "dicecode", "at: [170, 190], heading: 90, speed: 2D", need))
        return max(inside) - max(outside)

    assert cost(1) > 3 * cost(6) > 0


def test_being_outside_costs_less_with_a_friend_inside(tmp_path):
    def cost(friend):
        match = contest(tmp_path, "dicecode", "at: [170, 190], heading: 90, speed: 2D", friend=friend)
        inside, outside = tallies(match)
        return max(inside) - max(outside)

    assert cost("") > 3 * cost("beta: {vehicle: DESIGN, at: [205, 210], speed: 0}") > 0
