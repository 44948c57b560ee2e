"""Hidden units: what gives them away, and that nothing else does (G10)."""

import json

import pytest

from game.battle.match import Match, Seat
from game.battle.patches import BLANK, difference
from game.cli.prose import position_lines
from game.dice import ScriptedDice
from game.rules.dicecode.system import RULES
from game.turns.manager import Chapter
from game.turns.orders import Order
from game.turns.queries import legal, threats_to
from game.world.units import Hidden
from tests.dicecode.table import GUN, PILOT, RIDER, Table, area, car, patch, person, point, turret_car

SCREEN = patch("wall", -60, 12, 60, 13)


def lurker(x=0, y=50, heading=180, speed="0", **figures):
    return turret_car(x, y, heading, speed, hidden=True, side="red", **figures)


def ambush(*terrain, ghost=None, alpha=None, **more):
    """Bravo is red's unit in plain sight, far away."""
    return Table(*terrain, alpha=alpha or turret_car(), ghost=ghost or lurker(), bravo=turret_car(300, 0), **more)


def is_hidden(table, name="ghost"):
    return bool(table.get(name, Hidden))


def told(table, side="blue"):
    """All that a side is given: its view, and the events of the last order with the view after each."""
    seen = [(repr(event), after) for event, after in table.beats if event.is_seen_by(side)]
    views = [json.dumps(difference(BLANK, state.view(side))) for _, state in (*seen, ("", table.state))]
    return "\n".join([*views, *(event for event, _ in seen)])


@pytest.mark.parametrize("order", ["end", "aim at alpha", "smoke", "swap pat"])
def test_g10_one_that_keeps_still_beyond_short_range_stays_hidden_whatever_its_crew_do(order):
    table = ambush(ghost=lurker(smoke=1)).play("alpha end")
    assert "ghost" not in told(table)
    assert "ghost" not in told(table.play(f"ghost {order}"))
    assert "ghost" in told(table, "red")


def test_g10_a_view_is_the_same_wherever_the_hidden_unit_is_and_whatever_it_is():
    here, there = ambush(), ambush(ghost=lurker(-200, 80, hull=7, size="huge"))
    assert told(here.play("alpha end")) == told(there.play("alpha end"))


def test_g10_orders_odds_and_panels_know_nothing_of_it():
    table = ambush(alpha=turret_car(turret={"blast": 5}))
    view, alpha = table.state.view("blue"), table.id("alpha")
    orders = legal(RULES, view, view.turn.pending[0], RULES.candidates(view, view.turn.pending[0]))
    assert "ghost" not in " ".join([*(str(order) for order, _ in orders), *position_lines(RULES, view)])
    assert (threats_to(RULES, view, alpha), len(RULES.order_of_play(view))) == ({}, 2)
    assert table.odds(f"alpha fire at {point(0, 50)}").damage == {}
    refusals = [str(table.refusal(f"alpha fire at {name}")) for name in ("ghost", "ghast")]
    assert refusals[0].replace("'ghost'", "'ghast'") == refusals[1]


@pytest.mark.parametrize(("order", "rolls"), [("fire at alpha", (20, 7)), ("snap at alpha", (20, 4, 4))])
def test_g10_it_is_revealed_when_it_attacks_and_before_the_shot(order, rolls):
    table = ambush().play("alpha end").play(f"ghost {order}", *rolls)
    assert table.log("blue").startswith("ghost is revealed (G10)\nghost fires at alpha")


@pytest.mark.parametrize(("terrain", "hidden"), [((), False), ((SCREEN,), True)])
def test_g10_it_is_revealed_when_it_moves_in_an_enemys_sight_at_any_range(terrain, hidden):
    table = ambush(*terrain, ghost=lurker(0, 400), alpha=turret_car(speed="0")).play("alpha end")
    assert is_hidden(table.play("ghost move speed=1D")) is hidden


def test_g10_crossing_a_gap_is_enough():
    walls = patch("wall", -60, 12, -1, 13), patch("wall", 1, 12, 60, 13)
    table = ambush(*walls, ghost=lurker(-10, 50, 90), alpha=turret_car(speed="0")).play("alpha end")
    assert is_hidden(table)
    assert not is_hidden(table.play("ghost move speed=4D"))


@pytest.mark.parametrize(("terrain", "y", "hidden"), [((), 30, False), ((), 30.1, True), ((SCREEN,), 20, True)])
def test_g10_it_is_revealed_at_short_range_in_an_enemys_sight(terrain, y, hidden):
    assert is_hidden(ambush(*terrain, ghost=lurker(0, y))) is hidden


def test_g10_an_enemy_that_drives_past_finds_it():
    table = ambush(ghost=lurker(29.5, 10))
    assert (is_hidden(table), is_hidden(table.play("alpha move speed=4D"))) == (True, False)


