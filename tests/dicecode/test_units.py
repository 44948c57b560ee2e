"""Crews, designs and house numbers (D3, D4)."""

import pytest
from pydantic import ValidationError

from game.dice import Code
from game.rules.dicecode.components import Crew
from game.rules.dicecode.house import House
from game.rules.dicecode.models import Design, Entry
from game.rules.dicecode.spawn import spawn
from game.turns.library import Library
from game.world.units import Body
from tests.dicecode.table import GUN, HOUSE, TURRET, Table, car, opening

ARMED = {"gun": GUN, "cannon": TURRET}


def crew(**more):
    members = Table(alpha=car(**more), bravo=car(50, 0)).get("alpha", Crew).members
    return {member.name: member for member in members}


def findings(**more):
    _, design, entry = car(**more)
    design, entry = Design.model_validate(design), Entry.model_validate(entry)
    return [found.code for found in spawn(opening(alpha=car(), bravo=car(50, 0)), 1, design, entry, Library())]


def test_d3_a_skill_left_out_is_2d_and_a_person_has_10_health():
    ada = crew(crew={"ada": {"gunnery": "5D", "skills": {"repair": "3D"}}})["ada"]
    assert (ada.reflexes, ada.piloting, ada.will, ada.dodge) == (Code(2),) * 4
    assert (ada.gunnery, ada.health, ada.skills) == (Code(5), 10, (("repair", Code(3)),))


@pytest.mark.parametrize("people", [{}, {"ada": None, "ben": None}])
def test_d3_unless_told_otherwise_the_first_drives_with_the_fixed_guns_and_a_gunner_has_the_turret(people):
    seats = [(member.station, member.weapons) for member in crew(crew=people, weapons=ARMED).values()]
    assert seats == [("pilot", ("gun",)), ("gunner", ("cannon",))]


def test_d3_a_pilot_with_no_gunner_has_the_turret_too():
    assert crew(crew={"ada": None}, weapons=ARMED)["ada"].weapons == ("gun", "cannon")


@pytest.mark.parametrize(
    ("entry", "codes"),
    [
        ({}, []),
        ({"crew": {"ada": {"station": "pilot"}, "ben": {"station": "pilot"}}}, ["bad_crew"]),
        ({"crew": {"ada": {"weapons": ["gun", "laser"]}}}, ["unknown_weapon"]),
        ({"crew": {"ada": {"gunnery": "4"}}}, ["no_dice"]),
        ({"weapons": ARMED, "crew": {"ada": {"weapons": ["gun"]}}}, ["uncrewed_weapon"]),
        ({"speed": "5D", "top": "4D"}, ["too_fast"]),
    ],
)
def test_d3_an_entry_is_checked_against_its_design(entry, codes):
    assert findings(**entry) == codes


def test_d4_on_the_ground_the_scale_is_1():
    table = Table(alpha=car(speed="4D"), bravo=car(0, 30))
    assert (table.get("alpha", Body).length, table.plan("alpha move").paths[0].length) == (6, 21)
    assert "Medium range" not in [str(item.label) for item in table.odds("alpha fire at bravo").modifiers]


def test_these_tests_set_every_house_number_themselves():
    def keys(numbers):
        return {key: keys(value) if isinstance(value, dict) else None for key, value in numbers.items()}

    assert keys(HOUSE) == keys(House.model_validate({}).model_dump())


def test_a_scenario_overrides_one_house_number_and_keeps_the_rest():
    stock, tuned = House.model_validate({}), House.model_validate({"size": {"Huge": "+9D"}})
    assert tuned == stock.model_copy(update={"size": stock.size.model_copy(update={"huge": Code(9)})})


@pytest.mark.parametrize("numbers", [{"bands": HOUSE["bands"] | {"short": 70}}, {"accident": {"spin": 9, "crash": 4}}])
def test_house_numbers_out_of_order_are_refused(numbers):
    with pytest.raises(ValidationError):
        House.model_validate(HOUSE | numbers)
