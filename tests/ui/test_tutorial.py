"""The tutorial and the tips of a first battle, played as their cards say."""

import pygame
import pytest

from game.battle.shelf import autosave, shelved
from game.content.scenario import check
from game.rules import rule_system
from game.settings import change_settings, load_settings, settings, settings_file
from game.text import use_language
from game.turns.orders import Order
from game.turns.primer import Part
from game.ui.play.screen import BattleScreen
from game.ui.tutorial.learnt import tips_left, tutorial_done
from game.ui.tutorial.lessons import LESSONS
from game.ui.tutorial.screen import open_tutorial
from game.world.geometry import Point
from tests.ui.player import Player
from tests.ui.scenes.tutorial import LESSON, at_first_battle, at_lesson, at_the_primer, fresh

pytestmark = pytest.mark.usefixtures("coarse_ground")

# An unhurried newcomer, and the seconds that the six orders take to show.
WORDS_A_SECOND, SECONDS_A_GESTURE, ANIMATIONS = 2.5, 4, 15


@pytest.fixture(autouse=True)
def no_tips():
    """Here they are wanted."""


@pytest.fixture(autouse=True)
def same_dice(monkeypatch):
    monkeypatch.setattr("game.ui.tutorial.screen.match_in", lambda scenario: (fresh(scenario), ()))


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
        player.read = getattr(player, "read", set()) | {coach.card.text}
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
    player.app.frame(0)
    assert not player.screen.dialog
    assert player.match.state.setup.title == "Proving ground"
    assert shelved() == []
    load_settings()
    assert tutorial_done()
    assert tips_left(player.match.rules.primer) == {}


def test_the_whole_tutorial_by_mouse():
    player = at_the_start()
    player.drag(told(player, "Drag it to one side"), player.on_screen(Point(135, 99)))
    player.drag(player.ghost, told(player, "to the checkpoint"))
    player.click(told(player, "Press Drive"))
    told(player, "moves once a round")
    player.click("next lesson")

    told(player, "Steer until this enemy")
    player.drag(player.ghost, player.on_screen(Point(129, 107)))
    told(player, "30 m or less")
    player.drag(player.ghost, player.on_screen(Point(136, 101)))
    player.click(told(player, "Press Drive"))
    told(player, "before you move")
    player.click("next lesson")

    player.click(told(player, "Pick Fire"))
    told(player, "4D is four dice")
    player.point(player.unit("bastion"))
    player.click(told(player, "Click an enemy"))
    told(player, "The log shows")
    player.click("next lesson")

    told(player, "chance of hitting you")
    assert "Exposed to" in player.reads()
    player.click("lever plus")
    told(player, "go to 3D")
    player.drag(player.ghost, player.on_screen(Point(135.75, 107)))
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
    words = sum(len(text.split()) for text in player.read)
    assert words / WORDS_A_SECOND + player.gestures * SECONDS_A_GESTURE + ANIMATIONS < 5 * 60


