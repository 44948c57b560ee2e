"""The gear lever, the steering test and the integrity table."""

import pygame
import pytest

from game.world.geometry import Path

DESIGNS = {
    "car": {"base_speed": 12, "handling": 1, "weapons": {"gun": {"damage": "3d10+20", "mount": "turret"}}},
    "target": {"integrity": 4, "armour": 0},
}


@pytest.fixture
def duel(table):
    def start(speed, gunnery=3):
        crew = {"ada": {"station": "pilot", "piloting": 3}, "gus": {"station": "gunner", "gunnery": gunnery}}
        blue = {"alpha": {"vehicle": "car", "at": [100, 80], "heading": 90, "speed": speed, "crew": crew}}
        red = {"bravo": {"vehicle": "target", "at": [100, 105], "heading": 270}}
        return table("throttle", blue, red, vehicles=DESIGNS, house={"difficulty": {"shot": 2}} if gunnery > 3 else {})

    return start


def gears_offered(player):
    gears = player.planner.controls.lever.gears
    return [str(gear) for index, gear in enumerate(gears) if player.sees(f"gear {index}")]


def test_t4_the_lever_goes_one_gear_either_way_for_each_action(duel):
    player = duel(speed=2)
    assert gears_offered(player) == ["×1", "×2", "×3"]
    player.click(f"gear {player.planner.controls.lever.gears.index('×3')}")
    player.click("confirm")
    player.wait()
    assert player.pose("alpha").x == pytest.approx(100 + 12 * 3 / 2)
    assert gears_offered(player) == ["×2", "×3", "×4"]


def test_t5_the_steering_test_s_chance_is_on_the_ghost_while_it_is_dragged(duel):
    """Piloting 3, handling +1 and a 60° turn at ×3 pass 70% of the time."""
    player = duel(speed=3)
    end = player.on_screen(Path(player.pose("alpha"), 18, -60).end)
    player.post(pygame.MOUSEBUTTONDOWN, player.ghost, button=pygame.BUTTON_LEFT)
    player.post(pygame.MOUSEMOTION, end, rel=(0, 0), buttons=(1, 0, 0))
    player.app.frame(0)
    assert player.screen.gestures.drag
    assert "70% Piloting" in player.reads()


def test_t7_the_integrity_table_is_shown_while_it_is_rolled_and_stays_on_its_result(duel):
    player = duel(speed=0, gunnery=5)
    player.press("f")
    player.click(player.unit("bravo"))
    playback = player.screen.sitting.playback
    for _ in range(30):
        if not playback.charted:
            player.app.frame(0.1)
    words = player.reads()
    assert all(f" {span} " in words for span in ("1–2", "3–4", "5–6", "7–8", "9–10", "11+"))
    assert words.count("20%") >= 5
    total = f"1D10 = {playback.charted.rolls[0].total}"
    assert total not in words
    player.app.frame(1.1)
    assert total in player.reads()
    player.press("space")
    assert "11+" not in player.reads()


def test_t7_skipping_the_animation_stops_at_the_table(duel):
    player = duel(speed=0, gunnery=5)
    player.press("f")
    player.click(player.unit("bravo"))
    player.press("space")
    assert "11+" in player.reads()


def test_t4_the_knob_can_be_dragged_to_the_next_gear(duel):
    player = duel(speed=2)
    gears = player.planner.controls.lever.gears
    player.drag(*(player.spot(f"gear {gears.index(gear)}") for gear in ("×2", "×3")))
    assert player.planner.ready.order.option("speed") == "3"
