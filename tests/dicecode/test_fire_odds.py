"""The odds of fire: the rulebook's worked cases, icepool, and sampled play (D11, D13, D14, D15, D24, D25)."""

import icepool
import pytest
from icepool import d6

from game.rules.dicecode.components import Condition
from game.turns.events import Kind
from tests.dicecode.oracle import chance, roll, through, within_sampling_error
from tests.dicecode.table import GUN, PILOT, Table, car, turret_car

SHOT = "alpha fire at bravo"


def stated(figure):
    return pytest.approx(figure, abs=5e-5)


def test_d11_d13_d24_worked_case_a_pilots_6d_against_5d():
    table = Table(alpha=car(), bravo=car(0, 20))
    odds = table.odds(SHOT)
    assert (table.dice(SHOT), table.against(SHOT), odds.exact) == ("6D", "5D", True)
    assert (odds.outcomes["hit"], odds.outcomes["half"]) == stated((0.6996, 0.0579))
    assert odds.mean_damage(table.id("bravo")) == pytest.approx(7.157, abs=5e-4)


def test_d14_worked_case_the_target_has_evaded_with_20():
    table = Table(ally=car(10, 0), alpha=car(side="blue"), bravo=car(0, 20))
    outcomes = table.play("ally fire at bravo", 20, 6).play("ally end").odds(SHOT).outcomes
    assert (outcomes["hit"], outcomes["half"]) == stated((0.5464, 0.0905))


def test_d11_worked_case_a_gunners_5d_plus_2_against_4d():
    table = Table(alpha=turret_car(), bravo=car(0, 20, handling="0"))
    outcomes = table.odds(SHOT).outcomes
    assert table.dice(SHOT) == "5D+2"
    assert (outcomes["hit"], outcomes["half"]) == stated((0.8328, 0.0444))


def harm(attack, evasion, damage, armour, power=2):
    """The hull lost to one shot against a known evasion."""
    full, half = (through(die * power // 2, armour) for die in (damage, damage // 2))
    return attack.map(lambda total: full if total > evasion else half if total == evasion else 0)


@pytest.mark.parametrize(
    ("attack", "evasion", "damage", "armour", "power"),
    [("6D", "5D", "4D", 4, 2), ("3D+2", "4D+1", "2D+1", 6, 3), ("1D-2", "2D-3", "5D", 0, 1), ("2", "1D", "7", 1, 2)],
)
def test_d13_d24_a_shot_matches_icepool(attack, evasion, damage, armour, power):
    gun = GUN | {"accuracy": attack, "damage": damage, "power": power}
    alpha = car(handling="0", crew={"pat": PILOT | {"gunnery": "0"}}, weapons={"gun": gun})
    table = Table(alpha=alpha, bravo=car(0, 20, handling="0", crew={"bo": {"piloting": evasion}}, armour=str(armour)))
    odds, contest = table.odds(SHOT), roll(attack).cmp(roll(evasion))
    assert odds.outcomes == pytest.approx(
        {"hit": chance(contest, 1), "half": chance(contest, 0), "miss": chance(contest, -1)}
    )
    lost = roll(evasion).map(lambda total: harm(roll(attack), total, roll(damage), armour, power))
    assert odds.damage[table.id("bravo")].of == pytest.approx({points: chance(lost, points) for points in lost})


def test_d13_a_shot_at_a_still_target_matches_icepool():
    table = Table(alpha=car(weapons={"gun": GUN | {"accuracy": "-4D"}}), bravo=car(0, 20, speed="0"))
    assert table.odds(SHOT).outcomes == pytest.approx({"hit": 30 / 36, "half": 0, "miss": chance(roll("2D") < 5)})


def test_d25_the_risk_of_special_damage_is_a_full_hit_with_a_6_that_harms():
    table = Table(alpha=car(), bravo=car(0, 20, armour="15"))
    special = icepool.map(lambda *faces: 6 in faces and sum(faces) > 15, d6, d6, d6, d6)
    assert table.odds(SHOT).risks[0][1] == pytest.approx(chance(roll("6D") > roll("5D")) * chance(special))


def test_d14_d15_a_burst_faces_one_evasion_and_matches_icepool():
    table = Table(alpha=car(weapons={"gun": GUN | {"burst": 3}}), bravo=car(0, 20))
    attacks = [roll(code) for code in ("6D", "5D", "4D")]
    best = icepool.highest(*attacks).cmp(roll("5D"))
    lost = roll("5D").map(lambda evasion: sum(harm(attack, evasion, roll("4D"), 4) for attack in attacks))
    odds = table.odds(SHOT)
    assert odds.outcomes == pytest.approx({"hit": chance(best, 1), "half": chance(best, 0), "miss": chance(best, -1)})
    assert odds.damage[table.id("bravo")].of == pytest.approx({points: chance(lost, points) for points in lost})


# A burst's damage has no dice here, since special damage between its shots lies past the forecast's horizon.
@pytest.mark.parametrize("gun", [{}, {"burst": 3, "damage": "13"}])
def test_d13_d15_d24_the_odds_agree_with_sampled_play(gun):
    table, games = Table(alpha=car(weapons={"gun": GUN | gun}), bravo=car(0, 20, handling="2D")), 1500
    bravo = table.id("bravo")

    def result(beats):
        shots = [beat for beat in beats if beat.event.kind is Kind.SHOT]
        best = min((str(shot.event.verdict.label).lower() for shot in shots), key=["hit", "half", "miss"].index)
        return best, 100 - shots[-1].after.world.get(bravo, Condition).hull, beats[-1] is not shots[-1]

    seen, odds = table.sample(SHOT, result, games), table.odds(SHOT)

    def share(test):
        return sum(frequency for answer, frequency in seen.items() if test(*answer))

    for name, expected in odds.outcomes.items():
        assert within_sampling_error(share(lambda best, *_, name=name: best == name), expected, games)
    assert within_sampling_error(share(lambda _, lost, __: lost > 9), odds.damage[bravo].mean(lambda n: n > 9), games)
    assert within_sampling_error(share(lambda _, __, special: special), odds.risks[0][1], games)
