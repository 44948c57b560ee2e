"""Along the top: the round, the order of play, and whose turn it is."""

from collections.abc import Callable, Mapping
from functools import partial

from pygame import FRect
from pygame.typing import Point

from game.text import msg, tr
from game.turns.deploying import musters
from game.turns.panels import Slot
from game.turns.state import State
from game.ui import art
from game.ui.kit.hotspots import Hotspot
from game.ui.kit.lettering import BODY, CAPTION, CHIP, CODE, KEY, LABEL, NAME, NOTE, STRONG, TITLE
from game.ui.kit.pen import CENTRE, RIGHT, Pen
from game.ui.kit.tips import explain, tip_of
from game.ui.kit.widgets import HOVER, MARGIN, panel, side_mark
from game.ui.palette import INK, RAISED, RULE, SECONDARY, TARGET, TEXT, Livery
from game.ui.panels.guide import Guide, titled
from game.ui.scene.pieces import Piece

_SLOT, _LEAST_WITH_WORDS, _LEAST_SLOT = 146, 130, 52
_WIDEST_SLOT, _ROUND_A_NAME = 280, 70
_MOST_PIPS = 10
_ACTING = msg("Acting"), msg("It is this unit’s turn.")
_DONE = msg("Done"), msg("It has had its turn this round.")
_WAITING = msg("Waiting"), msg("Its turn is still to come this round.")
_NEXT = msg("Next"), _WAITING[1]


def draw_round(pen: Pen, area: FRect, state: State) -> None:
    now, limit = max(1, state.turn.round), state.setup.rounds
    panel(pen, area)
    if not state.turn.round and musters(state.world):
        pen.text(tr("Before the battle"), (area.x + MARGIN, area.y + 15), CAPTION, SECONDARY)
        pen.text(tr("Deployment"), (area.x + MARGIN, area.y + 36), TITLE)
        explain(pen, area, tr("Each side that has a zone places its units in it. Then the first round opens (G12)."))
        return
    explain(pen, area, tr("The battle ends after round {rounds}, unless it is won sooner (G8).", rounds=limit))
    pen.text(tr("Round"), (area.x + MARGIN, area.y + 15), CAPTION, SECONDARY)
    figure = pen.text(str(now), (area.x + MARGIN, area.y + 36), CODE)
    words = pen.text(tr("of {rounds}", rounds=limit), (figure.right + 6, area.y + 39), BODY, SECONDARY)
    left = max(words.right + 8, area.x + 92)
    step = (area.right - 12 - left) / limit
    if limit > _MOST_PIPS:
        pen.box((left, area.y + 36, step * limit, 6), RULE, radius=3)
        pen.box((left, area.y + 36, max(6, step * now), 6), TARGET, radius=3)
        return
    for pip in range(1, limit + 1):
        colour = TEXT if pip < now else TARGET if pip == now else RULE
        pen.box((left + (pip - 1) * step, area.y + 34, step - 2.5, 10), colour, radius=2)


def draw_order_of_play(
    pen: Pen,
    room: FRect,
    slots: tuple[Slot, ...],
    pieces: Mapping[int, Piece],
    acting: int | None,
    look_at: Callable[[int], object],
    guide: Guide,
) -> None:
    """If there are too many to fit, those from the acting unit on."""
    if not (slots := tuple(slot for slot in slots if slot.unit in pieces)):
        return
    upcoming = next((slot.unit for slot in slots if not slot.done and slot.unit != acting), None)
    fit = max(1, int((room.width - 8) // _LEAST_SLOT))
    now = next((index for index, slot in enumerate(slots) if slot.unit == acting), 0)
    slots = slots[max(0, min(now - 1, len(slots) - fit)) :][:fit]
    longest = max(pen.measure(pieces[slot.unit].name, NAME) + pen.measure(slot.score, LABEL) for slot in slots)
    width = min(max(_SLOT, longest + _ROUND_A_NAME), _WIDEST_SLOT, (room.width - 8) / len(slots))
    strip = FRect(0, room.y, width * len(slots) + 8, room.height).move_to(centerx=pen.area.centerx).clamp(room)
    panel(pen, strip)
    for index, slot in enumerate(slots):
        piece, area = pieces[slot.unit], FRect(strip.x + 6 + index * width, strip.y + 6, width - 4, 44)
        doing = _ACTING if slot.unit == acting else _DONE if slot.done else _NEXT if slot.unit == upcoming else _WAITING
        score = slot.score and titled(tr("Initiative {score}", score=slot.score), guide.glossary.initiative)
        tip = tip_of(titled(piece.name, doing[1]), score, guide.about(piece))
        hovered = pen.hot(Hotspot(f"slot {slot.unit}", area, partial(look_at, slot.unit), tip=tip, patient=True))
        if slot.unit == acting:
            pen.box(area, piece.livery.paint[3], piece.livery.paint[0], thickness=1.5)
            pen.shape(3, (area.centerx, strip.bottom + 2), 6, piece.livery.paint[0], 180)
        elif hovered or not slot.done:
            pen.box(area, HOVER if hovered else RAISED)
        _draw_slot(pen, area, piece, slot, str(doing[0]), acting=slot.unit == acting)


def _draw_slot(pen: Pen, area: FRect, piece: Piece, slot: Slot, doing: str, *, acting: bool) -> None:
    narrow = area.width < _LEAST_WITH_WORDS - 4
    picture = art.portrait(piece.figure, pen.pixels(30 if narrow else 40))
    picture.set_alpha(110 if slot.done else 255)
    pen.blit(picture, (area.centerx, area.y + 15) if narrow else (area.x + 25, area.centery))
    if narrow:
        side_mark(pen, piece.livery, (area.right - 8, area.y + 9), 4)
        pen.text(
            piece.name, (area.centerx, area.bottom - 9), KEY, SECONDARY if slot.done else TEXT, CENTRE, area.width - 2
        )
        return
    quiet = TEXT if acting else SECONDARY
    score = pen.text(slot.score, (area.right - 7, area.y + 13), LABEL, quiet, RIGHT)
    pen.text(
        piece.name, (area.x + 50, area.y + 12), NAME, SECONDARY if slot.done else TEXT, width=score.x - area.x - 52
    )
    side_mark(pen, piece.livery, (area.x + 55, area.y + 32), 4.5)
    pen.text(doing, (area.x + 65, area.y + 31), NOTE, quiet, width=area.width - 67)


def draw_banner(pen: Pen, centre: Point, text: str, livery: Livery, *, loud: bool) -> None:
    """Loud when a person is to play."""
    style = CHIP if loud else STRONG
    area = FRect(0, 0, min(620, pen.measure(text, style)) + 52, 32).move_to(center=centre)
    pen.box(area, livery.colour if loud else INK + "ee", INK if loud else livery.colour, radius=16)
    pen.hot(Hotspot("banner", area))
    pen.shape(livery.corners, (area.x + 19, area.centery), 6, INK if loud else livery.colour)
    pen.text(text, (area.centerx + 9, area.centery - 1), style, INK if loud else TEXT, CENTRE, 621)
