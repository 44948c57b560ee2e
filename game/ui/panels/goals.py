"""What wins the battle, and how far each side has got."""

from collections.abc import Callable

from pygame import FRect

from game.text import msg, tr
from game.text.language import translate
from game.turns.objectives import Goal, Objective, Status, objectives_of, progress, wording
from game.turns.state import State
from game.ui.kit.hotspots import Hotspot
from game.ui.kit.keys import with_key
from game.ui.kit.lettering import LABEL, NOTE, STRONG
from game.ui.kit.pen import RIGHT, Pen
from game.ui.kit.tips import explain
from game.ui.kit.widgets import MARGIN, Column, panel, side_mark
from game.ui.kit.words import worded
from game.ui.palette import BONUS, PENALTY, SECONDARY, TEXT
from game.ui.scene.pieces import livery_of

_MOST_LISTED = 3
_INDENT, _MENU = 48, 52
_MARKS = {Status.MET: ("check", BONUS), Status.FAILED: ("block", PENALTY)}
_STATUSES = {Status.MET: msg("This objective is met."), Status.FAILED: msg("This objective can no longer be met.")}
_WINNING = msg("A side wins by meeting all its objectives, or by being the last one left (G8).")


def draw_goal(
    pen: Pen, area: FRect, view: State, side: str | None, brief: Callable[[], object] | None, motto: str
) -> float:
    """The viewer's objectives, and any race that another side is running, or else the `motto`. Returns its bottom."""
    own = objectives_of(view.world, side)
    others = (aim for _, aim in view.world.all(Objective) if aim.side != side)
    races = [aim for aim in others if not own or _is_a_race(view, aim)]
    with pen.holding() as upper:
        words = area.width - _INDENT - _MENU
        upper.icon("flag", (area.x + 26, area.centery), 24, BONUS)
        upper.text(translate(view.setup.title), (area.x + _INDENT, area.y + 18), STRONG, width=words)
        note = with_key(tr("Briefing"), "o") * bool(brief) if own or races else motto
        upper.text(note, (area.x + _INDENT, area.y + 38), NOTE, SECONDARY, width=words)
        column = Column(upper, area.x + MARGIN, area.bottom - 4, area.width - 2 * MARGIN)
        for objective in (own + races)[:_MOST_LISTED]:
            draw_objective(column, view, objective)
        whole = panel(pen, (*area.topleft, area.width, max(area.bottom, column.y + 8 * bool(own or races)) - area.y))
        pen.hot(Hotspot("briefing", whole, brief, (ord("o"),)))
    return whole.bottom


def _is_a_race(view: State, objective: Objective) -> bool:
    under_way = objective.goal is not Goal.PROTECT and progress(view.world, objective).have > 0
    return under_way or objective.goal is Goal.HOLD


def draw_objective(column: Column, view: State, objective: Objective) -> None:
    pen, (have, status), y = column.pen, progress(view.world, objective), column.y + 9
    side_mark(pen, livery_of(view, objective.side), (column.left + 5, y + 1), 4.5)
    counted = objective.need > 1 and objective.goal is not Goal.PROTECT
    if status in _MARKS and not (status is Status.MET and objective.goal is Goal.PROTECT):
        pen.icon(_MARKS[status][0], (column.left + column.width - 7, y), 14, _MARKS[status][1])
    elif counted:
        pen.text(f"{have}/{objective.need}", (column.left + column.width, y), LABEL, BONUS, RIGHT)
    words = Column(pen, column.left + 16, column.y, column.width - 16 - (36 if counted else 18))
    words.paragraph(worded(wording(view.world, objective)), NOTE, TEXT, most=2)
    so_far = tr("{have} of the {need} needed so far.", have=have, need=objective.need) if counted else None
    explain(pen, (column.left, column.y, column.width, words.y - column.y), _STATUSES.get(status, so_far), _WINNING)
    column.y = words.y + 2
