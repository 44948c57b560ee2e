"""Blasts, shells, screens, smoke, trails and the marks of lost units."""

from dataclasses import replace

import numpy as np
import pygame
import pytest

from game.ui import art
from game.world.media import Medium
from tests.ui.test_art import CAR, CENTRE, SIDE, drawn, offsets, solid
from tests.ui.test_art_craft import CRAFT, PEOPLE, extent

EASTWARD = [(20, 160), (150, 160), (150, 160), (300, 160)]


def opacity(draw, *arguments):
    return drawn(draw, *arguments)[..., 3]


def distances(mask):
    return np.hypot(*offsets(mask).T)


@pytest.mark.parametrize("radius", [3, 12])
def test_a_blast_reaches_its_radius(radius):
    picture = drawn(art.draw_blast, CENTRE, 0.25, 8, 1, radius)
    assert np.percentile(distances(solid(picture)), 98) == pytest.approx(8 * radius, rel=0.08)
    assert opacity(art.draw_blast, CENTRE, 0.98, 8, 1, radius).max() < 40


def test_a_lob_arcs_above_its_line_and_lands_on_its_target():
    start, end = (30, 200), (290, 200)
    midway, landing = (drawn(art.draw_lob, start, end, t, 8) for t in (0.5, 0.999))
    x, y = np.argwhere(solid(midway)).mean(axis=0)
    assert y < 170
    assert midway[*(160, 200), 3] > 80
    assert (midway[: int(x) - 40, :195, 3] > 40).any()
    assert np.argwhere(solid(landing)).mean(axis=0) == pytest.approx(end, abs=6)
    assert not opacity(art.draw_lob, start, end, 1, 8).any()


def test_a_screen_surrounds_its_craft_and_brightens_with_strength_and_flash():
    down, weak, full, struck = (
        opacity(art.draw_screen, CRAFT["corvette"], CENTRE, 0, 8, *levels) for levels in ((0,), (0.1,), (1,), (1, 1))
    )
    assert 0 == down.sum() < weak.sum() < full.sum() < struck.sum() / 2
    assert full[CENTRE] < 10
    width, length = extent(full > 30)
    assert length > 1.2 * width > 1.2 * 6 * 8
    assert length > 14 * 8


def test_a_cloud_ends_at_its_radius_all_round():
    thick, thin, gone = (opacity(art.draw_cloud, CENTRE, 12, 8, 1, thickness) for thickness in (1, 0.3, 0))
    out = distances(np.ones((SIDE, SIDE), dtype=bool)).reshape(SIDE, SIDE)
    assert thick[out < 93].min() > 50
    assert not thick[out > 99].any()
    assert 0 == gone.sum() < thin.sum() < thick.sum() / 2


@pytest.mark.parametrize("medium", Medium)
def test_the_mark_of_a_lost_unit_is_not_solid(medium):
    mark = opacity(art.draw_fallen, replace(CAR, medium=medium), CENTRE, 30, 8)
    assert (mark > 15).sum() > 300
    assert (mark > 215).sum() < 0.06 * (mark > 15).sum()


def test_a_person_leaves_a_small_mark_and_no_wreck():
    mark = drawn(art.draw_fallen, PEOPLE["rifleman"], CENTRE, 0, 8)
    assert 8 < extent(mark[..., 3] > 40).max() < 20
    assert np.array_equal(mark, drawn(art.draw_wreck, PEOPLE["rifleman"], CENTRE, 0, 8))


def test_a_wreck_in_space_gives_no_smoke():
    assert distances(opacity(art.draw_wreck, CRAFT["bomber"], CENTRE, 0, 8) > 20).max() < 60


@pytest.mark.parametrize("medium", Medium)
def test_a_trail_fades_with_age_and_with_strength(medium):
    full, weak = (opacity(art.draw_trail, EASTWARD, 8, medium, 3, strength) for strength in (1, 0.3))
    assert 0 < full[20:70].max() < full[250:300].max() / 2
    assert 0 < weak.sum() < 0.6 * full.sum()


@pytest.mark.parametrize(("medium", "twin"), [(Medium.GROUND, True), (Medium.AIR, True), (Medium.SPACE, False)])
def test_skids_and_contrails_are_twin_lines(medium, twin):
    across = opacity(art.draw_trail, EASTWARD, 8, medium, 4, 1)[280]
    assert min(across[:160].max(), across[160:].max()) > 60
    assert (across[160] == 0) == twin


def test_a_wake_spreads_behind_its_boat():
    wake = opacity(art.draw_trail, EASTWARD, 8, Medium.WATER, 3, 1) > 8
    assert extent(wake[70:100])[1] > 1.8 * extent(wake[275:300])[1]


@pytest.mark.parametrize("zoom", [0, 8, 1e6])
@pytest.mark.parametrize("value", [-1, 0, 0.5, 1e4])
def test_silly_values_are_survived(value, zoom):
    screen = pygame.Surface((SIDE, SIDE))
    art.draw_blast(screen, CENTRE, 0.3, zoom, -(2**70), value)
    art.draw_cloud(screen, CENTRE, value, zoom, -(2**70), value)
    art.draw_screen(screen, CAR, CENTRE, -999, zoom, value, value)
    art.draw_fallen(screen, replace(CAR, length=value, medium=Medium.SPACE), CENTRE, -999, zoom)
    for points in ([], [CENTRE], [CENTRE, CENTRE], [(-1e12, 0), (1e12, 5)], [(0, 0), (9, 0), (0, 0)]):
        art.draw_trail(screen, points, zoom, Medium.WATER, value, value)
        if points:
            art.draw_lob(screen, points[0], points[-1], value, zoom)
