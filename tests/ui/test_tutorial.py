"""The tutorial and the tips of a first battle, played as their cards say."""

import pygame
import pytest

from game.battle.opening import match_in
from game.battle.shelf import shelved
from game.content.scenario import check
from game.rules import MODULES, rule_system
from game.settings import change_settings, load_settings, settings, settings_file
from game.text import use_language
from game.turns.orders import Order
from game.turns.primer import Part
from game.ui.play.screen import BattleScreen
from game.ui.tutorial.learnt import tips_left
from game.ui.tutorial.lessons import LESSONS
from game.ui.tutorial.screen import open_tutorial, tutorial_done
from game.world.geometry import Point
from tests.ui.player import Player
from tests.ui.scenes.tutorial import at_first_battle, at_lesson

pytestmark = pytest.mark.usefixtures("coarse_ground")


@pytest.fixture(autouse=True)
def no_tips():
    """Here they are wanted."""


def card_of(player):
    """Once the screen is at rest. It must not hide what it points at, nor any button of the battle."""
    for _ in range(50):
        player.app.frame(5)
        sitting = player.screen.sitting
        if not (sitting.playback.busy or player.screen.camera.gliding) and (
            player.planner or sitting.held or sitting.over
        ):
            break
    coach, names = player.screen.coach, [spot.name for spot in player.app.hotspots]
    if coach.card:
        *under, own = player.app.hotspots[: names.index("coach") + 1]
        assert player.app.area.contains(own.area)
        assert [spot.name for spot in under if spot.act and spot.area.colliderect(own.area)] == []
        assert not coach.card.about or not coach.subject.colliderect(own.area)
    return coach.card


def told(player, words):
    """The middle of what the card points at."""
    assert words in card_of(player).text
    return player.screen.coach.subject and pygame.Vector2(player.screen.coach.subject.center)


def at_the_start(**display):
    player = Player(**display)
    open_tutorial(player.app)
    return player


def assert_ready_for_battle(player):
    assert type(player.screen) is BattleScreen
    assert player.match.state.setup.title == "Proving ground"
    assert shelved() == []
    load_settings()
    assert tutorial_done()
    assert tips_left(player.match.rules.primer) == {}


def test_the_whole_tutorial_by_mouse():
    player = at_the_start()
    player.drag(told(player, "Drag it to one side"), player.on_screen(Point(75, 54)))
    player.drag(player.ghost, told(player, "into the green zone"))
    player.click(told(player, "Press Drive"))
    told(player, "moves once a round")
    player.click("next lesson")

    told(player, "Steer until this enemy")
    player.drag(player.ghost, player.on_screen(Point(69, 62)))
    told(player, "30 m or less")
    player.drag(player.ghost, player.on_screen(Point(76, 56)))
    player.click(told(player, "Press Drive"))
    told(player, "before you move")
    player.click("next lesson")

    player.click(told(player, "Pick Fire"))
    told(player, "adds up your dice")
    player.point(player.unit("bastion"))
    player.click(told(player, "Click an enemy"))
    told(player, "The log shows")
    player.click("next lesson")

    told(player, "chance of hitting you")
    assert "Exposed to" in player.reads()
    player.click("lever plus")
    told(player, "go to 3D")
    player.drag(player.ghost, player.on_screen(Point(75.75, 62)))
    player.click(told(player, "let it shoot"))
    told(player, "round")
    player.click("next lesson")

    player.click(told(player, "Pick Ram"))
    told(player, "So speed up")
    player.click("lever plus")
    player.click(told(player, "Click the enemy"))
    told(player, "ram takes both")
    player.click("next lesson")

    player.click(told(player, "Pick Manoeuvre"))
    player.click(told(player, "pick this one"))
    assert not tutorial_done()
    player.click(told(player, "Give the order"))
    told(player, "ready for a real battle")
    player.click("first battle")
    assert_ready_for_battle(player)


def test_the_whole_tutorial_by_the_keys_that_its_cards_name_in_the_least_room():
    change_settings(scale=200, keys={"f": "g", "g": "f"})
    use_language("fr")
    player = at_the_start()
    script = (
        *(("right",), ("right",) * 11 + ("up",) * 4, ("return",), ("return",)),
        *(("left",) * 15, ("up",) * 3, ("return",), ("return",)),
        *(("f",), ("tab",), ("return",), ("return",)),
        *(("up",), ("up",) * 5, ("return",), ("return",)),
        *(("r",), ("up",), ("return",), ("return",)),
        *(("v",), ("4",), ("return",), ("return",)),
    )
    texts = set()
    for keys in script:
        card = card_of(player)
        texts.add(card.text)
        assert set(keys) <= {*card.keys, *(reply.key for reply in card.replies)}, card.text
        if keys == ("f",):
            assert "Clavier G " in player.reads()
        player.press(*(settings().keys.get(key, key) for key in keys))
    assert len(texts) == len(script)
    assert_ready_for_battle(player)


