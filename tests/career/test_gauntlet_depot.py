"""Money, lives and the end of a run. The figures are those of docs/gauntlet.md."""

from dataclasses import replace

import pytest

from game.career.gauntlet import depot
from game.career.gauntlet.blueprints import Theatre, own_designs, stock
from game.career.gauntlet.contracts import opening_for
from game.career.gauntlet.run import Person
from game.career.gauntlet.terms import TERMS, Difficulty
from game.files import library_folder, write_whole
from game.rules import MODULES, rule_system
from game.turns.orders import IllegalOrder
from game.turns.state import unit_named
from game.workshop.garage.blueprint import Blueprint
from game.workshop.garage.keeping import Garage
from game.world.units import Fate, Out
from tests.career.gauntlets import ROAD, company, fought, signed

GARAGE = """
format: 1
kind: catalogue
ruleset: dicecode
vehicles:
  slab: {like: gun-car, hull: 77, points: 200}
  dinghy: {like: speedboat}
"""


def worn(purse, **changes):
    """A gun car, which costs 100 and has 32 hull."""
    run = company("gun-car", purse=100 + purse)
    return run.with_vehicle(vehicle := replace(run.vehicles[0], **changes)), vehicle


@pytest.mark.parametrize(("purse", "left", "damage"), [(50, 30, 0), (20, 0, 0), (11, 1, 8)])
def test_half_a_hull_costs_a_fifth_of_the_price_and_a_thin_purse_mends_what_it_can(purse, left, damage):
    run = depot.repair(*worn(purse, damage=16))
    assert (run.purse, run.vehicles[0].damage) == (left, damage)


def test_mending_all_pays_for_hull_and_wounds():
    run = depot.refit(worn(50, damage=16, crew=(Person("Ada", wounds=4),))[0])
    assert (run.purse, run.vehicles[0].damage, run.people[0].wounds) == (50 - 20 - 6, 0, 0)


@pytest.mark.parametrize(("changes", "fetched"), [({}, 100), ({"battles": 1}, 60), ({"battles": 1, "damage": 16}, 40)])
def test_what_a_vehicle_fetches(changes, fetched):
    assert depot.sell(*worn(500, **changes)).purse == 500 + fetched


def test_buying_and_selling_again_changes_nothing():
    run = company("buggy")
    bought = depot.buy(run, stock(ROAD)["armoured-car"])
    assert depot.sell(bought, bought.vehicles[1]) == run


def test_an_applicant_is_paid_once_and_a_recruit_who_gives_way_goes_home():
    run = company("armoured-car", purse=205)
    elite, gunner = run.applicants[-1], run.people[1]
    run = depot.post(run, run.vehicles[0], 0, elite)
    assert (run.purse, run.people, elite in run.applicants) == (55, (elite, gunner), False)
    run = depot.post(run, run.vehicles[0], 1, elite)
    assert (run.purse, run.people) == (55, (gunner, elite))


def test_a_veteran_who_gives_way_waits_and_comes_back_for_nothing():
    run = fought(company("buggy"))
    veteran, hired = run.people[0], run.applicants[0]
    run = depot.post(run, run.vehicles[0], 0, hired)
    back = depot.post(run, run.vehicles[0], 0, veteran)
    assert (run.spare, back.spare, back.vehicles[0].crew, back.purse) == ((veteran,), (hired,), (veteran,), run.purse)


@pytest.mark.parametrize(
    ("attempt", "reason"),
    [
        (lambda: company("gun-car", purse=99), "1 points? short"),
        (lambda: company(*["rammer"] * 9), "room for 8"),
        (lambda: depot.field(run := company(*["rammer"] * 6), run.vehicles[-1]), "at most 5"),
        (lambda: depot.repair(*worn(0, damage=16)), "20 points short"),
        (lambda: depot.sell(*worn(0, battles=1)), "nothing to fight with"),
        (lambda: depot.post(*(pair := worn(19)), 0, pair[0].applicants[0]), "1 points? short"),
        (lambda: signed(company()), "at least one"),
        (lambda: signed(signed(company("buggy"))), "closed"),
        (lambda: depot.sell(run := signed(company("buggy")), run.vehicles[0]), "closed"),
    ],
)
def test_what_the_depot_refuses(attempt, reason):
    with pytest.raises(IllegalOrder, match=reason):
        attempt()


