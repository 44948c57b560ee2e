"""What the battle's panels say, and what they leave out."""

from unittest.mock import patch

import pytest

from game.battle.opening import match_in
from game.battle.timeline import recap
from game.turns.events import Kind
from game.turns.orders import Order
from game.turns.queries import shots_from
from game.turns.state import unit_named
from game.ui.kit.lettering import NOTE
from game.ui.kit.words import minus
from game.ui.panels.question import answer_beside
from game.ui.play.recap import Recap
from tests.ui.forces import designs, unit
from tests.ui.player import Player
from tests.ui.proofreader import Reading
from tests.ui.scenes.battle import after, under_way

pytestmark = pytest.mark.usefixtures("coarse_ground")
LONG = "armoured-car-of-the-guard"


def test_salvo_says_plainly_that_a_target_is_out_of_range():
    player = Player(match_in("first-salvo", seed=1)[0])
    player.wait()
    while player.screen.dialog:
        player.click("close")
        player.wait()
    words = player.reads()
    assert "No shot after this move Burr 5 km out of range" in words.replace("  ", " ")
    assert "1D100" not in words
    assert "100%" not in words


def test_the_enlarged_log_stays_full_when_scrolled_past_its_start(tmp_path):
    player, _ = after("log size", scenario="first-gear", orders=25)(tmp_path)
    area = next(spot.area for spot in player.app.hotspots if spot.name == "log")
    player.wheel(area.center, y=99)
    assert "Round 1 §T2 Initiative" in player.reads()
    rules = [spot.area for spot in player.app.hotspots if spot.name.startswith("rule ") and area.contains(spot.area)]
    assert max(rule.bottom for rule in rules) > area.bottom - 80


def test_an_answer_is_shown_whole_or_ends_in_an_ellipsis_and_has_a_tip(tmp_path):
    player, _ = after(scenario="getaway", orders=2)(tmp_path)
    for count, whole in ((5, True), (40, False)):
        lines = [("A line of an answer, with its risk", NOTE)] * count
        with patch("game.ui.panels.question._lines_of", return_value=lines):
            shown = [line.shown for line in Reading(player).lines if line.whole.startswith("A line of")]
        assert (len(shown) == count * len(player.planner.action.choices)) == whole
        assert shown[-1].endswith("…") != whole
        assert any(spot.tip for spot in player.app.hotspots if spot.name.startswith("answer")) != whole


@pytest.mark.parametrize(
    ("index", "count", "arrow", "reached"),
    [
        (0, 6, (1, 0), 3),
        (4, 6, (-1, 0), 1),
        (2, 6, (0, 1), 3),
        (2, 5, (1, 0), 4),
        (0, 3, (1, 0), 1),
        (0, 6, (0, -1), 5),
    ],
)
def test_arrows_follow_the_grid_of_answers(index, count, arrow, reached):
    assert answer_beside(index, count, arrow) == reached


def test_a_hyphen_in_a_word_is_no_minus_sign():
    assert [minus(text) for text in ("Pare-buffle", "1D-2", "-1D")] == ["Pare-buffle", "1D−2", "−1D"]


def test_an_unarmed_vehicle_is_told_of_the_guns_on_it_and_no_name_is_doubled_or_cut(sit_down):
    vehicles = designs(1) | {"truck": designs(1)["car"] | {"weapons": {}}}
    player = sit_down({"truck": unit(60, 60, "truck")}, {LONG: unit(120, 60)}, vehicles=vehicles)
    assert not player.planner.preview.targets
    assert "Exposed to mean" in player.reads()
    assert "Truck Truck" not in player.reads()
    assert all(line.shown == line.whole for line in Reading(player).lines if line.ink.top < 72), "the turn strip"


def test_a_broadsides_headline_is_its_chance_of_a_clean_hit_as_for_any_gun():
    match = under_way(scenario="crystal-squall", orders=18)
    shots = [one.forecast for one in shots_from(match.rules, match.state, match.decision.unit).values() if one.forecast]
    assert any(one.outcomes["half"] for one in shots)
    assert all(one.chance == one.outcomes["hit"] for one in shots)


def test_the_recap_does_not_end_on_a_rounds_heading(sit_down):
    player = sit_down({"alpha": unit(20, 30)}, {"bravo": unit(20, 90)})
    for order in ("alpha move", "alpha end", "bravo move", "bravo end"):
        if player.match.decision.unit == unit_named(player.match.state.world, order.split()[0]):
            player.match.play(Order.parse(order))
    assert recap(player.match, "blue")[-1][1].kind is Kind.ROUND
    player.screen.dialog = Recap(player.match, "blue", print, print)
    told = player.reads().split("Since your last turn")[1]
    assert "Bravo" in told
    assert "Round 2" not in told
