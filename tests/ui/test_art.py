import itertools
from dataclasses import replace

import numpy as np
import pygame
import pytest

from game.ui import art
from game.ui.art import Figure
from game.ui.art.cache import SurfaceCache
from game.ui.palette import LIVERIES

BLUE, ORANGE = LIVERIES[:2]
SIDE = 320
CENTRE = (SIDE // 2, SIDE // 2)
STOCK = {
    "gun-car": Figure("gun-car", 6, 3, BLUE),
    "armoured-car": Figure("armoured-car", 7, 3.5, BLUE, (0,)),
    "buggy": Figure("buggy", 4, 2, BLUE),
    "gun-truck": Figure("gun-truck", 10, 3, BLUE, (0,)),
    "light-tank": Figure("light-tank", 7, 4, BLUE, (0,)),
    "rammer": Figure("rammer", 7, 3, BLUE),
}
CAR = STOCK["armoured-car"]
FIGURE_PAINTERS = (art.draw_base, art.draw_vehicle, art.draw_ghost, art.draw_wreck)
PASSING_EFFECTS = (art.draw_hit, art.draw_dust, art.draw_impact, art.draw_explosion, art.draw_splash)
EFFECTS = (*PASSING_EFFECTS, art.draw_flames)


def pixels(surface):
    """Red, green, blue and opacity, by x and y."""
    return np.dstack([pygame.surfarray.array3d(surface), pygame.surfarray.array_alpha(surface)]).astype(int)


def drawn(draw, *arguments, **options):
    surface = pygame.Surface((SIDE, SIDE), pygame.SRCALPHA)
    draw(surface, *arguments, **options)
    return pixels(surface)


def vehicle(figure, heading=90, zoom=16):
    return drawn(art.draw_vehicle, figure, CENTRE, heading, zoom)


def solid(picture):
    """Where the picture is more opaque than any shadow."""
    return picture[..., 3] > 215


def offsets(mask):
    return np.argwhere(mask) + 0.5 - CENTRE


def direction(heading):
    return np.array([np.sin(np.radians(heading)), -np.cos(np.radians(heading))])


def mean_colour(picture):
    return picture[solid(picture)][:, :3].mean(axis=0)


@pytest.mark.parametrize(("first", "second"), list(itertools.combinations(STOCK, 2)))
def test_the_stock_hulls_differ_even_on_one_small_footprint(first, second):
    a, b = (vehicle(Figure(name, 6, 3, BLUE), zoom=5) for name in (first, second))
    assert (solid(a) ^ solid(b)).sum() > 0.05 * solid(a).sum()
    assert np.abs(a - b)[solid(a)].mean() > 20


@pytest.mark.parametrize("heading", [0, 90, 136, 250])
@pytest.mark.parametrize("figure", [*STOCK.values(), Figure("buggy", 12, 2, BLUE), Figure("gun-truck", 4, 5, BLUE)])
def test_the_hull_fills_its_footprint_along_its_heading(figure, heading):
    metres = offsets(solid(vehicle(replace(figure, turrets=()), heading))) / 16
    forward, across = metres @ direction(heading), metres @ direction(heading + 90)
    muzzle = 0.6 if figure.sprite == "gun-car" else 0
    assert (forward.min(), forward.max()) == pytest.approx((-figure.length / 2, figure.length / 2 + muzzle), abs=0.2)
    assert (across.min(), across.max()) == pytest.approx((-figure.width / 2, figure.width / 2), abs=0.2)


@pytest.mark.parametrize("heading", [0, 90, 200])
def test_the_rammer_leads_with_its_steel_spur(heading):
    picture = vehicle(STOCK["rammer"], heading)
    steel = solid(picture) & (picture[..., 0] > 120) & (np.ptp(picture[..., :3], axis=2) < 25)
    assert offsets(steel).mean(axis=0) @ direction(heading) > 16


@pytest.mark.parametrize("heading", [0, 90, 180, 270])
def test_the_shadow_falls_south_east_on_any_heading(heading):
    picture = vehicle(STOCK["rammer"], heading)
    shadow = (picture[..., 3] > 60) & ~solid(picture)
    assert (offsets(shadow).mean(axis=0) > offsets(solid(picture)).mean(axis=0) + 4).all()


@pytest.mark.parametrize("name", STOCK)
def test_the_paint_follows_the_livery(name):
    blue, orange = vehicle(STOCK[name]), vehicle(replace(STOCK[name], livery=ORANGE))
    assert mean_colour(blue)[2] > mean_colour(blue)[0] + 25
    assert mean_colour(orange)[0] > mean_colour(orange)[2] + 25
    assert not (solid(orange) & (orange[..., 2] > orange[..., 0] + 80)).any()


@pytest.mark.parametrize(("heading", "bearing"), [(0, 90), (0, -90), (90, 90), (200, 270)])
def test_a_turret_turns_clockwise_from_the_bow(heading, bearing):
    reach = offsets(solid(vehicle(replace(CAR, turrets=(bearing,)), heading))) @ direction(heading + bearing) / 16
    assert reach.max() > 3
    assert reach.min() > -2


def test_each_of_several_turrets_has_its_own_place_and_bearing():
    metres = offsets(solid(vehicle(replace(STOCK["gun-truck"], turrets=(90, -90)), heading=90))) / 16
    first, second = metres[metres[:, 1] > 2], metres[metres[:, 1] < -2]
    assert first[:, 0].min() > second[:, 0].max()


@pytest.mark.parametrize(
    ("asked", "expected"),
    [
        (Figure("", 4.2, 2, BLUE), "buggy"),
        (Figure("juggernaut", 10, 3, BLUE, (0,)), "gun-truck"),
        (Figure("../icons/aim", 7, 3.3, BLUE, (0,)), "armoured-car"),
        (Figure("turrets/cannon", 7, 3.5, BLUE), "rammer"),
    ],
)
def test_an_unknown_sprite_becomes_the_most_similar_stock_one(asked, expected):
    assert np.array_equal(vehicle(asked), vehicle(replace(asked, sprite=expected)))


@pytest.mark.parametrize("livery", LIVERIES)
def test_a_base_has_its_liverys_colour_and_shape(livery):
    figure = replace(CAR, livery=livery)
    picture = drawn(art.draw_base, figure, CENTRE, 0, 12)
    rim = offsets(solid(picture) & (np.abs(picture[..., :3] - pygame.Color(livery.colour)[:3]).max(axis=2) < 12))
    radius = art.base_radius(figure, 12)
    step = 360 / (livery.corners or 7)
    to_edge = radius * np.cos(np.pi / livery.corners) if livery.corners else radius
    assert (rim @ direction(step)).max() == pytest.approx(radius, abs=3)
    assert (rim @ direction(1.5 * step)).max() == pytest.approx(to_edge, abs=3)
    assert 180 < picture[*CENTRE, 3] < 240


def test_a_base_points_along_the_heading():
    picture = drawn(art.draw_base, CAR, CENTRE, 120, 8)
    pointer = offsets(solid(picture) & (picture[..., :3].min(axis=2) > 210)).mean(axis=0)
    assert pointer == pytest.approx(direction(120) * art.base_radius(CAR, 8), abs=3)


def test_an_active_base_gains_an_outer_ring():
    plain, active = (solid(drawn(art.draw_base, CAR, CENTRE, 0, 8, active=flag)) for flag in (False, True))
    assert offsets(active)[:, 0].min() < offsets(plain)[:, 0].min() - 3


def test_a_base_holds_its_hull_and_is_never_too_small_to_pick():
    assert art.base_radius(CAR, 20) > 20 * np.hypot(7, 3.5) / 2
    assert art.base_radius(Figure("", 0.5, 0.5, BLUE), 2) >= 15


def test_a_ghost_ignores_the_paint_and_reddens_when_refused():
    ghost = drawn(art.draw_ghost, CAR, CENTRE, 90, 8)
    refused = drawn(art.draw_ghost, CAR, CENTRE, 90, 8, refused=True)
    assert np.array_equal(ghost, drawn(art.draw_ghost, replace(CAR, livery=ORANGE._replace(corners=0)), CENTRE, 90, 8))
    assert mean_colour(ghost)[2] > mean_colour(ghost)[0] + 30
    assert mean_colour(refused)[0] > mean_colour(refused)[2] + 30


def test_a_wreck_is_the_same_design_burnt_with_smoke_to_the_north_east():
    wreck = drawn(art.draw_wreck, CAR, CENTRE, 90, 8)
    hull = solid(vehicle(CAR, zoom=8))
    assert solid(wreck)[hull].all()
    assert wreck[hull][:, :3].mean() < 80
    far = offsets(wreck[..., 3] > 40)
    x, y = far[np.hypot(*far.T) > 70].T
    assert x.min() > 0 > y.max()


@pytest.mark.parametrize("size", [24, 96])
@pytest.mark.parametrize("name", STOCK)
def test_a_portrait_fills_its_square(name, size):
    picture = art.portrait(STOCK[name], size)
    assert picture.size == (size, size)
    assert max(picture.get_bounding_rect().size) >= size - 2


def test_changing_a_portrait_does_not_change_the_next():
    art.portrait(CAR, 40).fill("red")
    assert art.portrait(CAR, 40).get_at((0, 0)).a == 0


@pytest.mark.parametrize("draw", EFFECTS)
def test_an_effect_depends_only_on_its_time_and_seed(draw):
    first = drawn(draw, CENTRE, 0.3, 8, 1)
    assert not np.array_equal(first, drawn(draw, CENTRE, 0.5, 8, 1))
    assert not np.array_equal(first, drawn(draw, CENTRE, 0.3, 8, 2))
    assert np.array_equal(first, drawn(draw, CENTRE, 0.3, 8, 1))


@pytest.mark.parametrize("draw", PASSING_EFFECTS)
def test_an_effect_fades_away(draw):
    early, late, over = (drawn(draw, CENTRE, t, 8, 1)[..., 3].max() for t in (0.1, 0.98, 1))
    assert early > 200
    assert late < 40
    assert over == 0


def test_a_fireball_is_about_eight_metres_across_and_turns_to_smoke():
    fire, smoke = (drawn(art.draw_explosion, CENTRE, t, 10, 1) for t in (0.3, 0.65))
    assert 2 * np.sqrt(solid(fire).sum() / np.pi) / 10 == pytest.approx(8, abs=1.5)
    assert mean_colour(fire)[0] > 170
    assert mean_colour(smoke)[0] < 110


def test_flames_loop_with_no_jump():
    frames = [drawn(art.draw_flames, CENTRE, step / 30, 8, 0) for step in range(31)]
    changes = [np.abs(a - b)[..., 3].sum() for a, b in itertools.pairwise(frames)]
    assert np.array_equal(frames[0], frames[-1])
    assert max(changes) < 2 * np.median(changes)
    assert (solid(frames[0]) & (frames[0][..., 0] > 220)).sum() > 50


def test_a_shot_flashes_at_the_muzzle_and_then_flies_to_its_target():
    start, end = (40, 280), (280, 40)
    flash, midway, arriving = (np.argwhere(solid(drawn(art.draw_shot, start, end, t, 8))) for t in (0, 0.54, 0.999))
    assert flash.mean(axis=0) == pytest.approx(start, abs=12)
    assert midway[midway[:, 0].argmax()] == pytest.approx(CENTRE, abs=6)
    assert arriving[arriving[:, 0].argmax()] == pytest.approx(end, abs=6)


@pytest.mark.parametrize("zoom", [0, 2, 24, 1e6])
@pytest.mark.parametrize("size", [(0, 0), (0.5, 0.5), (60, 0.5), (60, 60)])
def test_silly_figures_are_survived(size, zoom):
    figure = Figure("", *size, ORANGE, (0, 720.5, -33))
    screen = pygame.Surface((SIDE, SIDE))
    for draw in FIGURE_PAINTERS:
        draw(screen, figure, CENTRE, -1234.5, zoom)
        draw(screen, figure, (1e12, -1e12), 0, zoom)
    assert pygame.surfarray.array3d(screen).any()
    assert art.portrait(figure, 1).size == (1, 1)


@pytest.mark.parametrize("zoom", [0, 24, 1e6])
@pytest.mark.parametrize("t", [-1, 0, 0.5, 7])
def test_silly_effects_are_survived(t, zoom):
    screen = pygame.Surface((SIDE, SIDE))
    art.draw_shot(screen, CENTRE, CENTRE, t, zoom)
    art.draw_shot(screen, (-1e9, 0), (1e9, 5), t, zoom)
    for draw in EFFECTS:
        draw(screen, CENTRE, t, zoom, -(2**70))


def test_a_hull_too_big_to_paint_whole_is_still_true_to_its_footprint():
    picture = drawn(art.draw_vehicle, Figure("rammer", 60, 20, BLUE), (CENTRE[0] + 30 * 24, CENTRE[1]), 90, 24)
    assert offsets(solid(picture))[:, 0].min() == pytest.approx(0, abs=12)


def test_the_cache_forgets_the_least_recently_used_once_it_is_full():
    cache, made = SurfaceCache(megabytes=1), []
    for key in "abacab":
        cache.get(key, lambda key=key: made.append(key) or pygame.Surface((320, 320), pygame.SRCALPHA))
    assert made == ["a", "b", "c", "b"]
