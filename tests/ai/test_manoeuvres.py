"""The rookie picks each manoeuvre where it pays, and none where it does not."""

import pytest

from tests.ai.seat import choice, turn
from tests.dicecode.table import GUN, GUNNER, PILOT, Table, car, person

ACE = PILOT | {"piloting": "5D", "gunnery": "5D"}
MARKSMAN = PILOT | {"gunnery": "6D"}


def position(medium, gunner, speed, x, y, heading, chasing):
    """One good hit wrecks either. With a `gunner`, the fixed gun is not the pilot's and can fire in a manoeuvre."""
    scale = 10 if medium == "air" else 1
    armour = {"front": 4 * scale, "side": 3 * scale, "rear": scale}
    gun = GUN | {"damage": "4Dx10" if scale > 1 else "4D", "range": "long"}
    build = {"hull": 8 * scale, "armour": armour, "top": "5D", "acceleration": "2D", "weapons": {"gun": gun}}
    crewed = {
        "crew": {"pat": ACE, "gus": GUNNER | {"gunnery": "6D", "weapons": ["gun"]}},
        "weapons": {"gun": gun | {"arc": 60, "accuracy": "2D"}},
        "acceleration": "1D",
    }
    hero = car(0, 0, 0, speed, **build | (crewed if gunner else {"crew": {"pat": ACE}}))
    return Table(medium=medium, a=hero, b=car(x, y, heading, chasing, crew={"pat": MARKSMAN}, **build))


@pytest.mark.parametrize(
    ("rule", "manoeuvre", "where"),
    [
        ("D32", "tight-turn", ("ground", True, "3D", 0, -20, 270, "2D")),
        ("D33", "zigzag", ("air", False, "4D", 0, -40, 0, "2D")),
        ("D34", "barrel-roll", ("air", True, "4D", 39, 39, 225, "4D")),
        ("D35", "instant-180", ("ground", True, "5D", 3, -10, 0, "2D")),
        ("D36", "short-loop", ("air", True, "4D", 11, -9, 310, "5D")),
        ("D37", "half-loop", ("air", True, "4D", 4, -14, 345, "2D")),
        ("D38", "hard-brake", ("ground", True, "4D", 0, -28, 0, "5D")),
        ("D39", "cobra", ("air", True, "4D", 0, -7, 0, "3D")),
        ("D40", "wide-turn", ("ground", True, "5D", 7, -12, 330, "3D")),
        ("D41", "360", ("air", True, "4D", 7, 7, 225, "5D")),
        ("D42", "crab", ("ground", True, "4D", 15, -13, 310, "3D")),
    ],
)
def test_it_picks_each_manoeuvre(rule, manoeuvre, where):
    assert str(choice(position(*where))).startswith(f"a manoeuvre {manoeuvre} "), rule


@pytest.mark.parametrize("medium", ["ground", "air"])
def test_d30_a_pilot_with_a_good_shot_does_not_give_it_up_to_manoeuvre(medium):
    orders = turn(position(medium, False, "4D", 0, 28, 0, "3D"))
    assert "a.pat fire gun at b" in orders


def test_d30_it_does_not_manoeuvre_on_an_empty_road():
    assert choice(Table(a=car(speed="4D"), b=person(0, 400))).verb == "move"


def test_d42_it_comes_out_of_a_crab_facing_an_enemy_astern():
    table = Table(a=car(speed="3D"), b=car(0, -90, speed="0")).play("a manoeuvre crab", 30).until("a")
    assert str(choice(table)) == "a about"
