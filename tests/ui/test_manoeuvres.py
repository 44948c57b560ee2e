"""Manoeuvres on the screen: their previews and their animations."""

import math
from itertools import combinations, pairwise

import pytest
from icepool import d6

from game.text import percent
from game.ui.art import LEVEL
from game.ui.scene.flourishes import track
from game.world.geometry import distance, signed
from tests.ui.forces import ace, unit

pytestmark = pytest.mark.usefixtures("coarse_ground")

WORDS = {
    "Tight turn": "tight-turn",
    "Zigzag": "zigzag",
    "Barrel roll": "barrel-roll",
    "Instant 180": "instant-180",
    "Short loop": "short-loop",
    "Half loop and roll": "half-loop",
    "Hard brake": "hard-brake",
    "Cobra": "cobra",
    "Wide braking turn": "wide-turn",
    "360": "360",
    "Crab left": "crab",
}


@pytest.fixture
def chase(sit_down):
    """A hound on the hare's tail, at short range."""

    def start(hare=ace, **more):
        player = sit_down({"hare": hare(1000, 600)}, {"hound": unit(800, 600)}, scale=10, **more)
        player.click("action v")
        return player

    return start


def flown(player):
    """Confirm, and return the hare's flight."""
    player.press("return")
    playback = player.screen.sitting.playback
    (flight,) = playback.flights.values()
    return flight


def test_d32_to_d42_each_is_flown_from_the_screen_ends_on_its_ghost_and_has_an_animation_of_its_own(chase):
    films = []
    for label, word in WORDS.items():
        player = chase()
        player.choose(label)
        start, ghost = player.pose("hare"), player.planner.preview.pose
        flight = flown(player)
        assert player.orders[0].startswith(f"hare manoeuvre {word} ")
        assert player.pose("hare") == pytest.approx(ghost)
        for (pose, attitude), expected in ((flight.at(0), start), (flight.at(1), ghost)):
            pitch, roll = (math.cos(math.radians(angle)) for angle in attitude[1:])
            assert distance(pose, expected) == pytest.approx(0, abs=1e-6), label
            assert signed(pose.heading + 180 * (pitch < 0) - expected.heading) == pytest.approx(0, abs=1e-6), label
            assert (attitude.lift, pitch * roll) == pytest.approx((0, 1)), label
        assert max(distance(*step) for step in pairwise(track(flight))) < 4, label
        films.append([flight.at(time / 7) for time in range(8)])
    assert all(one != other for one, other in combinations(films, 2))


def test_d36_a_loop_goes_ahead_up_over_on_its_back_and_down_behind(chase):
    player = chase()
    player.choose("Short loop")
    flight = flown(player)
    ahead, top, behind = (flight.at(time) for time in (0.25, 0.5, 0.8))
    assert ahead.pose.x > 100
    assert top.attitude == pytest.approx((1, 180, 0))
    assert behind.pose.x < player.pose("hare").x < 80


def test_d37_without_the_roll_it_is_left_upside_down(chase):
    player = chase()
    player.choose("Half loop")
    flown(player)
    player.wait()
    assert "Upside down" in player.reads()
    attitudes = {piece.name: piece.attitude for piece in player.screen.sitting.playback.pieces().values()}
    assert attitudes == {"Hare": LEVEL._replace(roll=180), "Hound": LEVEL}


def test_d30_d26_the_preview_gives_the_chance_of_success_and_of_losing_control(chase):
    player = chase(unit, house={"cobra": {"base": 12}})
    player.choose("Cobra")
    success = float((4 @ d6).probability(">=", 12 + 4))
    lost = (1 - success) * float(((4 @ d6) < (4 @ d6)).probability(True))
    assert f"Passed {percent(success, 1)}" in player.reads()
    assert f"{percent(lost, 1)} Fails and loses control" in player.reads()


@pytest.mark.parametrize(
    ("label", "words"), [("Cobra", "Overshoots"), ("Short loop", "Ends up ahead"), ("Zigzag", "Not shaken off")]
)
def test_d31_the_preview_says_what_becomes_of_each_pursuer(chase, label, words):
    player = chase()
    player.choose(label)
    assert f"Hound: {words}" in player.reads()


def test_d31_the_odds_after_a_manoeuvre_are_for_where_the_pursuer_would_end_up(chase):
    player = chase()
    player.choose("Cobra")
    foreseen = player.planner.preview.place_of(player.planner.target)
    flown(player)
    assert foreseen.x > player.pose("hare").x
    assert player.pose("hound") == pytest.approx(foreseen)


def test_d40_steering_jumps_the_turns_that_are_too_gentle(chase):
    player = chase(house={"wide_turn": {"least": 30}})
    player.choose("Wide braking turn")
    assert player.planner.turn == -30
    player.press("right")
    assert player.planner.turn == 30


def test_d42_a_crab_may_end_as_a_180(chase):
    player = chase()
    player.choose("Crab left")
    flown(player)
    player.wait()
    while not player.sees("action b"):
        player.press("n", "return")
        player.wait()
    player.press("b")
    assert player.pose("hare").heading == 270


def test_d43_a_scenario_manoeuvre_is_listed_with_its_hint_and_crosses_what_it_may(sit_down):
    jump = {"base": 3, "crosses": ["wall"], "hint": "Over the wall"}
    wall = {"kind": "wall", "path": [[70, 40], [70, 80]]}
    player = sit_down({"hare": ace(60, 60)}, {"hound": unit(20, 20)}, terrain=[wall], manoeuvres={"jump": jump})
    player.click("action v")
    player.choose("Jump")
    assert "Over the wall" in player.reads()
    assert flown(player).at(0.5).attitude.lift == pytest.approx(1)
    assert player.pose("hare").x > 70


def test_d4_lengths_are_shown_in_the_metres_of_the_medium(sit_down):
    player = sit_down({"hare": unit(10000, 6000)}, {"hound": unit(14100, 6000)}, scale=100)
    # 4D goes 21 m on the ground, which leaves 20 to the hound.
    assert all(words in player.reads() for words in ("2100 m", "2000 m", "Short 3000 m"))
