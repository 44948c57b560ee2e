"""The action bar: the lever, the actions, their choices, and a line on what to do next."""

from collections.abc import Callable, Sequence
from functools import partial
from itertools import accumulate

from pygame import FRect, Vector2

from game.text import percent, tr
from game.turns.glossary import meanings
from game.turns.panels import Action, Lever, Pick
from game.turns.state import Setup
from game.ui.board.fan import RISKY, Going, draw_dot
from game.ui.kit.chances import AWAITED
from game.ui.kit.hotspots import Hotspot
from game.ui.kit.keys import cap
from game.ui.kit.lettering import KEY, LABEL, NOTE, STRONG, Style
from game.ui.kit.pen import CENTRE, LEADING, Pen
from game.ui.kit.tips import explain, tip_of
from game.ui.kit.widgets import PILL, Column, button_face, key_cap, panel, pill, pill_area
from game.ui.kit.words import why_not, worded
from game.ui.palette import BONUS, RULE, TARGET, TEXT
from game.ui.panels import lever
from game.ui.panels.choices import draw_choices
from game.ui.panels.guide import Guide, titled
from game.ui.panels.shares import draw_shares
from game.ui.scene.planner import Planner
from game.ui.scene.preview import best_chance, shakes_off

_BUTTON, _LEAST_BUTTON, _ROOM_FOR_SCALE = 100, 54, 130
_LABELS = STRONG, STRONG._replace(size=13), KEY
_SCALES = (1, 2, 5, 10, 20, 50, 100, 200, 500, 1000, 2000, 5000)


def draw_bar(
    pen: Pen,
    room: FRect,
    planner: Planner,
    take: Callable[[Action], object],
    confirm: Callable[[], object],
    guide: Guide,
) -> float:
    """The lever keeps its place when it is gone, so that the buttons never move under the pointer. Returns its top."""
    figures = [_figure_for(action, planner) for action in planner.controls.actions]
    setting = planner.controls, planner.action, planner.choice, planner.notch
    area = pen.kept(_draw_controls, room, planner, figures, take, guide, given=setting)
    return pen.kept(
        _draw_options, room, area, planner, confirm, guide, given=(planner.stance, planner.target, pen.by_keys)
    )


def _figure_for(action: Action, planner: Planner) -> str:
    if action is planner.action or not (attacks := planner.attacks_by(action)):
        return ""
    return AWAITED if attacks.awaited else "" if (chance := best_chance(attacks)) is None else percent(chance)


def _draw_controls(
    pen: Pen, room: FRect, planner: Planner, figures: list[str], take: Callable[[Action], object], guide: Guide
) -> FRect:
    actions, left = planner.controls.actions, lever.width_of(planner, room.width)
    style, widths = _fitted(pen, [worded(action.label) for action in actions], room.width - left - 6)
    area = panel(pen, FRect(0, 0, left + sum(widths) + 6, room.height).move_to(center=room.center))
    lever.draw_lever(pen, FRect(area.topleft, (left - 12, area.height)), planner, guide.glossary.lever)
    pen.box((area.x + left - 12, area.y + 12, 1, area.height - 24), RULE, radius=0)
    for action, odds, x, width in zip(
        actions, figures, accumulate(widths, initial=area.x + left), widths, strict=False
    ):
        face = FRect(x, area.y + 10, width - 6, area.height - 20)
        spot = Hotspot(f"action {action.key}", face, partial(take, action))
        _draw_action(pen, spot, action, odds, planner, style, guide)
    return area


def _draw_options(
    pen: Pen, room: FRect, area: FRect, planner: Planner, confirm: Callable[[], object], guide: Guide
) -> float:
    """Above the bar's `area`."""
    hint = FRect(room.x, area.y - 36, room.width - _ROOM_FOR_SCALE, 28)
    _draw_hint(pen, hint, planner, guide)
    if planner.sharing:
        return draw_shares(pen, FRect(room.x, 0, room.width, area.y - 8), planner.sharing, confirm, guide.glossary)
    meaning = tip_of(*meanings(guide.glossary.actions, planner.action.label))
    top = draw_choices(pen, FRect(room.x, 0, room.width, hint.top - 4), planner, meaning)
    if planner.chosen and planner.chosen.hint and planner.choice_in_use == (planner.choice or 0):
        text = worded(planner.chosen.hint)
        return _draw_remark(pen, FRect(room.x, 0, room.width, top - 1), text, guide.cited_in(text) or meaning, guide)
    return top


def _fitted(pen: Pen, labels: Sequence[str], room: float) -> tuple[Style, list[float]]:
    """The largest type in which all the labels fit, and each button's width. They are as even as the labels allow."""
    for style in _LABELS:
        needs = [max(_LEAST_BUTTON, pen.measure(label, style) + 12) for label in labels]
        for even in range(_BUTTON, _LEAST_BUTTON - 1, -2):
            if sum(widths := [max(even, need) for need in needs]) <= room:
                return style, widths
    return KEY, [room / len(labels)] * len(labels)


