"""Craft of every medium, people, and aerobatics."""

import itertools
from dataclasses import replace

import numpy as np
import pygame
import pytest

from game.files import ASSETS
from game.ui import art
from game.ui.art import Attitude, Figure, aerobatics, stamps
from game.world.media import Medium
from tests.ui.test_art import BLUE, CENTRE, ORANGE, STOCK, drawn, mean_colour, offsets, solid, vehicle

# Length, width and turrets.
DESIGNS = {
    Medium.GROUND: {"bike": (3, 1.4, 0), "troop-carrier": (7, 3, 1), "rocket-truck": (7, 3, 1), "hauler": (11, 3, 1)},
    Medium.WATER: {
        "speedboat": (7, 2.5, 0),
        "patrol-boat": (11, 3.5, 1),
        "river-monitor": (16, 5, 2),
        "barge": (16, 5, 1),
        "hovercraft": (8, 4.5, 1),
    },
    Medium.AIR: {"interceptor": (6, 5, 0), "heavy-fighter": (7, 8, 1), "helicopter": (7, 5, 1), "airship": (22, 9, 3)},
    Medium.SPACE: {"starfighter": (5, 4.5, 0), "bomber": (7, 6, 1), "corvette": (14, 6, 2), "gunship": (30, 12, 4)},
}
CRAFT = {
    name: Figure(name, length, width, BLUE, (0,) * turrets, medium)
    for medium, designs in DESIGNS.items()
    for name, (length, width, turrets) in designs.items()
}
PEOPLE = {
    name: Figure(name, 1, 1, BLUE, on_foot=True) for name in ("person", "rifleman", "grenadier", "rocketeer", "psychic")
}
FIGURES = CRAFT | PEOPLE
JET = CRAFT["interceptor"]


def extent(mask):
    return np.ptp(offsets(mask), axis=0) + 1


def flown(figure=JET, **attitude):
    return drawn(art.draw_vehicle, figure, CENTRE, 90, 12, Attitude(**attitude))


def shadow_offset(picture):
    shadow = (picture[..., 3] > 25) & ~solid(picture) & (picture[..., :3].max(axis=2) < 70)
    return offsets(shadow).mean(axis=0) - offsets(solid(picture)).mean(axis=0)


@pytest.mark.parametrize("name", CRAFT)
def test_a_craft_fills_its_footprint(name):
    figure = replace(CRAFT[name], turrets=(), medium=Medium.SPACE)
    metres = extent(vehicle(figure, zoom=9)[..., 3] > 60) / 9
    assert metres == pytest.approx((figure.length, figure.width), rel=0.08, abs=0.2)


@pytest.mark.parametrize("name", FIGURES)
def test_a_figure_shows_its_side_when_small(name):
    blue, orange = (mean_colour(vehicle(replace(FIGURES[name], livery=side), zoom=5)) for side in (BLUE, ORANGE))
    assert (blue[2] - blue[0]) - (orange[2] - orange[0]) > 40


def test_no_two_designs_look_alike():
    pictures = {
        name: vehicle(replace(figure, length=7, width=4, turrets=()), zoom=5) for name, figure in FIGURES.items()
    }
    for (first, a), (second, b) in itertools.combinations(pictures.items(), 2):
        assert np.abs(a - b)[solid(a) | solid(b)].mean() > 20, (first, second)


@pytest.mark.parametrize("name", FIGURES)
def test_every_figure_has_a_base_a_ghost_a_wreck_and_a_portrait(name):
    for draw in (art.draw_base, art.draw_ghost, art.draw_wreck):
        assert (drawn(draw, FIGURES[name], CENTRE, 40, 5)[..., 3] > 150).sum() > 25
    assert max(art.portrait(FIGURES[name], 40).get_bounding_rect().size) >= 38


@pytest.mark.parametrize("name", ["speedboat", "interceptor", "airship", "starfighter", "gunship", "bike", "person"])
def test_an_unknown_sprite_falls_back_within_its_medium(name):
    assert np.array_equal(vehicle(replace(FIGURES[name], sprite="?"), zoom=5), vehicle(FIGURES[name], zoom=5))


def test_people_and_vehicles_never_stand_in_for_each_other():
    assert np.array_equal(vehicle(replace(PEOPLE["person"], sprite="buggy")), vehicle(PEOPLE["person"]))
    assert np.array_equal(vehicle(Figure("rifleman", 1, 1, BLUE)), vehicle(Figure("bike", 1, 1, BLUE)))


