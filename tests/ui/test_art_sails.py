"""Sailing vessels, the wind and the diagram of a vessel."""

import itertools
from dataclasses import replace

import numpy as np
import pygame
import pytest

from game.turns.panels import Canvas, Rig
from game.ui import art
from game.ui.art import Figure
from game.world.media import Medium
from tests.ui.test_art import BLUE, CENTRE, ORANGE, direction, drawn, mean_colour, offsets, pixels, solid

SLOOP = Figure("sloop", 16, 5, BLUE, medium=Medium.WATER)
GALLEON = Figure("war-galleon", 34, 10, BLUE, medium=Medium.WATER)
PARTS = ("hull", "sails", "masts", "generator", "intake", "timbers", "crew")


def sails(figure=SLOOP, canvas=Canvas.SET, wind=0, wear=0, heading=90, zoom=8):
    return drawn(art.draw_sails, figure, CENTRE, heading, zoom, Rig(canvas, wind, wear))


def wind(origin=(0, 0), heading=90, strength=0.5, clock=0):
    screen = pygame.Surface((800, 600), pygame.SRCALPHA)
    art.draw_wind(screen, origin, 3, heading, strength, clock)
    return pygame.surfarray.array_alpha(screen).astype(int)


@pytest.mark.parametrize("figure", [SLOOP, GALLEON, Figure("barge", 20, 6, BLUE, medium=Medium.WATER)])
def test_the_states_of_canvas_differ_in_outline_from_afar(figure):
    for a, b in itertools.combinations((solid(sails(figure, canvas, zoom=2.5)) for canvas in Canvas), 2):
        assert (a ^ b).sum() > 0.4 * (a | b).sum()


@pytest.mark.parametrize("heading", [0, 130])
def test_a_sail_bellies_away_from_the_wind_whatever_the_heading(heading):
    def bulge(bearing, way):
        return offsets(solid(sails(wind=bearing, heading=heading))).mean(axis=0) @ direction(heading + way)

    assert bulge(90, 90) > 8
    assert bulge(270, 90) < -8
    assert bulge(0, 0) > bulge(180, 0) + 16


def test_sails_carry_the_sides_colour():
    blue, orange = (mean_colour(sails(replace(SLOOP, livery=side))) for side in (BLUE, ORANGE))
    assert blue[2] > blue[0] + 20
    assert orange[0] > orange[2] + 40


def test_wear_makes_holes():
    whole, worn, ragged = (solid(sails(wear=wear)).sum() for wear in (0, 0.3, 1))
    assert whole > worn > ragged


@pytest.mark.parametrize(("figure", "masts"), [(SLOOP, 1), (GALLEON, 3), (replace(SLOOP, sprite="", length=22), 2)])
def test_there_is_a_yard_for_each_mast(figure, masts):
    abeam = solid(sails(figure, Canvas.FURLED))[:, CENTRE[1] + 30]
    assert (np.diff(abeam.astype(int)) == 1).sum() == masts


def test_a_portrait_shows_a_vessel_under_sail():
    width, height = art.portrait(SLOOP, 80, heading=0).get_bounding_rect().size
    assert width > 0.7 * height


def test_the_wind_is_sparse_anchored_to_the_map_and_absent_in_a_calm():
    assert 0.0005 < (wind() > 30).mean() < 0.02
    assert np.array_equal(wind()[:-70, 40:], wind(origin=(70, -40))[70:, :-40])
    assert not wind(strength=0).any()


@pytest.mark.parametrize(("heading", "axis", "sign"), [(90, 0, 1), (0, 1, -1)])
def test_the_wind_drifts_along_its_heading(heading, axis, sign):
    before, after = wind(heading=heading), wind(heading=heading, clock=0.4)
    shift = max(range(-15, 16), key=lambda shift: (np.roll(before, shift, axis) * after).sum())
    assert sign * shift > 4


@pytest.mark.parametrize("part", PARTS)
def test_a_part_of_the_diagram_is_lit_or_greyed_near_its_spot(part):
    plain, lit, dead = (
        pixels(art.draw_diagram("vessel", 380, *state))
        for state in (("", frozenset()), (part, frozenset()), (part, frozenset({part})))
    )
    changed = np.abs(lit - plain).max(axis=2) > 30
    red, _, blue, _ = lit[changed].mean(axis=0)
    assert red > blue + 50
    assert dead[changed][:, :3].mean() < 0.8 * plain[changed][:, :3].mean()
    spot = np.multiply(art.diagram_spots("vessel")[part], changed.shape)
    assert np.hypot(*(np.argwhere(changed) - spot).T).min() < 30


def test_the_diagrams_labels_fit_and_keep_apart():
    whole = art.draw_diagram("vessel", 380, "", frozenset()).get_rect()
    spots = art.diagram_spots("vessel")
    labels = [pygame.Rect(x * whole.width - 25, y * whole.height - 11, 50, 22) for x, y in spots.values()]
    assert set(spots) == set(PARTS)
    assert all(map(whole.contains, labels))
    assert not any(a.inflate(20, 20).colliderect(b) for a, b in itertools.combinations(labels, 2))


@pytest.mark.parametrize("zoom", [0, 1e6])
@pytest.mark.parametrize("size", [(0, 0), (60, 0.5), (0.5, 60)])
def test_silly_rigs_are_survived(size, zoom):
    screen = pygame.Surface((50, 50))
    art.draw_wind(screen, (1e9, -1e9), zoom, -999, 7, -1e9)
    for canvas in Canvas:
        art.draw_sails(screen, Figure("sloop", *size, BLUE), (25, 25), -999, zoom, Rig(canvas, 1e6, 9))