def test_seven_victories_against_ever_stronger_enemies_end_it():
    run, offers = company("buggy", purse=105), []
    while not run.over:
        offers.append(run.contracts)
        run = fought(run)
    assert [len(some) for some in offers] == [3, 3, 3, 3, 3, 3, 1]
    middling = [some[len(some) // 2].points for some in offers]
    assert middling == sorted(set(middling))
    assert run.purse == sum(some[0].prize for some in offers)
    assert run.won
    assert run.score == sum(some[0].points for some in offers) + run.purse + 105 + 4 * 100


def test_a_defeat_pays_nothing_and_the_last_life_ends_it():
    run = company("buggy")
    for lives in (3, 2, 1, 0):
        assert not run.over
        run = fought(run, won=False)
        assert (run.lives, run.victories, run.purse) == (lives, 0, 895)
    assert (run.over, run.won, run.contracts) == (True, False, ())


def test_backers_put_a_beaten_company_back_on_its_feet():
    run = fought(company("buggy", purse=105), won=False, harm=lambda world, unit: world.put(unit, Out(Fate.DESTROYED)))
    assert run.purse == run.history[-1].advance == 1.25 * 160 * 0.9


@pytest.mark.parametrize("ruleset", MODULES)
def test_a_design_from_the_garage_is_on_sale_in_its_own_setting(ruleset):
    arenas = rule_system(ruleset).steward.arenas
    kept = Garage(ruleset).copy_stock(arenas[0].yardstick, "Hedgehog")
    on_sale = [[one.name for one in own_designs(Theatre(ruleset, arena.medium))] for arena in arenas]
    assert on_sale == [[kept.name]] + [[]] * (len(arenas) - 1)


@pytest.mark.parametrize("ruleset", MODULES)
def test_a_price_typed_in_the_garage_counts_only_above_the_estimate(ruleset):
    arena, garage = rule_system(ruleset).steward.arenas[0], Garage(ruleset)
    mine = Blueprint(garage, garage.copy_stock(arena.yardstick, "Hedgehog"))
    theatre, prices = Theatre(ruleset, arena.medium), []
    for typed in ("5", "900"):
        mine.change(mine.keys | {"points": typed})
        prices += (one.price for one in own_designs(theatre))
    assert prices == [stock(theatre)[arena.yardstick].price, 900]


def test_a_library_design_is_priced_against_the_one_that_it_is_like():
    write_whole(library_folder() / "mine.yaml", (GARAGE + "  bargain: {like: rammer, points: 5}\n").encode())
    assert {one.name: one.price for one in own_designs(ROAD)} == {"slab": 200, "bargain": 65}


def test_a_difficulty_owns_up_to_the_commander_of_its_richest_contracts():
    assert [TERMS[one].levels for one in Difficulty] == [
        ["rookie", "veteran"],
        ["rookie", "veteran", "ace"],
        ["veteran", "ace"],
    ]


def test_a_design_from_the_library_can_be_bought_and_outlasts_its_file():
    write_whole(library_folder() / "broken.yaml", b"vehicles: [")
    write_whole(path := library_folder() / "mine.yaml", GARAGE.encode())
    (slab,) = own_designs(ROAD)
    run = depot.buy(company(purse=200), slab)
    path.unlink()
    state = opening_for(run, run.contracts[0])
    assert rule_system("dicecode").token(state, unit_named(state.world, run.vehicles[0].name)).hull == 77
