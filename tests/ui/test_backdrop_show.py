"""Terrain that changes during a battle."""

import threading

import numpy as np
import pygame
import pytest

from game.ui.backdrop import Backdrop, backdrop, backdrop_for
from game.ui.backdrop.painter import Painter
from game.ui.backdrop.painting import Painting
from game.world.geometry import Point
from game.world.media import Medium
from game.world.shapes import Circle, Strip
from game.world.terrain import Feature, Ground

SIZE = (80.0, 40.0)
SITE = Circle(Point(22, 18), 8)
WALL = Feature(Ground.WALL, Strip((Point(5, 32), Point(75, 30)), 2))
DRUMS = Feature(Ground.OBJECT, Circle(Point(40, 10), 2))
BEFORE = (Feature(Ground.BUILDING, SITE), WALL, DRUMS)
AFTER = (WALL, Feature(Ground.RUBBLE, SITE))


@pytest.fixture(autouse=True)
def small_pictures(monkeypatch):
    monkeypatch.setattr(backdrop, "FULL_SCALE", 3.0)
    monkeypatch.setattr(backdrop, "FIRST_PIXELS", 30_000)


def view(shown):
    screen = pygame.Surface((240, 120), depth=32)
    shown.draw(screen, (0, 0), 3)
    return pygame.surfarray.array3d(screen).astype(int)


def fine(features, medium=Medium.GROUND):
    made = Backdrop(SIZE, features, medium)
    made.wait()
    return made


def same(one, other):
    """Rounding differs with where a tile starts."""
    return np.abs(one - other).max() <= 3


@pytest.fixture
def unstarted(monkeypatch):
    monkeypatch.setattr(Backdrop, "_start", lambda self: None)


@pytest.mark.parametrize("medium", Medium)
def test_a_change_and_its_undoing_look_as_if_painted_afresh(medium):
    shown = fine(BEFORE, medium)
    before = view(shown)
    shown.show(AFTER)
    shown.wait()
    assert same(view(shown), view(fine(AFTER, medium)))
    assert not same(view(shown), before)
    shown.show(BEFORE[::-1])
    shown.wait()
    assert same(view(shown), before)


@pytest.mark.usefixtures("unstarted")
@pytest.mark.parametrize("medium", Medium)
def test_the_coarse_picture_changes_at_once(medium):
    shown = Backdrop(SIZE, BEFORE, medium)
    before = view(shown)
    shown.show(AFTER)
    assert same(view(shown), view(Backdrop(SIZE, AFTER, medium)))
    assert not same(view(shown), before)


def test_only_the_area_that_changed_is_painted_and_not_by_the_thread_that_draws(monkeypatch):
    shown, pixels, painted = fine(BEFORE), Painting.pixels, []

    def noting(painting, tile, scale):
        painted.append((tile.width * tile.height / scale**2, threading.current_thread()))
        return pixels(painting, tile, scale)

    monkeypatch.setattr(Painting, "pixels", noting)
    shown.show(tuple(iter(BEFORE)))
    view(shown)
    assert shown.finished
    assert not painted
    shown.show(BEFORE[:2])
    view(shown)
    shown.wait()
    areas, threads = zip(*painted, strict=True)
    assert sum(areas) < 30 * 30
    assert threading.current_thread() not in threads


def test_the_fine_picture_stays_up_until_its_patch_comes_and_a_watcher_is_told():
    shown = fine(BEFORE)
    before = view(shown)
    with Painter._turn:
        shown.show(AFTER)
        assert np.array_equal(view(shown), before)
    shown._painter.join()
    assert [shown.finished, shown.finished] == [False, True]
    assert not same(view(shown), before)


def test_a_patch_that_is_overtaken_is_never_shown():
    shown = fine(BEFORE)
    before = view(shown)
    shown.show(AFTER)
    view(shown)
    shown._painter.join()
    shown.show(BEFORE)
    assert np.array_equal(view(shown), before)
    shown.wait()
    assert np.array_equal(view(shown), before)


def test_a_change_while_the_fine_picture_is_being_painted_is_not_lost():
    shown = Backdrop(SIZE, BEFORE)
    with Painter._turn:
        view(shown)
        shown.show(AFTER)
        coarse = view(shown)
    shown._painter.join()
    assert np.array_equal(view(shown), coarse), "the building is back"
    shown.wait()
    assert same(view(shown), view(fine(AFTER)))


@pytest.mark.usefixtures("unstarted")
def test_the_cache_hands_out_the_terrain_and_medium_asked_for():
    shown = backdrop_for(SIZE, BEFORE)
    before = view(shown)
    shown.show(AFTER)
    view(shown)
    assert same(view(backdrop_for(SIZE, BEFORE)), before)
    assert not same(view(backdrop_for(SIZE, BEFORE, Medium.SPACE)), before)
    backdrop._shared.cache_clear()
