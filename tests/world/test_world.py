"""Entities, components and copies."""

import pickle

import pytest

from game.turns.naming import describe
from game.world.geometry import Point
from game.world.records import record
from game.world.sight import sight
from game.world.terrain import Feature
from game.world.units import Body, Fate, Out, Unit, enemies_of
from game.world.world import BATTLE, World, fact
from tests.world.plans import block, body, world_of

WALL = block("wall", 10, -5, 11, 5)


def sees_through(world):
    return sight(world, Point(0, 0), Point(20, 0)).clear


def test_a_copy_and_its_original_never_write_to_each_other():
    world = world_of(body(1, 1), body(2, 2))
    twin = world.copy()
    world.change(1, Body, length=9)
    twin.drop(2, Body)
    assert world.all(Body) == [(1, body(1, 1, length=9)), (2, body(2, 2))]
    assert twin.all(Body) == [(1, body(1, 1))]


def test_queries_go_by_id_whatever_was_written_first():
    world = world_of(WALL, body(2, 2))
    world.put(1, body(1, 1))
    assert [entity for entity, _ in world.all(Body)] == [1, 2]


def test_changes_list_what_was_put_and_dropped():
    world = world_of(body(1, 1), body(2, 2), body(3, 3))
    later = world.copy()
    later.put(1, body(5, 5), Out(Fate.FLED))
    later.drop(2, Body)
    assert set(later.changes_from(world)) == {(1, Body, body(5, 5)), (1, Out, Out(Fate.FLED)), (2, Body, None)}
    assert later != world == world.copy()


@pytest.mark.parametrize("indexed_first", [False, True])
def test_terrain_dropped_from_a_copy_stays_in_the_original(indexed_first):
    world = world_of(WALL)
    if indexed_first:
        sees_through(world)
    twin = world.copy()
    twin.drop(1, Feature)
    assert sees_through(twin)
    assert not sees_through(world)


def test_terrain_added_to_a_copy_is_only_there():
    world = world_of()
    assert sees_through(world)
    twin = world.copy()
    twin.spawn(WALL)
    assert not sees_through(twin)
    assert sees_through(world)


def test_a_world_can_be_sent_to_a_worker_process():
    world = world_of(WALL, body(1, 1))
    assert not sees_through(world)
    sent = pickle.loads(pickle.dumps(world))
    assert sent == world
    assert not sees_through(sent)


def test_two_records_cannot_share_a_tag():
    with pytest.raises(ValueError, match="two records"):
        record("body")(type("Impostor", (), {}))


def test_g8_a_wreck_is_no_longer_an_enemy():
    world = world_of(
        *(Unit(name, side, "car") for name, side in zip("abcd", ("blue", "blue", "red", "red"), strict=True))
    )
    world.put(4, Out(Fate.DESTROYED))
    assert enemies_of(world, 1) == [3]
    assert str(describe(world, 4)) == "the wreck of d"


def test_a_fact_is_shared_by_copies_until_its_entity_or_the_battle_changes(monkeypatch):
    monkeypatch.setattr("game.world.world.FACTS", [])
    worked_out = []

    @fact
    def total(world, entity):
        worked_out.append(entity)
        return world.get(BATTLE, int) + (world.find(entity, int) or 0)

    world = World()
    for entity, number in ((BATTLE, 100), (1, 1), (2, 2)):
        world.put(entity, number)
    twin = world.copy()
    twin.put(2, 20)
    assert (total(twin, 1), total(world, 1), worked_out) == (101, 101, [1])
    assert (total(twin, 2), total(world, 2)) == (120, 102)
    twin.drop(2, int)
    assert total(twin, 2) == 100
    twin.put(BATTLE, 500)
    assert (total(twin, 1), total(world, 1)) == (501, 101)
