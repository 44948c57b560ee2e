"""The odds on many enemies while a move is dragged."""

from dataclasses import replace

from game.rules.dicecode.system import RULES
from game.turns.orders import Order
from game.turns.queries import assuming, shots_from
from game.ui.scene.shots import Shots
from game.world.units import enemies_of
from tests.dicecode.table import Table, car, turret_car

NEAR = {f"near-{n}": car(8 * n - 20, 52) for n in range(6)}


def crowd():
    """Six enemies at medium range after any short move, and one out of range."""
    table = Table(alpha=turret_car(), **NEAR, far=car(0, 300))
    return table, Shots(RULES, table.id("alpha")), enemies_of(table.state.world, table.id("alpha"))


def after(table, move):
    return assuming(RULES, table.state, Order.parse(f"alpha move {move}"))


def test_new_situations_are_worked_out_a_few_at_a_time_from_the_foremost():
    table, shots, enemies = crowd()
    first = next(shots.reckon(after(table, "turn=5"), enemies, table.id("near-5")))
    assert list(first.shots) == [table.id(f"near-{n}") for n in (0, 1, 2, 5)]
    assert first.awaited == tuple(map(table.id, ("near-3", "near-4", "far")))
    assert first.spared == {table.id("far")}


def test_a_like_move_has_every_shots_odds_at_once_and_no_stale_range():
    table, shots, enemies = crowd()
    list(shots.reckon(after(table, "turn=5"), enemies, None))
    view, foremost = after(table, "turn=-10 speed=3D"), table.id("near-2")
    first, *_, last = shots.reckon(view, enemies, foremost)
    exact = shots_from(RULES, view, table.id("alpha"))
    assert first.awaited == (table.id("far"),)
    for name in NEAR:
        afresh = exact[enemy := table.id(name)].forecast
        assert first.shots[enemy].forecast == (afresh if enemy == foremost else replace(afresh, detail=None))
        assert last.shots[enemy].forecast == afresh
    assert not last.awaited
    assert last.shots[table.id("far")].refusal.code == "out_of_range"


def test_a_move_into_another_band_recalls_nothing():
    table, shots, enemies = crowd()
    list(shots.reckon(after(table, "turn=5"), enemies, None))
    near = Table(alpha=turret_car(0, 25), **NEAR, far=car(0, 300))
    first = next(shots.reckon(after(near, "turn=5"), enemies, None))
    assert all(shot.forecast.detail for shot in first.shots.values())
    assert len(first.awaited) == 3
