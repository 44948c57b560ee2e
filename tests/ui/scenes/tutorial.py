"""The tutorial, a first battle's tips, and the help page."""

from functools import partial

from game.battle.match import HUMAN, Seat
from game.battle.opening import match_in
from game.rules import MODULES, rule_system
from game.ui.tutorial.lessons import LESSONS
from game.ui.tutorial.screen import LessonScreen
from tests.ui.player import Player
from tests.ui.proofreader import names_in


def at_lesson(name, seed=1, size=(1280, 720)):
    player, lesson = Player(size=size), next(lesson for lesson in LESSONS if lesson.name == name)
    player.app.open(LessonScreen(player.app, lesson, match_in(lesson.scenario, seed)[0]))
    player.wait()
    return player


def at_first_battle(ruleset, size=(1280, 720)):
    """At the first decision, with every side at this keyboard so that nobody has to think."""
    match, _ = match_in(rule_system(ruleset).primer.first_battle, 1)
    match.seats = dict.fromkeys(match.seats, Seat(HUMAN))
    player = Player(match, size)
    while player.screen.dialog or player.screen.sitting.veiled:
        player.press("return")
    player.wait()
    return player


def _scene(start, keys, tmp_path):
    player = start()
    for key in keys:
        player.press(key)
        player.app.frame(60)
    return player, names_in(player.match.state) + " Ctrl"


SCENES = {
    "lesson": partial(_scene, partial(at_lesson, "move"), ["right"]),
    "lesson with choices": partial(_scene, partial(at_lesson, "manoeuvre"), ["v"]),
    "lesson done": partial(_scene, partial(at_lesson, "fire"), ["f", "return"]),
    "lesson menu": partial(_scene, partial(at_lesson, "move"), ["escape"]),
    "list of lessons": partial(_scene, partial(at_lesson, "move"), ["escape", "l"]),
    **{f"help for {ruleset}": partial(_scene, partial(at_first_battle, ruleset), ["h"]) for ruleset in MODULES},
    **{f"tip for {ruleset}": partial(_scene, partial(at_first_battle, ruleset), []) for ruleset in MODULES},
}
