"""The timeline's track: a mark for each round and each loss, and a knob to drag."""

from collections.abc import Callable, Sequence
from itertools import pairwise
from typing import NamedTuple

from pygame import FRect, Vector2

from game.battle.match import Match
from game.turns.events import Kind
from game.ui.kit.hotspots import Hotspot
from game.ui.kit.lettering import KEY
from game.ui.kit.pen import CENTRE, Pen
from game.ui.palette import ACCENT, INK, RULE, SECONDARY, TEXT, Livery
from game.ui.scene.pieces import unit_livery

_ROOM_FOR_A_NUMBER = 20


class Stop(NamedTuple):
    """A moment, and whose units were destroyed on the way from the one before."""

    moment: int
    round: int
    losses: tuple[Livery, ...]


def stops_of(match: Match, moments: Sequence[int], eye: str | None) -> list[Stop]:
    def losses(start: int, end: int) -> tuple[Livery, ...]:
        beats = (beat for chapter in match.story[start:end] for beat in chapter.beats)
        return tuple(
            unit_livery(after, event.unit)
            for event, after in beats
            if event.kind is Kind.DESTROYED and event.unit is not None and event.is_seen_by(eye)
        )

    return [
        Stop(end, match.story[end - 1].after.turn.round, losses(start, end)) for start, end in pairwise((1, *moments))
    ]


def draw_track(
    pen: Pen, area: FRect, stops: Sequence[Stop], now: int, pointer: Callable[[], Vector2], go: Callable[[int], object]
) -> None:
    step, y = area.width / max(1, len(stops) - 1), area.centery
    pen.hot(Hotspot("track", area.inflate(24, 8), lambda: go(round((pointer().x - area.x) / step)), slides=True))
    pen.box((area.x, y - 3, area.width, 6), RULE, radius=3)
    pen.box((area.x, y - 3, step * now, 6), ACCENT, radius=3)
    numbered = area.x - _ROOM_FOR_A_NUMBER
    for index, stop in enumerate(stops):
        x = area.x + step * index
        if stop.round and (not index or stop.round != stops[index - 1].round):
            pen.box((x - 1, y - 6, 2, 12), SECONDARY, radius=0)
            if x - numbered >= _ROOM_FOR_A_NUMBER:
                numbered = pen.text(str(stop.round), (x, y - 15), KEY, SECONDARY, CENTRE).centerx
        for place, livery in enumerate(stop.losses[:3]):
            pen.shape(livery.corners, (x - 7 * place, y + 14), 6.5, livery.colour)
            pen.icon("cross", (x - 7 * place, y + 14), 9, INK)
    pen.shape(0, (area.x + step * now, y), 8, TEXT)
