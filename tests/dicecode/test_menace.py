"""What a unit could do after its next move."""

from game.rules.dicecode.tactics.menace import Drive, Field, Openings

LIMITS = (8, 30, 60, 110, 160)
STEADY = Drive(cruise=15, turn=0, dash=15, swerve=0)


def bands(reach, metres, bearing):
    opening = reach.at(metres, bearing)
    return [band for _, band in opening.shots] if opening else []


def test_a_point_blank_weapon_threatens_from_the_one_stand_that_is_near_enough():
    flamer = Openings(STEADY, (Field(0, 0, 90, 8),), LIMITS)
    assert [bands(flamer, metres, 0) for metres in (20, 25)] == [[0], []]


def test_a_move_brings_a_shot_a_band_nearer_but_is_not_counted_on_for_point_blank():
    gun = Openings(STEADY, (Field(0, 0, 90, 110),), LIMITS)
    assert [bands(gun, metres, 0) for metres in (5, 20, 42, 50, 120, 130)] == [[0], [1], [1], [2], [3], []]
    assert bands(gun, 20, 180) == []
