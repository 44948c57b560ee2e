"""What the rookie's crews do besides driving and shooting."""

from dataclasses import replace

from game.rules.dicecode.components import Condition, Motion, Readiness
from game.rules.dicecode.models import Alert
from game.rules.dicecode.vehicle import change_member
from game.world.units import Fate
from tests.ai.seat import hulk, rounds, turn
from tests.dicecode.table import GUNNER, PILOT, RIDER, Table, area, car, person, turret_car

FLEE = {"zones": {"home": area(-20, 200, 20, 240)}, "objectives": {"blue": [{"reach": "home"}]}}
HOLD = {"zones": {"yard": area(-15, 20, 15, 50)}, "objectives": {"blue": [{"hold": "yard", "rounds": 9}]}}


def with_fallen(name, **crew):
    table = Table(a=turret_car(crew={"pat": PILOT, "gus": GUNNER} | crew), b=hulk(0, 40))
    change_member(world := table.state.world.copy(), table.id("a"), name, health=0)
    table.state = replace(table.state, world=world)
    return table


def test_d29_it_regains_control_before_it_moves():
    assert turn(Table(a=turret_car(), b=hulk(0, 40)).set("a", Motion, in_control=False))[0] == "a regain"


def test_d43_it_puts_out_a_fire_with_the_hand_that_has_no_gun():
    table = Table(a=turret_car(), b=hulk(0, 40)).set("a", Condition, burning=True)
    assert {"a extinguish", "a.gus fire gun at b"} <= set(turn(table))
    assert not table.get("a", Condition).burning


def test_d43_the_gunner_takes_the_controls_from_a_fallen_pilot():
    assert turn(with_fallen("pat"))[0] == "a swap pat"


def test_d43_a_passenger_takes_over_from_a_fallen_gunner():
    assert turn(with_fallen("gus", pia=RIDER))[0] == "a.pia swap gus"


def test_d43_an_idle_hand_warns_a_surprised_friend():
    friend = car(20, 0, side="blue", alert="surprised")
    table = Table(a=car(crew={"pat": PILOT, "pia": {"station": "passenger"}}), b=car(0, 60, 180), c=friend)
    assert {"a.pia warn c", "a.pat fire gun at b"} <= set(turn(table))
    assert table.get("c", Readiness) == Readiness(Alert.NORMAL)


def test_d43_it_lays_smoke_against_an_enemy_astern_and_not_one_ahead():
    runner = hulk(speed="3D", top="3D", smoke=1, crew={"pat": PILOT, "pia": {"station": "passenger"}})
    assert "a.pia smoke" in turn(Table(a=runner, b=car(0, -40, 0, "3D"), **FLEE))
    assert not any("smoke" in order for order in turn(Table(a=runner, b=car(0, 90, 180, "3D"), **FLEE)))


def test_d43_troops_get_out_on_the_ground_they_are_to_hold_and_stay_out():
    orders = rounds(Table(a=car(crew={"pat": PILOT, "pia": RIDER}), b=person(0, 400), **HOLD), 5)
    assert [order for order in orders if "leave" in order or "board" in order] == ["a.pia leave"]


def test_d43_troops_quit_a_vehicle_that_is_nearly_wrecked_unless_it_has_somewhere_to_be():
    def orders(hull, **mission):
        table = Table(a=hulk(speed="1D", top="1D", crew={"pat": PILOT, "pia": RIDER}), b=car(0, 100, 180), **mission)
        return turn(table.set("a", Condition, hull=hull))

    assert "a.pia leave" in orders(10)
    assert "a.pia leave" not in orders(100)
    assert "a.pia leave" not in orders(10, **FLEE)


def test_d43_someone_far_from_the_fight_walks_to_a_lift_and_gets_in():
    def fate(enemy_at):
        table = Table(p=person(10, 0), a=car(speed="0", side="blue"), b=hulk(0, enemy_at))
        turn(table)
        return table.fate("p")

    assert fate(400) is Fate.ABOARD
    assert fate(40) is None
