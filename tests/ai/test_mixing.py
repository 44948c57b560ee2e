"""Mixed strategies, against games whose solutions are known."""

import pytest

from game.ai.sealed.mixing import against_best_reply, mixed_strategy


@pytest.mark.parametrize(
    ("payoffs", "solution"),
    [
        ([[1, -1], [-1, 1]], [1 / 2, 1 / 2]),
        ([[0, -1, 1], [1, 0, -1], [-1, 1, 0]], [1 / 3, 1 / 3, 1 / 3]),
        # By hand: 3p - 2(1 - p) = -p + (1 - p).
        ([[3, -1], [-2, 1]], [3 / 7, 4 / 7]),
        ([[3, -1], [-2, 1], [-3, -2]], [3 / 7, 4 / 7, 0]),
        ([[2, 3], [1, 5]], [1, 0]),
    ],
)
def test_against_an_enemy_that_always_finds_its_best_reply_it_is_the_games_solution(payoffs, solution):
    even = [1 / len(payoffs[0])] * len(payoffs[0])
    assert mixed_strategy(payoffs, even, cunning=1) == pytest.approx(solution, abs=0.01)


def test_it_leans_on_what_the_enemy_is_expected_to_do():
    assert mixed_strategy([[1, -1], [-1, 1]], [0.1, 0.9], cunning=0.35) == [0, 1]


def test_an_order_in_plain_sight_is_marked_down_for_its_worst_reply():
    assert against_best_reply([[10, -10], [0, 0]], [0.5, 0.5], cunning=0.4) == pytest.approx([-4, 0])
