"""The tool behind docs/balance.md. Its figures take minutes, so only its workings are tested."""

import pytest

from game.rules.dicecode.vehicle import speed_of
from game.turns.events import Kind
from game.turns.state import unit_named
from game.world.units import fighting, pose_of
from tools.fairness.__main__ import main
from tools.fairness.bouts import matches, play_out, score_of
from tools.fairness.manoeuvres import HERO, RULES, load_position, opening_with
from tools.fairness.mirror import MIRRORS, mirrored, record_of
from tools.fairness.shots import count
from tools.fairness.tricks import TRICKS, every_way, keeping_to


def played_with(trick, mirror="armoured-cars", battles=2):
    """Each order of the one-trick player, with its speed after it."""
    orders = []
    for match, side in mirrored(mirror, "test", battles):
        play_out(match, {side: keeping_to(TRICKS[trick])})
        own = (chapter for chapter in match.story if chapter.side == side)
        orders += [(one.order, speed_of(one.after.world, unit_named(one.after.world, one.order.unit))) for one in own]
    return orders


@pytest.mark.parametrize(
    ("trick", "manoeuvres"), [("zigzag", {"zigzag"}), ("brake", {"hard-brake"}), ("park", set()), ("crawl", set())]
)
def test_a_one_trick_player_makes_no_other_manoeuvre_and_still_fires(trick, manoeuvres):
    orders = [order for order, _ in played_with(trick)]
    assert {order.args[0] for order in orders if order.verb == "manoeuvre"} == manoeuvres
    assert any(order.verb == "fire" for order in orders)


@pytest.mark.parametrize(("trick", "dice"), [("park", 0), ("crawl", 1)])
def test_the_slow_tricks_slow_down_and_go_on_firing(trick, dice):
    speeds = [speed.dice for order, speed in played_with(trick, "patrol-boats") if order.verb in ("fire", "snap")]
    assert dice in speeds


@pytest.mark.parametrize("trick", ["hunt-rams", "take-rams"])
def test_the_rammers_ram(trick):
    assert any(order.verb == "ram" for order, _ in played_with(trick, "patrol-boats", 4))


@pytest.mark.parametrize("name", MIRRORS)
def test_a_mirrored_start_is_the_same_from_either_end_and_is_played_from_both(name):
    (first, side), (second, other), (third, _), _ = mirrored(name, "test", 4)
    assert side != other
    world, (width, height) = first.opening.world, first.opening.setup.size
    poses = {pose_of(world, unit) for unit, _ in fighting(world)}
    assert {(width - x, height - y, (heading + 180) % 360) for x, y, heading in poses} == poses
    assert first.opening is second.opening
    assert poses != {pose_of(third.opening.world, unit) for unit, _ in fighting(world)}


def test_d9_an_aeroplane_is_not_asked_to_park():
    assert record_of("interceptors", "park", 2, 1) is None


@pytest.mark.parametrize("name", RULES)
def test_each_position_opens_with_its_manoeuvre(name):
    match = next(matches(load_position(name), "test", 1))
    play_out(match, {HERO: opening_with(lambda look: every_way(look, name))})
    assert (match.story[1].order.verb, *match.story[1].order.args) == ("manoeuvre", name)


def test_shots_are_counted_once_an_activation():
    match, _ = next(mirrored("gun-cars", "test", 1))
    counted, fired, active = count(match), 0, False
    for chapter in match.story:
        if active and chapter.order.verb in ("fire", "snap"):
            fired, active = fired + 1, False
        active |= any(event.kind is Kind.ACTIVATION for event, _ in chapter.beats)
    assert 0 < fired == counted.fired <= counted.could_fire <= counted.activations


def test_a_clean_sweep_still_has_a_margin():
    assert str(score_of([True] * 50 + [False] * 50)) == "50 ± 10"
    assert str(score_of([True] * 20)) == "100 ± 11"


def test_the_same_seed_prints_the_same_table(capsys):
    tables = []
    for _ in range(2):
        main(["manoeuvres", "cobra", "--battles", "4"])
        tables.append(capsys.readouterr().out)
    assert tables[0] == tables[1]
    assert tables[0].splitlines()[2].startswith("| D39 | `cobra ")


@pytest.mark.parametrize("call", [["tricks", "unicycles"], ["shots", "--battles", "0"]])
def test_a_bad_call_is_refused(call):
    with pytest.raises(SystemExit, match="2"):
        main(call)
