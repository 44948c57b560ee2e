"""How the rookie uses its weapons."""

from game.rules.dicecode.components import Condition
from tests.ai.seat import hulk, shots, turn
from tests.dicecode.table import GUN, PILOT, RIDER, RIFLE, Table, car, patch, person, turret_car

TWO_GUNS = {"gun": GUN, "cannon": GUN | {"damage": "6D"}}
ROCKETS = {"blast": 5}
RAZE = {"blue": [{"destroy": "shed"}]}


def test_d19_it_takes_snap_shots_only_at_what_is_hard_to_miss():
    assert shots(Table(a=turret_car(), b=hulk(0, 20, speed="0"))) == ["a.gus snap gun at b"]
    assert shots(Table(a=turret_car(), b=hulk(0, 40, speed="3D"))) == ["a.gus fire gun at b"]


def test_d15_it_prefers_a_burst_to_one_slightly_better_shot():
    def weapon_used(burst):
        weapons = {"cannon": GUN | {"damage": "4D+1"}, "gun": GUN | {"burst": burst}}
        return shots(Table(a=car(top="2D", weapons=weapons), b=hulk(0, 35)))

    assert weapon_used(1) == ["a.pat fire cannon at b"]
    assert weapon_used(3) == ["a.pat fire gun at b"]


def test_d18_it_links_its_weapons_through_fire_control_and_otherwise_picks_the_best():
    assert shots(Table(a=car(weapons=TWO_GUNS, fire_control=True), b=hulk(0, 35))) == ["a.pat fire all at b"]
    assert shots(Table(a=car(weapons=TWO_GUNS), b=hulk(0, 35))) == ["a.pat fire cannon at b"]


def test_d11_a_turret_fires_astern_while_the_pilot_drives_on():
    errand = {
        "zones": {"far": {"polygon": [(-9, 300), (9, 300), (0, 320)]}},
        "objectives": {"blue": [{"reach": "far"}]},
    }
    table = Table(a=turret_car(), b=hulk(0, -25, 180), **errand)
    assert shots(table) == ["a.gus fire gun at b"]
    assert table.place("a")[1] > 20


def test_d16_it_aims_when_a_shot_now_is_hopeless():
    assert "a.gus aim gun at b" in turn(Table(a=turret_car(), b=hulk(0, 150, speed="3D", handling="2D")))


def test_d20_it_puts_an_explosive_among_a_group_rather_than_on_a_nearer_loner():
    group = {"c": person(15, 42), "d": person(17, 42), "e": person(15, 44)}
    (shot,) = shots(Table(a=turret_car(turret=ROCKETS), b=person(-15, 38), **group))
    assert shot.split()[-1] in group


def test_d20_it_holds_an_explosive_that_would_catch_a_friend():
    def beside(x):
        return shots(Table(a=turret_car(turret=ROCKETS), b=person(0, 40), c=person(x, 40, side="blue")))

    assert beside(2) == []
    assert beside(30) == ["a.gus fire gun at b"]


def test_d20_it_does_not_blast_itself():
    table = Table(a=turret_car(speed="0", top="0", turret=ROCKETS, hull=10), b=hulk(0, 7))
    assert shots(table) == []


def test_d24_it_wears_down_a_screen_but_first_finishes_a_craft_that_has_none():
    def weak(x, **more):
        return hulk(x, 40, hull=500, **more)

    def position(**targets):
        return Table(medium="space", a=turret_car(top="2D", turret={"damage": "4Dx100"}), **targets)

    assert shots(position(b=weak(-10, screen=3000))) == ["a.gus fire gun at b"]
    assert shots(position(b=weak(-10, screen=3000), c=weak(12))) == ["a.gus fire gun at c"]


def test_d23_it_does_not_ram_a_raised_screen():
    def rams(screen):
        rammer = hulk(speed="4D", top="5D", armour={"front": 12})
        return "ram" in turn(Table(a=rammer, b=hulk(0, 18, 90, "3D", screen=screen)))[0]

    assert (rams(0), rams(40)) == (True, False)


def test_d3_people_and_passengers_fire_their_own_weapons():
    assert shots(Table(p=person(), b=person(0, 30))) == ["p.p fire rifle at b"]
    assert shots(Table(a=hulk(crew={"pat": PILOT, "pia": RIDER}), b=person(20, 0))) == ["a.pia fire rifle at b"]


def test_d43_a_psychic_uses_the_attack_it_is_better_at():
    def used(mind):
        arms = {"rifle": RIFLE, "blow": RIFLE | {"skill": "mind"}}
        return shots(Table(p=person(skills={"mind": mind}, personal_weapons=arms), b=person(0, 30)))

    assert used("7D") == ["p.p fire blow at b"]
    assert used("2D") == ["p.p fire rifle at b"]


def test_d21_it_runs_people_down():
    table = Table(a=hulk(speed="3D", handling="4D"), b=person(0, 15), c=person(0, 18), d=person(0, 400))
    assert turn(table)[0].startswith("a ram ")
    assert table.fate("b")
    assert table.fate("c")


def test_d13_it_shoots_a_building_that_it_must_destroy_and_leaves_others_alone():
    shed = patch("building", -5, 40, 5, 50, name="shed")
    table = Table(shed, a=car(), b=person(0, 400), objectives=RAZE)
    whole = table.get("shed", Condition).hull
    assert [shot.split()[-1] for shot in shots(table)] == ["shed"]
    assert table.get("shed", Condition).hull < whole
    assert shots(Table(shed, a=car(), b=person(0, 400))) == []


def test_d21_it_rams_an_object_that_it_must_destroy():
    shed = patch("object", -2, 15, 2, 18, name="shed", hull=10)
    table = Table(shed, a=hulk(armour={"front": 20}), b=person(0, 400), objectives=RAZE)
    assert turn(table)[0].startswith("a ram shed")
    assert table.result[0] == "blue"


def test_d13_it_shoots_a_barricade_only_if_it_has_somewhere_to_go():
    def fired(**mission):
        gate = patch("object", -400, 40, 400, 42, name="gate", hull=20)
        return shots(Table(gate, a=turret_car(top="2D"), b=person(0, 400), **mission))

    assert fired() == []
    assert fired(objectives={"blue": [{"escape": "north"}]})


def test_g8_it_spares_what_the_enemy_must_destroy():
    def fired(*theirs):
        aims = {"blue": [{"escape": "north"}], "red": list(theirs)}
        shed = patch("object", 10, 30, 14, 34, name="shed", hull=20)
        return shots(Table(shed, a=turret_car(top="2D"), b=person(0, 400), objectives=aims))

    assert fired()
    assert fired({"destroy": "shed"}) == []