def _draw_action(
    pen: Pen, spot: Hotspot, action: Action, odds: str, planner: Planner, style: Style, guide: Guide
) -> None:
    """A label that has no room is left to the tip. The selected action has no tip, which would hide its choices."""
    face, selected, label = spot.area, action is planner.action, worded(action.label)
    meaning = titled(label, tip_of(*meanings(guide.glossary.actions, action.label)))
    refusal, best = why_not(action.refusal) if action.refusal else "", tr("The chance of the best shot from here")
    tip = tip_of(refusal, "" if selected else meaning, odds and titled(odds, best))
    spot = spot._replace(keys=(ord(action.key),), tip=tip, patient=not refusal)
    colour, key = button_face(pen, spot, lit=selected, dim=not planner.can_use(action)), cap(action.key)
    corner = face.right - 4 - max(19, pen.measure(key, KEY) + 10)
    # The chance goes beside the label, or else in the icon's place, or else in the label's.
    beside = pen.measure(f"{label} {odds}", KEY) <= face.width - 4
    if odds and not beside and pen.measure(odds, KEY) <= corner - face.x - 4:
        pen.text(odds, ((face.x + corner) / 2, face.y + 21), STRONG, colour, CENTRE, corner - face.x - 4)
    else:
        pen.icon(action.icon, (min(face.centerx - 4, max(face.x + 14, corner - 12)), face.y + 21), 24, colour)
        label = label if not odds else f"{label} {odds}" if beside else odds
    if pen.measure(label, KEY) <= face.width - 2:
        pen.text(label, (face.centerx, face.bottom - 15), style, colour, CENTRE, face.width - 2)
    key_cap(pen, key, (face.right - 4, face.y + 13))


def _draw_remark(pen: Pen, room: FRect, text: str, tip: str, guide: Guide) -> float:
    """On a pill at the bottom of `room`, in as many lines as it needs. Returns its top."""
    lines = pen.wrap(text, LABEL, room.width - 18)
    size = max(pen.measure(line, LABEL) for line in lines) + 18, LABEL.size * LEADING * len(lines) + 4
    area = pen.box(FRect((0, 0), size).move_to(bottomleft=room.bottomleft), PILL, radius=11)
    guide.paragraph(Column(pen, area.x + 9, area.y + 2, room.width - 18), text, LABEL, TARGET, tip)
    return area.top


def _draw_hint(pen: Pen, row: FRect, planner: Planner, guide: Guide) -> None:
    if planner.pick is Pick.PATH:
        if any(path.length or path.turn for path in planner.reach):
            legend = tr("What the marks on the map say of a move that ends there.")
            choices = planner.action.choices
            shakes = len(choices) > 1 and any(shakes_off(planner.odds_of(choice)) for choice in choices)
            explain(
                pen,
                pen.kept(_draw_legend, row, planner.controls.lever, shakes, given=pen.by_keys),
                legend,
                guide.glossary.lever,
            )
        return
    if pen.by_keys and (planner.swings or planner.pick is Pick.POINT):
        hint = tr("The arrows move it, and Enter confirms")
    elif planner.swings:
        hint = tr("Drag the ghost to thrust, and its handle to turn the bow")
    elif planner.pick is Pick.SHARES:
        hint = ""
    elif planner.pick is Pick.POINT:
        hint = tr("Click the spot, then press Enter")
    elif planner.pick is Pick.NOTHING:
        hint = tr("Pick one, then press Enter") if planner.action.menu and len(planner.action.choices) > 1 else ""
    elif planner.preview.open_targets and pen.by_keys:
        hint = tr("{action}: {key} picks an enemy, and Enter confirms", action=planner.action.label, key=cap("tab"))
    elif planner.preview.open_targets:
        hint = tr("{action}: click an enemy", action=planner.action.label)
    else:
        hint = (
            tr("No enemy from here, but you can click a building")
            if planner.previews.has_buildings
            else tr("No target from here")
        )
    if hint:
        area = pill(pen, hint, (row.x + pill_area(pen, hint, (0, 0)).width / 2, row.centery))
        pen.hot(Hotspot("hint", area, sheer=True))  # so that a coach's arrow keeps off it


def _draw_legend(pen: Pen, row: FRect, control: Lever | None, shakes: bool) -> FRect:
    notches, geared = (control.notches, control.gears) if control else ((), ())
    with pen.holding() as upper:
        steering = tr("Steer with {keys}", keys=" ".join(map(cap, ("left", "right", "up", "down"))))
        x = upper.text(steering if pen.by_keys else tr("Drag the ghost"), (row.x + 12, row.centery), LABEL).right
        for going, text in ((Going.SAFE, tr("Safe")), (Going.ROLL, tr("Needs a roll")), (Going.BARRED, tr("Barred"))):
            draw_dot(upper, Vector2(x + 18, row.centery), going)
            x = upper.text(text, (x + 28, row.centery), NOTE).right
        if shakes:
            upper.icon("swap", (x + 20, row.centery), 14, BONUS)
            x = upper.text(tr("Shakes off a pursuer"), (x + 32, row.centery), NOTE).right
        elif notches and notches[-1].risky:
            upper.box((x + 13, row.centery - 5, 11, 11), RISKY, radius=2)
            x = upper.text(
                worded(notches[-1].label if geared else notches[-1].caption), (x + 30, row.centery), NOTE
            ).right
        return pen.box((row.x, row.y + 2, x - row.x + 12, 24), PILL, radius=12)


def draw_scale(pen: Pen, right: Vector2, zoom: float, setup: Setup) -> None:
    length = max((length for length in _SCALES if length * zoom <= 80), default=1)
    label, span = str(setup.length(length)), length * zoom
    area = FRect(0, 0, span + pen.measure(label, LABEL) + 34, 24).move_to(midright=right)
    pen.box(area, PILL, radius=12)
    explain(pen, area, tr("The scale: this line is {length} long on the map.", length=label))
    left = pen.text(label, (area.x + 12, area.centery), LABEL).right + 8
    for part in ((left, area.y + 15, span, 2), (left, area.y + 8, 2, 8), (left + span - 2, area.y + 8, 2, 8)):
        pen.box(part, TEXT, radius=0)
