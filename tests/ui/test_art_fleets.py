"""Every sprite, traffic, and the weapons and drives of ships."""

from dataclasses import replace

import numpy as np
import pygame
import pytest

from game.files import ASSETS
from game.ui import art
from game.ui.art import Figure
from game.ui.art.sprites import hull_for
from game.world.media import Medium
from tests.ui.test_art import BLUE, CENTRE, ORANGE, direction, drawn, mean_colour, offsets, solid, vehicle

HULLS = {path.stem: hull_for(Figure(path.stem, 1, 1, BLUE)) for path in sorted((ASSETS / "sprites").glob("*.svg"))}
PARTICULAR = [name for name, hull in HULLS.items() if not hull.stand_in]
FRIGATE = Figure("frigate", 14, 6, BLUE, medium=Medium.SPACE)
START, END = (40, 250), (280, 90)


@pytest.mark.parametrize("name", PARTICULAR)
def test_a_sprite_fills_its_footprint_and_shows_its_side(name):
    figure = Figure(name, HULLS[name].length, HULLS[name].width, BLUE, medium=Medium.SPACE)
    zoom = 200 / figure.length
    blue, orange = vehicle(figure, zoom=zoom), vehicle(replace(figure, livery=ORANGE), zoom=zoom)
    assert np.ptp(offsets(solid(blue)), axis=0) / zoom == pytest.approx((figure.length, figure.width), rel=0.1)
    assert (mean_colour(blue) - mean_colour(orange)) @ (-1, 0, 1) > 30


def test_a_design_with_no_sprite_never_becomes_a_bus():
    assert hull_for(Figure("", HULLS["bus"].length, HULLS["bus"].width, BLUE)) != HULLS["bus"]


def test_traffic_is_varied_repeatable_and_dull():
    figures = [art.traffic_figure(seed) for seed in range(60)]
    assert figures == [art.traffic_figure(seed) for seed in range(60)]
    assert {figure.sprite for figure in figures} == {"saloon", "hatchback", "delivery-van", "bus"} <= set(HULLS)
    assert all(np.ptp(mean_colour(vehicle(figure, zoom=5))) < 35 for figure in set(figures))


def test_a_beam_joins_its_ends_in_its_colour_and_fades():
    bright, late, over = (drawn(art.draw_beam, START, END, t, 4, "#ff2020") for t in (0.2, 0.97, 1))
    x, y = np.linspace(START, END, 200).round().astype(int).T
    assert bright[x, y, 3].min() > 180
    assert not bright[x[40:160], y[40:160] + 20, 3].any()
    assert bright[bright[..., 3] > 40].mean(axis=0) @ (1, 0, -1, 0) > 100
    assert late[..., 3].max() < 50
    assert not over.any()


def test_a_broadside_leaves_smoke_at_the_gun_while_its_ball_flies():
    picture = drawn(art.draw_broadside, START, END, 0.5, 3, 1)
    ball = np.argwhere(solid(picture) & (picture[..., :3].max(axis=2) < 60))
    smoke = np.argwhere((picture[..., 3] > 150) & (picture[..., :3].min(axis=2) > 170))
    assert ball.mean(axis=0) == pytest.approx(np.mean([START, END], axis=0), abs=2)
    assert np.median(smoke, axis=0) == pytest.approx(START, abs=20)


@pytest.mark.parametrize("heading", [0, 250])
def test_a_plume_points_along_its_heading_and_grows_with_strength(heading):
    none, weak, strong = (
        offsets(drawn(art.draw_exhaust, FRIGATE, CENTRE, heading, 4, strength)[..., 3] > 60) @ direction(heading)
        for strength in (0, 0.3, 1)
    )
    assert not none.size
    assert 0 < weak.min() < 7 * 4 < weak.max() < strong.max() - 15


@pytest.mark.parametrize("zoom", [0, 1e6])
@pytest.mark.parametrize("ends", [(CENTRE, CENTRE), ((-1e9, 0), (1e9, 5))])
def test_silly_shots_are_survived(ends, zoom):
    screen = pygame.Surface((320, 320))
    art.draw_beam(screen, *ends, 0.5, zoom, "red")
    art.draw_broadside(screen, *ends, 0.5, zoom, -(2**70))
    art.draw_exhaust(screen, replace(FRIGATE, length=0), ends[0], -999, zoom, 9)