@pytest.mark.parametrize("lesson", LESSONS, ids=lambda lesson: lesson.name)
def test_a_lesson_is_sound_and_opens_on_the_player(lesson):
    assert check(lesson.scenario) == ()
    assert {match_in(lesson.scenario, seed)[0].decision.side for seed in range(3)} == {"blue"}


@pytest.mark.parametrize(
    ("name", "order", "keys", "logged", "words"),
    [
        ("fire", Order("alpha", "fire", ("gun", "at", "bastion")), ("f", "tab"), "Miss", "A miss"),
        ("ram", Order("alpha", "ram", ("bravo",)), ("r",), "Miss", "It swerved"),
        ("manoeuvre", Order("alpha", "manoeuvre", ("360",)), ("v", "6"), "Failed", "The roll failed"),
    ],
)
def test_bad_dice_lead_on_too(name, order, keys, logged, words):
    first, _ = match_in(next(lesson.scenario for lesson in LESSONS if lesson.name == name))

    def fails(seed):
        beats = type(first)(first.opening, first.seats, seed).play(order).beats
        return next(str(event.verdict.label) for event, _ in beats if event.verdict) == logged

    player = at_lesson(name, next(filter(fails, range(200))))
    player.press(*keys, "return")
    told(player, words)
    assert settings().learnt == (f"lesson: {name}",)


def test_driving_off_the_map_offers_the_lesson_again():
    player = at_lesson("move")
    player.press(*["up"] * 6, *["left"] * 30, "return")
    for _ in range(2):
        card_of(player)
        player.press(*["up"] * 6, *["left"] * 30)
        if player.planner.ready.plan.leaves_map:
            break
        player.press("return")
    told(player, "leaves the map")
    player.press("return", "y")
    told(player, "Have another go")
    assert settings().learnt == ()
    player.press("return")
    told(player, "This ghost")


def test_a_detour_and_an_undo_each_get_their_own_card():
    player = at_lesson("range")
    player.press("v")
    told(player, "Pick Move")
    player.press("m", *["left"] * 15, "return")
    told(player, "Press End")
    player.press("u")
    told(player, "Steer until")


def test_firing_after_the_move_will_do():
    player = at_lesson("fire")
    player.press("return")
    told(player, "adds up your dice")
    player.press("return")
    assert card_of(player).progress == "Lesson done"


def test_lessons_can_be_skipped_picked_and_left():
    change_settings(learnt=("lesson: move",))
    player = at_the_start()
    assert card_of(player).heading == "Arcs and range"
    player.press("k")
    assert card_of(player).heading == "Firing"
    player.press("escape", "l", "6", "k")
    assert player.sees("first battle")
    player.press("escape", "escape", "m")
    assert player.sees("new")
    assert settings().learnt == ("lesson: move",)


def test_the_card_makes_way_for_a_ghost_that_is_panned_under_it():
    player = at_lesson("move")
    card_of(player)
    was, ground = player.spot("coach"), player.on_screen(Point(100, 70))
    player.drag(ground, ground + was - player.ghost)
    assert told(player, "This ghost").distance_to(was) < 2


def test_settings_that_cannot_be_written_do_not_stop_a_lesson():
    settings_file().mkdir()
    player = at_lesson("ram")
    player.press("r", "return")
    player.app.frame(0)
    assert "cannot write" in player.app.message
    assert card_of(player).progress == "Lesson done"


@pytest.mark.parametrize("ruleset", MODULES)
def test_tips_point_at_what_is_there_in_the_least_room(ruleset):
    change_settings(scale=200)
    player, texts = at_first_battle(ruleset), []
    while card := card_of(player):
        texts.append(card.text)
        player.press("k")
    assert len(set(texts)) == len(texts) >= 2
    assert player.orders == []
    player.press("h")
    assert all(text in player.reads() for text in texts)


def test_a_tip_takes_no_key_and_the_next_comes_up_with_its_control():
    player = at_first_battle("salvo")
    assert card_of(player).about is Part.GHOST
    player.press("return")
    assert len(player.orders) == 1
    assert "Plot" not in card_of(player).heading
    left = tips_left(rule_system("salvo").primer)
    assert [str(idea.heading) for idea in left.values()] == ["Enemies", "Pilot", "Turrets", "Torpedoes", "Dice"]


def test_tips_are_dismissed_for_good_and_brought_back_from_the_help():
    player = at_first_battle("throttle")
    first = card_of(player).text
    player.click("no tips")
    load_settings()
    player = at_first_battle("throttle")
    assert card_of(player) is None
    assert tips_left(rule_system("chase").primer)
    player.press("h", "k")
    assert card_of(player).text == first


def test_the_help_names_the_keys_in_force():
    change_settings(keys={"j": "x", "x": "j"})
    player = at_lesson("move")
    player.press("h")
    assert "X opens the story" in player.reads()
