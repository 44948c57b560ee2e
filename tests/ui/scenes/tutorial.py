"""The tutorial, a first battle's primer and tips, and the briefing."""

from functools import cache, partial

from game.battle.match import HUMAN, Match, Seat
from game.battle.opening import match_in
from game.rules import rule_system
from game.ui.play.screen import BattleScreen
from game.ui.tutorial.first_battle import PrimerCoach
from game.ui.tutorial.lessons import LESSONS
from game.ui.tutorial.screen import LessonScreen
from tests.ui.player import Player
from tests.ui.proofreader import names_in

LESSON = {lesson.name: lesson for lesson in LESSONS}


@cache
def _opened(scenario):
    return match_in(scenario, 1)[0]


def fresh(scenario, seed=1):
    return Match(_opened(scenario).opening, dict(_opened(scenario).seats), seed)


def at_lesson(name, seed=1):
    player, lesson = Player(), LESSON[name]
    player.app.open(LessonScreen(player.app, lesson, fresh(lesson.scenario, seed)))
    player.wait()
    return player


def at_the_primer(ruleset):
    """With every side at this keyboard, so that nobody has to think."""
    match = fresh(rule_system(ruleset).primer.first_battle)
    match.seats = dict.fromkeys(match.seats, Seat(HUMAN))
    player = Player(match)
    player.screen.coach, player.screen.dialog = PrimerCoach(player.app, player.screen.tableau), None
    player.app.frame(0)
    return player


def at_first_battle(ruleset):
    player = at_the_primer(ruleset)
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
    LessonScreen: {
        "lesson": partial(_scene, partial(at_lesson, "move"), ["right"]),
        "lesson done": partial(_scene, partial(at_lesson, "fire"), ["f", "return"]),
        "lesson menu": partial(_scene, partial(at_lesson, "move"), ["escape"]),
        "list of lessons": partial(_scene, partial(at_lesson, "move"), ["escape", "l"]),
    },
    BattleScreen: {
        "primer": partial(_scene, partial(at_the_primer, "throttle"), []),
        "tip": partial(_scene, partial(at_first_battle, "dicecode"), []),
        "briefing": partial(_scene, lambda: Player(fresh("signal-post")), []),
    },
}
