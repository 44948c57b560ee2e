"""The computer uses each kind of order where it pays."""

from random import Random

import pytest

from game.ai import LEVELS
from game.rules.salvo.system import RULES
from game.turns.events import Kind
from tests.salvo.table import duel, rock

UNARMED = {"design": {"weapons": {}}}


def choice(table, name, station):
    decision = next(one for one in table.state.turn.pending if (one.unit, one.station) == (table.id(name), station))
    return LEVELS["rookie"](RULES, table.state.view(decision.side), decision, Random(0))


def fly(table, rounds):
    """The rookie has alpha's helm, and everyone else is idle. Returns the kinds of event."""
    kinds = set()
    for _ in range(rounds):
        if not table.state.turn.result:
            table.round(str(choice(table, "alpha", "helm")), dice=None)
            kinds |= {event.kind for event in table.events}
    return kinds


def test_it_shoots_down_a_deadly_torpedo_or_dodges_it_and_ignores_a_dud():
    for roll, target in ((75, "alpha-t1"), (1, "alpha")):
        table = duel(80)
        table.round("alpha fire tube at bravo", dice=[roll])
        assert choice(table, "bravo", "laser").args[-1] == target
    table = duel(80, bravo={"design": {"weapons": {"beam": "particle-beam"}}})
    table.round("alpha fire tube at bravo", dice=[45])
    assert choice(table, "bravo", "pilot").verb == "dodge"


def test_it_turns_a_fixed_beam_onto_its_target():
    table = duel(70, alpha={"heading": 20, "design": {"weapons": {"beam": "particle-beam"}}}, bravo=UNARMED)
    table.seal(str(choice(table, "alpha", "helm")))
    assert table.odds("alpha fire beam at bravo").chance > 0
    assert choice(table, "alpha", "pilot").verb == "fire"


def test_it_rams_with_a_prow_but_not_to_its_own_death():
    for design, rams in (({"prow": True, "weapons": {}}, True), ({"hull": 10}, False)):
        table = duel(30, alpha={"speed": 30, "design": design}, bravo=UNARMED)
        table.seal("alpha move")
        assert (choice(table, "alpha", "pilot").verb == "ram") == rams


@pytest.mark.parametrize(
    "position", [{"alpha": {"speed": 45, "course": 0}}, {"alpha": {"speed": 35}, "terrain": [rock(170, half=10)]}]
)
def test_it_keeps_on_the_map_and_off_the_rocks(position):
    assert not fly(duel(150, **position), 6) & {Kind.LEFT_MAP, Kind.COLLISION}


@pytest.mark.parametrize("aim", [{"reach": "goal"}, {"hold": "goal", "rounds": 3}, {"escape": "south"}])
def test_it_plays_its_objective(aim):
    table = duel(250, objectives={"blue": [aim]}, zones={"goal": {"circle": {"at": [40, 40], "radius": 12}}})
    fly(table, 10)
    assert table.state.turn.result.winners == ("blue",)
