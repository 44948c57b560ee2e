"""Luck, against every way that the dice could have fallen, counted here with nothing of the game's."""

import json
import math
from collections import Counter
from dataclasses import replace
from fractions import Fraction
from itertools import product
from pathlib import Path
from statistics import fmean, pstdev

import pytest

from game.battle import saves
from game.dice import NO_FLOOR, Code, Roll, ScriptedDice, Thrower
from game.lab import debrief
from game.lab.luck import Omission, Standing, Throw, luck_of, reckon
from game.text import Message
from game.turns.asking import Answer, AskingDice
from game.turns.events import Event, Kind
from game.turns.orders import Order
from tests.battle.duel import DUEL, THIRD_SIDE, duel
from tests.lab.fought import fought

# Each kind of roll: its code, what its faces come to, and whether low is good.
KINDS = {
    "2D+1": (Code(2, 1), lambda faces: sum(faces) + 1, False),
    "a pool of 3": (Code(3, hit_from=5), lambda faces: sum(face >= 5 for face in faces), False),
    "a halved 2D+1": (Code(2, 1, over=2), lambda faces: (sum(faces) + 1) // 2, False),
    "2D-5, held at 0": (Code(2, -5), lambda faces: max(0, sum(faces) - 5), False),
    "1Dx10": (Code(1, times=10), lambda faces: faces[0] * 10, False),
    "1D20-4": (Code(1, -4, sides=20, floor=NO_FLOOR), lambda faces: faces[0] - 4, False),
    "1D10, low": (Code(1, sides=10), sum, True),
    "2D, low": (Code(2), sum, True),
}


def throw(kind, *faces):
    code, _, low = KINDS[kind]
    return Throw(Roll(Message(kind), "", code, faces), 1, low, Event(Kind.OTHER), 0, 1)


def every_total(kind):
    code, score, _ = KINDS[kind]
    return [score(faces) for faces in product(range(1, code.sides + 1), repeat=code.dice)]


def rank(kind, total):
    totals, sign = every_total(kind), -1 if KINDS[kind][2] else 1
    beaten = sum(sign * other < sign * total for other in totals) + Fraction(totals.count(total), 2)
    return round(100 * beaten / len(totals))


@pytest.mark.parametrize(
    "rolled",
    [
        {"2D+1": (1, 2), "a pool of 3": (1, 2, 5), "1D10, low": (9,)},
        {"a halved 2D+1": (6, 5), "2D-5, held at 0": (1, 3), "1D20-4": (17,)},
        {"1Dx10": (6,), "2D, low": (1, 1), "1D10, low": (1,), "1D20-4": (20,)},
    ],
)
def test_the_chance_of_such_luck_is_the_share_of_all_throws_that_do_as_well(rolled):
    standing = luck_of("blue", [throw(kind, *faces) for kind, faces in rolled.items()]).standing
    mine = sum(rank(kind, KINDS[kind][1](faces)) for kind, faces in rolled.items())
    sums = [sum(ranks) for ranks in product(*([rank(kind, one) for one in every_total(kind)] for kind in rolled))]
    assert standing.as_lucky == pytest.approx(fmean(one >= mine for one in sums))
    assert standing.as_unlucky == pytest.approx(fmean(one <= mine for one in sums))


@pytest.mark.parametrize("kind", KINDS)
def test_an_account_has_the_exact_mean_and_spread(kind):
    code, score, low = KINDS[kind]
    ones, totals = (1,) * code.dice, every_total(kind)
    (account,) = luck_of("blue", [throw(kind, *ones)] * 4).accounts
    assert (account.rolls, account.rolled) == (4, 4 * score(ones))
    assert (account.expected, account.spread) == pytest.approx((4 * fmean(totals), 2 * pstdev(totals)))
    assert (account.surplus > 0) == low


def test_the_usual_count_of_a_face_is_the_middle_95_per_cent_of_the_binomial():
    (faces,) = luck_of("blue", [throw("2D+1", 1, 6)] * 20 + [throw("a pool of 3", 2, 2, 6)] * 10).faces
    at_most = [sum(math.comb(70, k) * 5 ** (70 - k) for k in range(count + 1)) / 6**70 for count in range(71)]
    assert faces.counts == (20, 20, 0, 0, 0, 30)
    assert faces.usual == tuple(next(k for k in range(71) if at_most[k] >= share) for share in (0.025, 0.975))


@pytest.mark.parametrize(
    ("throws", "verdict", "words"),
    [
        ([throw("1Dx10", 1)], "Bad luck", "about 1 battle in 6 is this unlucky"),
        ([throw("1Dx10", 4)], "Ordinary luck", "about 1 battle in 2 is this lucky"),
        ([throw("1D10, low", 1)] * 2, "Very good luck", "about 1 battle in 100 is this lucky"),
        ([throw("2D, low", 6, 6)] * 2, "Very bad luck", "about 1 battle in 1300 is this unlucky"),
        ([throw("2D+1", 1, 1)] * 400, "Very bad luck", "not 1 battle in a million"),
    ],
)
def test_luck_is_put_in_plain_words(throws, verdict, words):
    standing = luck_of("blue", throws).standing
    assert str(debrief.verdict_on(standing)) == verdict
    assert words in str(debrief.rarity(standing))


def counted(match, side):
    return [(one.roll.total, one.low_is_good) for one in reckon(match).sides[side].throws if one.chapter]


def test_each_roll_of_a_ram_goes_to_whoever_it_is_good_or_bad_for(tmp_path):
    match = duel(tmp_path, ("hull: 30", "hull: 300"), ("speed: 2D", "speed: 4D"))
    # The evasion, the ram, the damage to bravo and to alpha, and bravo's speed and control roll.
    match.play(Order.parse("alpha ram bravo"), ScriptedDice([5, 29, 6, 3, 4, 28]))
    assert counted(match, "blue") == [(29, False), (3, True)]
    assert counted(match, "red") == [(5, False), (6, True), (4, True), (28, False)]


def test_the_dice_favour_a_side_by_its_enemys_bad_rolls_too(tmp_path):
    match = duel(tmp_path, ("hull: 30", "hull: 3"))
    match.story[0] = match.story[0]._replace(beats=())
    # The least that an evasion of 5D can be, the most for a shot of 5D and for 4D of damage, and a crewman's 2D wound.
    match.play(Order.parse("alpha fire gun at bravo"), ScriptedDice([5, 30, 24, 12]))
    favour = reckon(match).favour
    assert str(debrief.favoured(favour)) == "The dice favoured blue"
    assert favour.standing.as_lucky < min(luck.standing.rarity for luck in reckon(match).sides.values())
    assert reckon(duel(tmp_path, text=DUEL + THIRD_SIDE)).favour is None


def test_being_one_sided_is_counted_both_ways_round():
    favour = debrief.Favour(("blue",), Standing(0.05, 0.96))
    assert "1 battle in 10 is this one-sided" in str(debrief.lopsidedness(favour))


def test_dice_typed_at_the_table_are_left_out_even_after_a_save(tmp_path):
    match = duel(tmp_path)
    # Alpha's player types a miss, and the game rolls for bravo.
    mine = lambda thrower: Thrower() if thrower.unit == match.decision.unit else None  # noqa: E731
    match.play(Order.parse("alpha fire gun at bravo"), AskingDice(match.state.roller, mine, [Answer((1,) * 6)]))
    saves.save(match, tmp_path / "save.json")
    match = saves.load(tmp_path / "save.json")
    assert (counted(match, "blue"), len(counted(match, "red"))) == ([], 1)
    assert reckon(match).left_out == {Omission.TYPED: 1}


def test_a_secret_roll_is_left_out(tmp_path):
    match = duel(tmp_path)
    hidden = tuple(beat._replace(event=replace(beat.event, seen_by=())) for beat in match.story[0].beats)
    match.story[0] = match.story[0]._replace(beats=hidden)
    assert reckon(match) == ({}, None, {Omission.SECRET: 2})
    assert "  No roll counts for any side." in debrief.report_lines(match)


# From the rulebooks: the rolls that a side wants low, and those that are good or bad for nobody.
WANTED_LOW = {
    ("Speed", "D26"),
    ("To {unit}", "D23"),
    ("{name}", "D24"),
    ("Wound", "D25"),
    ("Damage", "D25"),
    ("Damage", "D28"),
    ("Integrity roll", "T7"),
    ("Damage", "T10"),
    ("Impact", "S10"),
}
NEUTRAL = {"Which", "Who", "Spin", "Veer", "Table"}


@pytest.mark.parametrize("scenario", ["proving-ground", "first-gear", "first-salvo", "weather-gauge", "getaway"])
def test_every_roll_of_a_battle_is_counted_the_right_way_round(scenario):
    match = fought(scenario)
    thrown = [roll for event, _ in match.beats() for roll in event.rolls if roll.faces]
    throws = [one for luck in reckon(match).sides.values() for one in luck.throws]
    assert len(throws) > 10
    assert Counter(one.roll for one in throws) == Counter(roll for roll in thrown if roll.label.id not in NEUTRAL)
    assert all(one.low_is_good == ((one.roll.label.id, one.roll.rule) in WANTED_LOW) for one in throws)
    assert scenario != "first-gear" or any(one.roll.label.id == "Integrity roll" for one in throws)


@pytest.mark.parametrize(
    "path", sorted((Path(__file__).parents[1] / "battle").glob("format-1*.json")), ids=lambda path: path.stem
)
def test_a_save_of_an_earlier_release_has_a_report(path):
    rolls = [
        roll
        for chapter in json.loads(path.read_bytes())["story"]
        for entry in chapter["events"]
        for roll in entry["event"].get("rolls", ())
        if roll["faces"]
    ]
    # These do not say whom they hurt.
    kept = [roll for roll in rolls if roll["label"]["id"] not in {*NEUTRAL, "Speed", "To {unit}"}]
    match = saves.load(path)
    assert sum(len(luck.throws) for luck in reckon(match).sides.values()) == len(kept)
    assert any("With fair dice" in line for line in debrief.report_lines(match))


def test_no_camp_is_named_for_a_lean_that_one_battle_in_three_shows():
    assert str(debrief.favoured(debrief.Favour(("red",), Standing(1 / 6, 0.84)))) == "The dice favoured nobody"
    assert str(debrief.favoured(debrief.Favour(("red",), Standing(1 / 12, 0.92)))) == "The dice leaned towards red"