@pytest.mark.parametrize("zoom", [4, 8, 20])
@pytest.mark.parametrize("side", [BLUE, ORANGE])
def test_a_person_is_readable_but_smaller_than_a_car(side, zoom):
    person, car = (replace(figure, livery=side) for figure in (PEOPLE["rifleman"], STOCK["gun-car"]))
    assert extent(solid(vehicle(person, zoom=zoom))).min() >= 17
    assert 9 <= art.base_radius(person, zoom) < 0.75 * art.base_radius(car, zoom)


@pytest.mark.parametrize("side", [BLUE, ORANGE])
def test_a_long_craft_has_a_narrow_base_that_shows_the_map(side):
    picture = drawn(art.draw_base, replace(CRAFT["gunship"], livery=side), CENTRE, 90, 5)
    length, width = extent(solid(picture))
    assert 12 * 5 < width < 0.6 * length
    assert picture[*CENTRE, 3] < 100


def test_shadows_tell_the_medium():
    water, ground, air, space = (
        vehicle(replace(STOCK["rammer"], medium=medium))
        for medium in (Medium.WATER, Medium.GROUND, Medium.AIR, Medium.SPACE)
    )
    areas = [(picture[..., 3] > 40).sum() for picture in (space, water, ground, air)]
    assert areas == sorted(set(areas))
    assert areas[0] < 1.15 * solid(space).sum()


def test_a_craft_does_not_jump_as_it_leaves_level_flight():
    level, barely = solid(flown()), solid(flown(pitch=0.01))
    assert extent(barely) == pytest.approx(extent(level), abs=2)
    assert offsets(barely).mean(axis=0) == pytest.approx(offsets(level).mean(axis=0), abs=1)


def test_lift_enlarges_a_craft_and_sends_its_shadow_south_east():
    level, high = flown(), flown(lift=1)
    assert extent(solid(high)) == pytest.approx(1.6 * extent(solid(level)), rel=0.08)
    assert (shadow_offset(high) > shadow_offset(level) + 20).all()


@pytest.mark.parametrize(("angle", "axis"), [("pitch", 0), ("roll", 1)])
def test_tilting_foreshortens_but_leaves_a_thickness(angle, axis):
    level, tilted, edge_on = (extent(solid(flown(**{angle: degrees}))) for degrees in (0, 60, 90))
    assert 0.45 < tilted[axis] / level[axis] < 0.62
    assert 0.15 < edge_on[axis] / level[axis] < 0.35
    assert tilted[1 - axis] == pytest.approx(level[1 - axis], abs=4)


def test_over_the_top_of_a_loop_the_nose_points_back():
    forward, back = (offsets(solid(flown(pitch=pitch))).mean(axis=0)[0] for pitch in (0, 180))
    assert forward < -3
    assert back == pytest.approx(-forward, abs=1)


@pytest.mark.parametrize("attitude", [{"pitch": 180}, {"roll": -180}, {"pitch": 500}])
def test_the_belly_is_dark_and_has_no_turrets(attitude):
    bomber = CRAFT["bomber"]
    belly = flown(bomber, **attitude)
    assert mean_colour(belly).sum() < 0.8 * mean_colour(flown(bomber)).sum()
    assert np.array_equal(belly, flown(replace(bomber, turrets=()), **attitude))


def test_a_half_loop_and_a_half_roll_leave_a_craft_upright():
    assert mean_colour(flown(pitch=180, roll=180)) == pytest.approx(mean_colour(flown()), abs=12)


def test_a_manoeuvre_caches_only_a_top_and_a_belly():
    screen, caches = pygame.Surface((320, 320)), (stamps._stamps, aerobatics._faces)
    before = {key for cache in caches for key in cache._surfaces}
    for frame in range(1, 40):
        art.draw_vehicle(screen, replace(JET, length=6.1), CENTRE, 3 * frame, 8, Attitude(frame / 40, 9 * frame, frame))
    assert len({key for cache in caches for key in cache._surfaces} - before) == 2


@pytest.mark.parametrize("zoom", [0, 24, 1e6])
@pytest.mark.parametrize("size", [(0, 0), (60, 0.5), (0.5, 60)])
def test_silly_aerobatics_are_survived(size, zoom):
    screen = pygame.Surface((320, 320))
    for attitude in (Attitude(-5, 90, 90), Attitude(9, -1e6, 270)):
        art.draw_vehicle(screen, Figure("", *size, BLUE, (0, 5), Medium.AIR), CENTRE, -77, zoom, attitude)


@pytest.mark.parametrize("path", sorted((ASSETS / "icons").glob("*.svg")), ids=lambda path: path.stem)
def test_an_icon_is_white_so_that_it_can_be_tinted(path):
    icon = drawn(pygame.Surface.blit, pygame.image.load_sized_svg(path, (24, 24)))
    assert mean_colour(icon).min() > 250
