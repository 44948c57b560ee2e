"""The computer's good sense, in positions that have one answer."""

from random import Random

from game.ai import LEVELS
from game.rules.windship.components import Activation, Condition
from game.rules.windship.system import RULES
from tests.windship.table import Table, patch


def choice(table):
    view = table.view()
    return LEVELS["rookie"](RULES, view, view.turn.pending[0], Random(0))


def test_it_fights_a_fire_first():
    assert choice(Table().set("a", Condition, fire=5)).option("fires") == "5"


def test_it_turns_to_bring_a_broadside_to_bear():
    table = Table(b={"at": [300, 210]})
    assert not table.play(str(choice(table)), 15).refusal("a fire at b")


def test_it_boards_only_when_it_has_the_hands():
    def verb(hands):
        table = Table(b={"at": [300, 265], "hands": hands})
        return choice(table.set("a", Activation, level_with=table.b)).verb

    assert verb(10) == "board" != verb(20)


def test_it_burns_crystals_only_into_the_wind():
    assert choice(Table(ship={"generator": True}, wind="north")).verb == "furl"
    assert choice(Table(ship={"generator": True})).verb != "furl"


def test_it_keeps_off_the_rocks_and_on_the_map():
    for table in (Table(a={"at": [300, 25]}), Table(b={"at": [300, 50]}, terrain=[patch("rock", y=250, radius=15)])):
        plan = table.look(str(choice(table))).plan
        assert not (plan.collides)
        assert not (plan.leaves_map)