def test_the_whole_tutorial_by_the_keys_that_its_cards_name_in_the_least_room():
    change_settings(scale=200, keys={"f": "g", "g": "f"})
    use_language("fr")
    player = at_the_start()
    script = (
        *(("right",), ("right",) * 11 + ("up",) * 4, ("return",), ("return",)),
        *(("left",) * 15, ("up",) * 6, ("return",), ("return",)),
        *(("f",), ("tab",), ("return",), ("return",)),
        *(("up",), ("up",) * 3, ("return",), ("return",)),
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
    assert {fresh(lesson.scenario, seed).decision.side for seed in range(3)} == {"blue"}


@pytest.mark.parametrize(
    ("name", "order", "keys", "logged", "words"),
    [
        ("fire", Order("alpha", "fire", ("gun", "at", "bastion")), ("f", "tab"), "Miss", "A miss"),
        ("ram", Order("alpha", "ram", ("bravo",)), ("r",), "Miss", "went wide"),
        ("manoeuvre", Order("alpha", "manoeuvre", ("360",)), ("v", "6"), "Failed", "The roll failed"),
    ],
)
def test_bad_dice_lead_on_too(name, order, keys, logged, words):
    def fails(seed):
        beats = fresh(LESSON[name].scenario, seed).play(order).beats
        return next(str(event.verdict.label) for event, _ in beats if event.verdict) == logged

    player = at_lesson(name, next(filter(fails, range(200))))
    player.press(*keys, "return")
    told(player, words)
    assert settings().learnt == (f"lesson: {name}",)


def test_a_missed_ram_is_offered_again():
    def misses(seed):
        beats = fresh(LESSON["ram"].scenario, seed).play(Order("alpha", "ram", ("bravo",))).beats
        return next(str(event.verdict.label) for event, _ in beats if event.verdict) == "Miss"

    player = at_lesson("ram", next(filter(misses, range(200))))
    player.press("r", "return")
    told(player, "went wide")
    player.press("return")
    assert (player.screen.lesson, player.screen.lucky) == (LESSON["ram"], None)


def test_a_battle_that_ends_first_offers_the_lesson_again():
    player = at_lesson("move")
    player.screen.sitting.concede()
    told(player, "Have another go")
    assert settings().learnt == ()
    player.press("return")
    told(player, "This ghost")


def test_the_tank_fires_at_a_fast_car_whichever_way_it_turns():
    for turn in (-90, 0, 90):
        match = fresh(LESSON["evade"].scenario)
        match.play(Order.parse(f"alpha move speed=3D turn={turn}"))
        while match.decision.side == "red":
            match.play(match.computer_order(match.decision))
        assert LESSON["evade"].deed(match) is not None


def test_a_detour_and_an_undo_each_get_their_own_card():
    player = at_lesson("range")
    player.press("v")
    told(player, "Pick Move")
    player.press("m", *["left"] * 15, "return")
    told(player, "Press End")
    player.press("u")
    told(player, "Steer until")


def test_undoing_the_deed_takes_the_lesson_up_again():
    player = at_lesson("move")
    player.press(*["right"] * 12, *["up"] * 4, "return")
    told(player, "moves once a round")
    player.press("u")
    told(player, "This ghost")


def test_a_lesson_leaves_the_autosave_of_a_real_battle_alone():
    battle = fresh("proving-ground")
    battle.play(Order("red", "concede"))
    autosave(battle)
    before = {save.path: save.path.read_bytes() for save in shelved()}
    player = at_lesson("ram")
    player.press("return")
    card_of(player)
    player.press("escape", "m")
    assert {save.path: save.path.read_bytes() for save in shelved()} == before != {}


def test_firing_after_the_move_will_do():
    player = at_lesson("fire")
    player.press("return")
    told(player, "4D is four dice")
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
    was, ground = player.spot("coach"), player.on_screen(Point(160, 110))
    player.drag(ground, ground + was - player.ghost)
    assert told(player, "This ghost").distance_to(was) < 2


def test_settings_that_cannot_be_written_do_not_stop_a_lesson():
    settings_file().mkdir()
    player = at_lesson("ram")
    player.press("r", "return")
    player.app.frame(0)
    assert "cannot write" in player.app.message
    assert card_of(player).progress == "Lesson done"


@pytest.mark.parametrize("ruleset", ["windship", "chase"])  # the two with a panel where the card would go
def test_tips_point_at_what_is_there_in_the_least_room(ruleset):
    change_settings(scale=200)
    use_language("fr")
    player, texts = at_first_battle(ruleset), []
    while card := card_of(player):
        texts.append(card.text)
        player.press("z")
    assert len(set(texts)) == len(texts) >= 2
    assert player.orders == []
    player.press("h")
    page = " ".join(player.reads().split())
    assert all(" ".join(text.split()) in page for text in texts)
    assert all(player.app.area.contains(spot.area) for spot in player.app.hotspots)


def test_a_tip_takes_no_key_and_the_next_comes_up_with_its_control():
    player = at_first_battle("salvo")
    assert card_of(player).about is Part.GHOST
    player.press("return")
    assert len(player.orders) == 1
    assert "Plot" not in card_of(player).heading
    left = tips_left(rule_system("salvo").primer)
    assert [str(idea.heading) for idea in left.values()] == ["Enemies", "Pilot", "Turrets", "Torpedoes"]


def test_a_primer_comes_once_for_each_system():
    player = Player(fresh("first-gear"))
    player.press("return")  # the briefing
    assert "A d10 plus skill" in player.reads()
    player.press("z")
    load_settings()
    player = Player(fresh("first-gear"))
    player.press("return")
    assert not player.screen.dialog
    assert card_of(player) is None
    assert "d100 + skill" in at_the_primer("salvo").reads()


def test_tips_are_dismissed_for_good_and_brought_back_from_the_help():
    player = at_first_battle("throttle")
    first = card_of(player).text
    player.click("no tips")
    load_settings()
    player = at_first_battle("throttle")
    assert card_of(player) is None
    assert tips_left(rule_system("chase").primer)
    player.press("h", "z")
    assert "A d10 plus skill" in player.reads()
    player.press("return")
    assert card_of(player).text == first


def test_the_help_names_the_keys_in_force():
    change_settings(keys={"j": "x", "x": "j"})
    player = at_lesson("move")
    player.press("h")
    assert "X Timeline" in player.reads()
