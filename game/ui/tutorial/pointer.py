"""The ring round what a coach speaks of, and the arrow to it. Both are edged in ink, to show on any ground."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from pygame import FRect, Vector2

from game.ui.kit.pen import Pen
from game.ui.palette import INK

_HALO, _HEAD, _LENGTH = 5, 13, 52
_CLEAR = "#00000000"


class Arrow(NamedTuple):
    tail: Vector2
    tip: Vector2

    @property
    def area(self) -> FRect:
        head = FRect(0, 0, 2 * _HEAD, 2 * _HEAD).move_to(center=self.tip.move_towards(self.tail, _HEAD))
        return head.union(FRect(self.tail, (1, 1)))


def arrow_to(subject: FRect, card: FRect, screen: FRect, obstacles: Sequence[FRect]) -> Arrow | None:
    """From as near the card's side as it has room. With none, the ring must do alone."""
    arrows = sorted(_arrows_round(subject), key=lambda arrow: arrow.tail.distance_to(card.center))
    return next(
        (one for one in arrows if screen.contains(one.area) and one.area.collidelist([card, *obstacles]) < 0), None
    )


def _arrows_round(subject: FRect) -> Iterator[Arrow]:
    rim = Vector2(subject.size) / 2 + Vector2(_HALO + 3)
    for way in map(Vector2, ((0, -1), (0, 1), (-1, 0), (1, 0), (-1, -1), (1, -1), (-1, 1), (1, 1))):
        tip = subject.center + way.elementwise() * rim
        yield Arrow(tip + way.normalize() * _LENGTH, tip)


def draw_pointer(pen: Pen, subject: FRect, arrow: Arrow | None, colour: str) -> None:
    ring = subject.inflate(2 * _HALO, 2 * _HALO)
    pen.box(ring.inflate(4, 4), _CLEAR, INK, radius=12, thickness=7)
    pen.box(ring, _CLEAR, colour, radius=10, thickness=3 if arrow else 5)
    if arrow:
        head, heading = arrow.tip.move_towards(arrow.tail, _HEAD), Vector2(0, -1).angle_to(arrow.tip - arrow.tail)
        for shade, edge in ((INK, 4), (colour, 0)):
            pen.line([arrow.tail, head], shade, 4 + edge)
            pen.shape(3, head, _HEAD + edge - 2, shade, heading)
