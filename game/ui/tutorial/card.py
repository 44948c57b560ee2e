"""The coach's card."""

from collections.abc import Callable
from typing import NamedTuple

from pygame import FRect
from pygame.typing import Point

from game.text import tr
from game.turns.primer import Subject
from game.ui.kit.hotspots import Hotspot
from game.ui.kit.keys import ENTER, cap
from game.ui.kit.lettering import BODY, CAPTION, KEY, LABEL, NOTE
from game.ui.kit.pen import RIGHT, Pen
from game.ui.kit.widgets import Column, button_face, key_cap
from game.ui.palette import RAISED, SECONDARY, TARGET

WIDTH = 452
RETURN = "return"  # Enter, which is never rebound

_PADDING, _ROW = 14, 26
_SPEECH = BODY._replace(size=16)


class Reply(NamedTuple):
    """A button on the card. `key` is the name of its usual key, if it has one."""

    name: str
    label: str
    act: Callable[[], object]
    key: str = ""


class Card(NamedTuple):
    """`keys` are the usual keys that do what the text asks."""

    heading: str
    progress: str
    text: str
    about: Subject | None
    replies: tuple[Reply, ...]
    keys: tuple[str, ...] = ()
    accent: str = TARGET


def draw_card(pen: Pen, corner: Point, card: Card) -> FRect:
    with pen.holding() as upper:
        column = Column(upper, corner[0] + _PADDING, corner[1] + 8, WIDTH - 2 * _PADDING)
        row = column.row(20)
        count = upper.text(card.progress, row.midright, NOTE, SECONDARY, RIGHT)
        upper.text(card.heading, row.midleft, CAPTION, card.accent, width=count.x - row.x - 8)
        column.paragraph(card.text, _SPEECH)
        column.row(6)
        _draw_foot(column, card)
        area = pen.box(
            (corner[0], corner[1], WIDTH, column.y + 10 - corner[1]), RAISED, card.accent, radius=8, thickness=2
        )
        pen.hot(Hotspot("coach", area))
    return area


def _draw_foot(column: Column, card: Card) -> None:
    """The keys at the left and the replies at the right, on two rows if one is too short."""
    pen, row = column.pen, column.row(_ROW)
    x = pen.text(tr("Keyboard"), row.midleft, NOTE, SECONDARY).right + 4 if card.keys else row.x
    for key in card.keys:
        x += cap_width(pen, _cap(key)) + 3
        key_cap(pen, _cap(key), (x, row.centery))
    widths = [
        pen.measure(one.label, LABEL) + 18 + (cap_width(pen, _cap(one.key)) + 2) * bool(one.key) for one in card.replies
    ]
    left = row.right - sum(widths) - 6 * (len(widths) - 1)
    if left < x + 6:
        column.row(4)
        row = column.row(_ROW)
    for reply, width in zip(card.replies, widths, strict=True):
        _draw_reply(pen, FRect(left, row.y, width, _ROW), reply)
        left += width + 6


def _draw_reply(pen: Pen, face: FRect, reply: Reply) -> None:
    keys = ENTER if reply.key == RETURN else tuple(map(ord, reply.key))
    colour = button_face(pen, Hotspot(reply.name, face, reply.act, keys), lit=reply.key == RETURN)
    pen.text(reply.label, (face.x + 9, face.centery - 1), LABEL, colour)
    if reply.key:
        key_cap(pen, _cap(reply.key), (face.right - 4, face.centery))


def _cap(key: str) -> str:
    return tr("Enter") if key == RETURN else cap(key)


def cap_width(pen: Pen, label: str) -> float:
    return max(19, pen.measure(label, KEY) + 10)
