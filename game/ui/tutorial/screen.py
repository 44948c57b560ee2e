"""The tutorial: a lesson on the battle screen, and the ways from it to the others and to a first battle."""

from collections.abc import Callable
from functools import partial

from game.battle.match import Match
from game.battle.opening import match_in
from game.content.stock import stock_scenarios
from game.text import Message, msg, tr
from game.turns.primer import Part
from game.ui.app import App
from game.ui.dialogs import Option, side_by_side, title
from game.ui.kit.hotspots import Hotspot
from game.ui.kit.keys import ENTER, ESCAPE, with_key
from game.ui.kit.lettering import BODY
from game.ui.kit.pen import Pen
from game.ui.kit.widgets import dialog, keyed_button
from game.ui.palette import BONUS, PENALTY, SECONDARY
from game.ui.play.screen import BattleScreen, start_battle
from game.ui.play.tableau import Tableau
from game.ui.tutorial.card import RETURN, Card, Reply
from game.ui.tutorial.coach import Coach
from game.ui.tutorial.learnt import all_of, is_learnt, note, tutorial_done
from game.ui.tutorial.lessons import LESSONS, Lesson, Step
from game.ui.tutorial.whereabouts import Whereabouts, escape_route


def open_tutorial(app: App) -> None:
    """At the first lesson that is still to do."""
    open_lesson(app, next((lesson for lesson in LESSONS if not is_learnt(lesson.name)), LESSONS[0]))


def open_lesson(app: App, lesson: Lesson) -> None:
    with app.reporting():
        match, _ = match_in(lesson.scenario)
        app.home()
        app.open(LessonScreen(app, lesson, match))


class LessonScreen(BattleScreen):
    """`lucky` is None until the lesson's deed is done. The battle then stops, and the coach has the last word."""

    forgiving = keeps_records = False

    def __init__(self, app: App, lesson: Lesson, match: Match) -> None:
        super().__init__(app, match, keep=None)
        self.lesson, self.number = lesson, LESSONS.index(lesson) + 1
        self.lucky: bool | None = None
        self.coach, self.dialog = _Teacher(self.tableau, self._card), None
        self.tableau.motto = msg("A lesson: follow the card")
        self._step: Step | None = None
        self._judged = match.story[-1]

    def update(self, seconds: float) -> bool:
        # Before the computer can answer the deed, and again for a deed that its answer completes.
        self._judge()
        was_open, was_busy = self.dialog, self.sitting.playback.busy
        changed = super().update(seconds)
        self._judge()
        if self.sitting.over and not was_open:
            self.dialog = None  # the card stands in for the battle's report
        return changed or was_busy

    def menu(self) -> dict[str, Option]:
        usual = super().menu()
        options = (
            usual["resume"],
            _keyed("again", tr("Start the lesson again"), self._again, "z"),
            _keyed("skip lesson", tr("Skip the lesson"), self._skip, "k"),
            self.ways_on()[0],
            usual["help"],
            usual["settings"],
            self.ways_on()[1],
        )
        return {option.name: option for option in options}

    def ways_on(self) -> tuple[Option, ...]:
        return (
            _keyed("lessons", tr("All the lessons"), self._list_lessons, "l"),
            _keyed("main menu", tr("Main menu"), self.app.home, "m"),
        )

    def _judge(self) -> None:
        """Undoing the deed takes the lesson up again."""
        if self._judged is self.match.story[-1]:
            return
        self._judged, self.lucky = self.match.story[-1], self.lesson.deed(self.match)
        if (done := self.lucky is not None) != self.sitting.held:
            self.sitting.hold(held=done)
        if done:
            was_done = tutorial_done()
            note(self.app, [self.lesson.name.in_settings])
            if tutorial_done() and not was_done:
                note(self.app, all_of(self.match.rules.primer))

    # The card

    def _card(self) -> Card | None:
        sitting, lesson = self.sitting, self.lesson
        if self.lucky is not None and not sitting.playback.busy:
            return self._last_word()
        if sitting.over:
            text = msg("The battle ended before the lesson did. Have another go.")
            return self._saying(text, self._replies(again=RETURN))._replace(accent=PENALTY)
        if not (planner := sitting.planner):
            return self._saying(msg("Watch what happens…"), ())
        # A card that changed under a drag could not be read.
        if not (self._step and self.gestures.drag):
            self._step = lesson.step_for(planner)
        _, text, about, keys = self._step
        if about is Part.ESCAPE_ROUTE and (choice := escape_route(planner)) is not None:
            keys = (str(choice + 1),)
        return self._saying(text, self._replies())._replace(about=about, keys=keys)

    def _last_word(self) -> Card:
        lesson, onward = self.lesson, Reply("next lesson", tr("Next lesson"), self._skip, RETURN)
        if lesson is LESSONS[-1]:
            onward = Reply("first battle", tr("First battle"), self._first_battle, RETURN)
        text = lesson.moral if self.lucky else lesson.consolation or lesson.moral
        replies = self._replies()[0], onward
        if lesson.needs_luck and not self.lucky:
            replies = onward._replace(key="k"), self._replies(again=RETURN)[0]
        card = self._saying(text, replies)
        return card._replace(about=Part.LOG if lesson.consolation else None, progress=tr("Lesson done"), accent=BONUS)

    def _saying(self, text: Message, replies: tuple[Reply, ...]) -> Card:
        count = tr("Lesson {number} of {total}", number=self.number, total=len(LESSONS))
        return Card(str(self.lesson.title), count, str(text), None, replies)

    def _replies(self, again: str = "z") -> tuple[Reply, ...]:
        return Reply("again", tr("Again"), self._again, again), Reply("skip lesson", tr("Skip"), self._skip, "k")

    # Ways on

    def _again(self) -> None:
        open_lesson(self.app, self.lesson)

    def _skip(self) -> None:
        if self.lesson is LESSONS[-1]:
            self._list_lessons()
        else:
            open_lesson(self.app, LESSONS[self.number])

    def _first_battle(self) -> None:
        with self.app.reporting():
            start_battle(self.app, match_in(stock_scenarios()[self.match.rules.primer.first_battle])[0])

    def _list_lessons(self) -> None:
        self.dialog = self._draw_lessons

    def _draw_lessons(self, pen: Pen) -> None:
        with dialog(pen, 440, BONUS, top=0.16) as column:
            title(column, tr("Tutorial"))
            column.paragraph(tr("Take any lesson again, or go on to a real battle."), BODY, SECONDARY)
            column.row(8)
            for key, lesson in zip("123456789", LESSONS, strict=False):
                face, act = column.row(46).inflate(0, -8), partial(open_lesson, self.app, lesson)
                keyed_button(column.pen, Hotspot(f"lesson {key}", face, act, (ord(key),)), str(lesson.title), key)
                if is_learnt(lesson.name):
                    column.pen.icon("check", (face.right - 46, face.centery), 18, BONUS)
            back = Option("close", tr("Back"), partial(setattr, self, "dialog", None), ESCAPE)
            side_by_side(column, back, Option("first battle", tr("First battle"), self._first_battle, ENTER))


class _Teacher(Coach):
    def __init__(self, tableau: Tableau, card: Callable[[], Card | None]) -> None:
        super().__init__(tableau)
        self._card = card

    def say(self, where: Whereabouts) -> Card | None:
        return self._card()


def _keyed(name: str, label: str, act: Callable[[], object], key: str) -> Option:
    return Option(name, with_key(label, key), act, (ord(key),))