def test_g10_a_friend_does_not_give_it_away():
    assert is_hidden(ambush(cobra=car(5, 50)).next_round())


def test_g10_a_trigger_reveals_it():
    table = ambush(zones={"pass": area(-5, 5, 5, 9)}, triggers={"when": {"enters": "pass"}, "do": {"reveal": "red"}})
    assert (is_hidden(table), is_hidden(table.play("alpha move"))) == (True, False)


def test_g10_d20_a_blast_that_catches_it_reveals_it():
    table = ambush(alpha=car(weapons={"gun": GUN | {"blast": 4}})).play(f"alpha fire at {point(0, 50)}", 20, 14)
    assert (is_hidden(table), table.lost("ghost")) == (False, 10)


FOG = patch("smoke", -60, 5, 60, 40)


@pytest.mark.parametrize("order", ["move", "manoeuvre zigzag"])
def test_g5_g10_a_path_through_it_looks_clear_and_ends_in_a_collision(order):
    table = ambush(FOG, ghost=lurker(0, 15), alpha=turret_car(speed="4D"))
    assert table.plan(f"alpha {order}").safe
    table.play(f"alpha {order}", 14, 12, 10, 20)
    assert (is_hidden(table), table.lost("ghost"), table.lost("alpha")) == (False, 10, 8)


def test_g5_g10_someone_who_walks_into_it_only_stops():
    table = ambush(FOG, ghost=lurker(0, 10), alpha=person()).play(f"alpha move to {point(0, 8)}")
    assert (is_hidden(table), table.lost("alpha"), table.place("alpha")[1]) == (False, 0, pytest.approx(6.5, abs=0.06))


def test_g10_d31_it_is_no_pursuer():
    assert ambush(ghost=lurker(0, -50, 0, "4D"), alpha=turret_car(speed="4D")).knocks("alpha manoeuvre crab") == {}


def test_g10_d31_shaking_off_a_pursuer_gives_it_away():
    table = ambush(FOG, ghost=lurker(0, 30, 0, "4D"), alpha=turret_car(speed="4D")).play("alpha move speed=3D")
    assert (is_hidden(table), is_hidden(table.play("ghost manoeuvre hard-brake", 20))) == (True, False)


@pytest.mark.parametrize("rolls", [(15, 12, 9), (12, 12, 9, 10, 20), (12, 12, 9, 10, 10, 20, 10)])
def test_d5_g10_neither_its_initiative_nor_a_tie_with_it_shows(rolls):
    table = ambush(initiative=rolls)
    assert [line.split()[0] for line in table.log("blue").splitlines() if "=" in line] == ["alpha", "bravo"]
    assert table.log("red").count("=") == len(rolls)


def test_d6_g10_a_warning_to_it_is_not_overheard():
    units = {"bravo": turret_car(300, 0, side="red"), "alpha": turret_car(side="blue")}
    table = Table(**units, ghost=lurker(alert="surprised")).play("bravo warn ghost")
    assert ("ghost" in told(table), "warns ghost" in table.log("red")) == (False, True)


def test_d43_g10_people_get_out_of_it_and_back_in_unseen():
    table = ambush(ghost=lurker(crew={"pat": PILOT, "rita": RIDER})).play("alpha end").play("ghost leave")
    assert "rita" not in told(table)
    table.until("alpha").play("alpha move speed=0").until("rita").play("rita board ghost")
    assert ("rita" in told(table), "ghost" in told(table)) == (False, False)
    table.until("ghost").play("ghost move speed=1D")
    assert not is_hidden(table.until("ghost").play("ghost.rita leave"), "rita")


def test_d43_g10_left_empty_it_stays_hidden_until_an_enemy_comes_near():
    table = ambush(ghost=lurker(crew={"rita": PILOT})).play("alpha end").play("ghost leave")
    assert ("rita" in told(table), "ghost" in told(table)) == (False, False)
    assert "ghost is revealed" in table.until("alpha").play("alpha move").log("blue")


def test_d43_g10_someone_who_is_seen_to_get_in_gives_it_away():
    table = ambush(rita=person(3, 50)).until("rita").play("rita board ghost")
    assert not is_hidden(table)


@pytest.mark.parametrize(("speed", "undone"), [("3D", True), ("4D", False)])
def test_g10_undo_stops_at_a_reveal(speed, undone):
    state = ambush().state
    match = Match(state, dict.fromkeys(("blue", "red"), Seat("human")), 0, [Chapter(None, None, (), state)])
    match.play(Order.parse(f"alpha move speed={speed}"), ScriptedDice(()))
    assert match.undo() is undone
