"""Sharing hands among tasks."""

from collections.abc import Callable
from functools import partial

from pygame import FRect

from game.text import tr
from game.turns.glossary import Glossary, meanings
from game.ui.kit.hotspots import Hotspot
from game.ui.kit.lettering import CHIP, LABEL, NAME, NOTE, STRONG
from game.ui.kit.pen import CENTRE, RIGHT, Pen
from game.ui.kit.tips import explain
from game.ui.kit.widgets import MARGIN, TONES, Column, button, panel
from game.ui.kit.words import worded
from game.ui.palette import ACCENT, RAISED, RULE, SECONDARY, TARGET
from game.ui.scene.sharing import Sharing

_WIDTH, _HEAD, _ROW = 720, 50, 34
_NAME, _HANDS, _STEP = 116, 250, 26


def draw_shares(pen: Pen, room: FRect, sharing: Sharing, confirm: Callable[[], object], glossary: Glossary) -> float:
    """Upwards from the bottom of `room`. Returns the panel's top."""
    size = min(_WIDTH, room.width), _HEAD + _ROW * len(sharing.counts) + 10
    area = panel(pen, FRect((0, 0), size).move_to(midbottom=room.midbottom), ACCENT)
    column = Column(pen, area.x + MARGIN, area.y, area.width - 2 * MARGIN)
    head = column.row(_HEAD)
    title = pen.text(worded(sharing.allocation.label), head.midleft, CHIP)
    spare = tr("{spare} idle of {total}", spare=sharing.spare, total=sharing.allocation.total)
    pen.text(spare, (title.right + 12, head.centery + 1), LABEL, TARGET if sharing.spare else SECONDARY)
    explain(pen, head, *meanings(glossary.figures, sharing.allocation.label))
    button(pen, "confirm", (head.right - 170, head.y + 10, 170, 30), tr("Give the order (Enter)"), confirm, lit=True)
    for index in range(len(sharing.counts)):
        _draw_share(pen, column.row(_ROW), sharing, index, glossary)
    return area.top


def _draw_share(pen: Pen, row: FRect, sharing: Sharing, index: int, glossary: Glossary) -> None:
    share, count, most = sharing.allocation.shares[index], sharing.counts[index], sharing.most(index)
    explain(pen, row, *meanings(glossary.stations, share.label))
    if index == sharing.row:
        pen.box(row.inflate(12, -1), RAISED)
    pen.icon(share.icon, (row.x + 10, row.centery), 18)
    pen.text(worded(share.label), (row.x + 28, row.centery), NAME, width=_NAME - 30)
    for name, step, x in (("minus", -1, row.x + _NAME), ("plus", 1, row.x + _NAME + _STEP + 34)):
        act = partial(sharing.give, index, count + step) if 0 <= count + step <= most else None
        button(pen, f"{share.key} {name}", (x, row.centery - _STEP / 2, _STEP, _STEP), "", act, icon=name)
    pen.text(str(count), (row.x + _NAME + _STEP + 17, row.centery), STRONG, align=CENTRE)
    left, pitch = row.x + _NAME + 2 * _STEP + 44, min(14, _HANDS / max(1, sharing.allocation.total))
    for hand in range(1, most + 1):
        cell = FRect(left + pitch * (hand - 1), row.y + 4, pitch, row.height - 8)
        pen.hot(Hotspot(f"{share.key} {hand}", cell, partial(sharing.give, index, hand), slides=True))
        pen.box(
            (cell.x, cell.y + 5, max(1, pitch - min(3, pitch / 3)), cell.height - 10),
            ACCENT if hand <= count else RULE,
            radius=2,
        )
    effect, room = share.effects[min(count, len(share.effects) - 1)], row.right - left - pitch * most - 8
    words = pen.text(worded(effect.label), row.midright, NOTE, TONES[effect.tone], RIGHT, room)
    explain(pen, words, *meanings(glossary.states, effect.label))
