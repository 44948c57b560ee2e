"""The action bar: the lever, the actions, their choices, and a line on what to do next."""

from collections.abc import Callable
from functools import partial

from pygame import FRect, Vector2

from game.text import percent, tr
from game.turns.panels import Action, Pick
from game.turns.state import Setup
from game.ui.board.fan import RISKY, Going, draw_dot
from game.ui.kit.hotspots import Hotspot
from game.ui.kit.keys import cap
from game.ui.kit.lettering import KEY, LABEL, NOTE, STRONG
from game.ui.kit.pen import CENTRE, Pen
from game.ui.kit.widgets import PILL, button_face, key_cap, panel, pill, pill_area
from game.ui.kit.words import why_not, worded
from game.ui.palette import BONUS, RULE, TARGET, TEXT
from game.ui.panels import lever
from game.ui.panels.choices import draw_choices
from game.ui.panels.shares import draw_shares
from game.ui.scene.planner import Planner
from game.ui.scene.preview import shakes_off

_BUTTON, _ROOM_FOR_SCALE = 100, 130
_SCALES = (1, 2, 5, 10, 20, 50, 100, 200, 500, 1000, 2000, 5000)


def draw_bar(
    pen: Pen, room: FRect, planner: Planner, take: Callable[[Action], object], confirm: Callable[[], object]
) -> float:
    """The lever keeps its place when it is gone, so that the buttons never move under the pointer. Returns its top."""
    actions, left = planner.controls.actions, lever.width_of(planner)
    width = min(_BUTTON, (room.width - left - 6) / len(actions))
    area = panel(pen, FRect(0, 0, left + width * len(actions) + 6, room.height).move_to(center=room.center))
    lever.draw_lever(pen, FRect(area.topleft, (left - 12, area.height)), planner)
    pen.box((area.x + left - 12, area.y + 12, 1, area.height - 24), RULE, radius=0)
    for index, action in enumerate(actions):
        face = FRect(area.x + left + index * width, area.y + 10, width - 6, area.height - 20)
        chance = None if action is planner.action else planner.best_chance(action)
        tip = (
            why_not(action.refusal)
            if action.refusal
            else ""
            if chance is None
            else tr("The chance of the best shot from here")
        )
        spot = Hotspot(f"action {action.key}", face, partial(take, action), (ord(action.key),), tip)
        colour = button_face(pen, spot, lit=action is planner.action, dim=not planner.can_use(action))
        label, odds = worded(action.label), "" if chance is None else percent(chance)
        # With no room beside the label, the chance takes the icon's place.
        if odds and pen.measure(f"{label} {odds}", KEY) > face.width - 2:
            pen.text(odds, (face.centerx - 10, face.y + 21), STRONG, colour, CENTRE)
        else:
            pen.icon(action.icon, (face.centerx - 4, face.y + 21), 24, colour)
            label = f"{label} {odds}".strip()
        style = STRONG if pen.measure(label, STRONG) < face.width - 4 else KEY
        pen.text(label, (face.centerx, face.bottom - 15), style, colour, CENTRE, face.width - 2)
        key_cap(pen, cap(action.key), (face.right - 4, face.y + 13))
    hint = FRect(room.x, area.y - 36, room.width - _ROOM_FOR_SCALE, 28)
    _draw_hint(pen, hint, planner)
    if planner.sharing:
        return draw_shares(pen, FRect(room.x, 0, room.width, area.y - 8), planner.sharing, confirm)
    top = draw_choices(pen, FRect(room.x, 0, room.width, hint.top - 4), planner)
    if (
        text := worded(planner.chosen.hint or "")
        if planner.chosen and planner.choice_in_use == (planner.choice or 0)
        else ""
    ):
        return pill(pen, text, (room.x + pill_area(pen, text, (0, 0)).width / 2, top - 12), TARGET).top
    return top


def _draw_hint(pen: Pen, row: FRect, planner: Planner) -> None:
    if planner.pick is Pick.PATH:
        if any(path.length or path.turn for path in planner.reach):
            _draw_legend(pen, row, planner)
        return
    if planner.swings:
        hint = tr("Drag the ghost to thrust, and its handle to turn the bow")
    elif planner.pick is Pick.SHARES:
        hint = ""
    elif planner.pick is Pick.POINT:
        hint = tr("Click the spot, then press Enter")
    elif planner.pick is Pick.NOTHING:
        hint = tr("Pick one, then press Enter") if planner.action.menu and len(planner.action.choices) > 1 else ""
    elif planner.preview.open_targets:
        hint = tr("{action}: click an enemy", action=planner.action.label)
    else:
        hint = (
            tr("No enemy from here, but you can click a building")
            if planner.previews.has_buildings
            else tr("No target from here")
        )
    if hint:
        pill(pen, hint, (row.x + pill_area(pen, hint, (0, 0)).width / 2, row.centery))


def _draw_legend(pen: Pen, row: FRect, planner: Planner) -> None:
    notches, choices = planner.controls.lever.notches if planner.controls.lever else (), planner.action.choices
    geared = planner.controls.lever and planner.controls.lever.gears
    with pen.holding() as upper:
        x = upper.text(tr("Drag the ghost"), (row.x + 12, row.centery), LABEL).right
        for going, text in ((Going.SAFE, tr("Safe")), (Going.ROLL, tr("Needs a roll")), (Going.BARRED, tr("Barred"))):
            draw_dot(upper, Vector2(x + 18, row.centery), going)
            x = upper.text(text, (x + 28, row.centery), NOTE).right
        if len(choices) > 1 and any(shakes_off(planner.odds_of(choice)) for choice in choices):
            upper.icon("swap", (x + 20, row.centery), 14, BONUS)
            x = upper.text(tr("Shakes off a pursuer"), (x + 32, row.centery), NOTE).right
        elif notches and notches[-1].risky:
            upper.box((x + 13, row.centery - 5, 11, 11), RISKY, radius=2)
            x = upper.text(
                worded(notches[-1].label if geared else notches[-1].caption), (x + 30, row.centery), NOTE
            ).right
        pen.box((row.x, row.y + 2, x - row.x + 12, 24), PILL, radius=12)


def draw_scale(pen: Pen, right: Vector2, zoom: float, setup: Setup) -> None:
    length = max((length for length in _SCALES if length * zoom <= 80), default=1)
    label, span = str(setup.length(length)), length * zoom
    area = FRect(0, 0, span + pen.measure(label, LABEL) + 34, 24).move_to(midright=right)
    pen.box(area, PILL, radius=12)
    left = pen.text(label, (area.x + 12, area.centery), LABEL).right + 8
    for part in ((left, area.y + 15, span, 2), (left, area.y + 8, 2, 8), (left + span - 2, area.y + 8, 2, 8)):
        pen.box(part, TEXT, radius=0)
