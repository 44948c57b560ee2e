"""Wide roads, and the large maps that they cross."""

import threading

import numpy as np
import pygame
import pytest

from game.ui.backdrop import Backdrop, backdrop
from game.ui.backdrop.painting import Painting
from game.world.shapes import Strip
from game.world.terrain import Feature, Ground
from tests.ui.test_backdrop import X, Y, painted, points, view

HIGHWAY = Feature(Ground.ROAD, Strip(points((-90, 14), (130, 14)), 26))


def lines(picture):
    """How far from the middle of the highway each painted line is."""
    offsets = Y[:, 0] - 14
    marked = ((picture[..., 0] > 150).mean(axis=1) > 0.2) & (np.abs(offsets) < 12.5)
    return offsets[np.diff(marked.astype(int), prepend=0) == 1]


def test_a_highway_has_edge_lines_and_five_lanes():
    assert lines(painted(HIGHWAY)) == pytest.approx([-12.2, -7.5, -2.5, 2.5, 7.5, 12.2], abs=0.45)


def test_a_fork_leaves_the_main_roads_lanes_alone_and_opens_its_edge_line():
    fork = Feature(Ground.ROAD, Strip(points((20, 14), (20, 40)), 20))
    alone, forked = painted(HIGHWAY), painted(HIGHWAY, fork)
    assert np.abs(alone - forked)[(Y > 5) & (Y < 23)].max() < 25
    mouth = (np.abs(Y - 26.1) < 0.1) & (np.abs(X - 20) < 7)
    assert (alone[mouth, 0] > 150).mean() > 0.9
    assert (forked[mouth, 0] > 150).mean() < 0.3


def test_the_view_is_fine_before_the_rest_of_a_large_map_is_painted(monkeypatch):
    monkeypatch.setattr(backdrop, "FULL_SCALE", 3.0)
    monkeypatch.setattr(backdrop, "FIRST_PIXELS", 20_000)
    shown, camera = Backdrop((500, 300), ()), ((-1200, -650), 3)
    pixels, stalled, resume, tiles = Painting.pixels, threading.Event(), threading.Event(), []

    def stalling(painting, tile: pygame.Rect, scale):
        tiles.append(tile)
        if len(tiles) == 7:
            stalled.set()
            resume.wait(10)
        return pixels(painting, tile, scale)

    monkeypatch.setattr(Painting, "pixels", stalling)
    assert not shown.sharp
    coarse = view(shown, *camera)
    assert stalled.wait(10)
    early, sharp, finished = view(shown, *camera), shown.sharp, shown.finished
    elsewhere = view(shown, (0, 0), 3)
    assert (sharp, finished, shown.sharp) == (True, False, False)
    resume.set()
    shown.wait()
    assert np.array_equal(early, view(shown, *camera))
    assert not np.array_equal(early, coarse)
    assert np.abs(elsewhere - view(shown, (0, 0), 3)).mean() < 12
