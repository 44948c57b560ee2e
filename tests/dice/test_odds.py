"""The enumerator, against icepool."""

import icepool
import pytest
from icepool import d6

from game.dice import Chances, Code, Contest, Request, explore
from game.text import msg


def ask(code):
    return Request.plain(msg("Roll"), Code.parse(code), "D1")


def like(die):
    return pytest.approx({outcome: float(die.probability(outcome)) for outcome in die})


@pytest.mark.parametrize(
    ("code", "die"),
    [
        ("4D+2", 4 @ d6 + 2),
        ("2D-5", (2 @ d6 - 5).clip(0, None)),
        ("3D+1x10", (3 @ d6 + 1) * 10),
        ("+2", icepool.Die([2])),
        ("30D", 30 @ d6),
    ],
)
def test_d1_totals(code, die):
    chances = explore(lambda dice: dice.total(ask(code)))
    assert chances.exact
    assert chances.of == like(die)


def test_a_contest_takes_three_branches_however_many_dice():
    chances = explore(lambda dice: dice.opposed(ask("9D+1"), ask("8D+2")), budget=3)
    assert chances.exact
    assert chances.of == like((9 @ d6 + 1).cmp(8 @ d6 + 2) + int(Contest.TIED))


def test_a_total_and_whether_a_six_shows():
    die = icepool.map(lambda *faces: (sum(faces) + 1, 6 in faces), d6, d6, d6)
    assert explore(lambda dice: dice.total_showing(ask("3D+1"), 6)).of == like(die)


def test_a_later_roll_may_depend_on_an_earlier_one():
    chances = explore(lambda dice: dice.total(ask(f"{dice.total(ask('1D'))}D")))
    assert chances.of == like(d6 @ d6)


def test_a_pick_is_even():
    assert explore(lambda dice: dice.pick(msg("Which"), (1, 2, 3), "D25")).of == like(icepool.d(3))


def test_past_its_budget_it_samples_and_says_so():
    def rule(dice):
        return dice.total(ask("2D")) + dice.total(ask("2D"))

    about = explore(rule, budget=20)
    assert not about.exact
    assert about == explore(rule, budget=20)
    assert about.mean(float) == pytest.approx(14, abs=0.25)


def test_chances_combine_follow_and_map():
    one = explore(lambda dice: dice.total(ask("1D")))
    assert one.combine(one, max).of == like(icepool.highest(d6, d6))
    assert one.then(lambda count: explore(lambda dice: dice.total(ask(f"{count}D")))).of == like(d6 @ d6)
    assert one.map(lambda face: face // 2).of == like(d6 // 2)


def test_what_is_built_on_a_sample_is_not_exact():
    exact, about = Chances({1: 1.0}), Chances({1: 1.0}, exact=False)
    assert not any(made.exact for made in (exact.combine(about, max), exact.then(lambda _: about), about.map(str)))
