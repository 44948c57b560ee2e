"""What a unit could do after its next move."""

from types import SimpleNamespace

from game.dice import NOTHING
from game.rules.dicecode.tactics.menace import Menace


def test_a_point_blank_weapon_threatens_from_the_one_stand_that_is_near_enough():
    here, ahead = (0, 0, 0, -1), (0, -15, 0, -1)
    gun = ("pilot", None, SimpleNamespace(name="flamer"), [], 8, 0.7, (here, ahead))
    armament = SimpleNamespace(guns=[gun], limits=(8, 30, 60, 110), rams=False)
    menace = Menace(armament, SimpleNamespace(worth=lambda *_: 3), NOTHING)
    assert [menace.at(metres, 0, "front") for metres in (20, 25)] == [3, 0]
