"""The parts of the last picture that answer the pointer and the keys."""

from collections.abc import Callable
from typing import NamedTuple

from pygame import FRect, Vector2

VEIL = "veil"


class Hotspot(NamedTuple):
    """With no `act` it only shields what is under it. `scroll` takes the wheel's turn, and `touch` a hover."""

    name: str
    area: FRect
    act: Callable[[], object] | None = None
    keys: tuple[int, ...] = ()
    tip: str = ""
    scroll: Callable[[float], object] | None = None
    touch: Callable[[], object] | None = None
    slides: bool = False  # it also acts when a press on its like is dragged onto it
    reveal: Callable[[], object] | None = None  # scrolls it into sight
    chosen: bool = False  # among its like, so the focus ring starts on it
    patient: bool = False  # its tip waits to be dwelt on, even though it acts
    sheer: bool = False  # it only explains, and the pointer acts on whatever is under it


class Hotspots(list[Hotspot]):
    """In the order drawn, so the last is on top."""

    @property
    def are_modal(self) -> bool:
        """Whether a dialog or a list has put the screen behind it out of reach."""
        return bool(self) and self[0].name == VEIL

    def at(self, point: Vector2) -> Hotspot | None:
        return next((spot for spot in reversed(self) if not spot.sheer and spot.area.collidepoint(point)), None)

    def explaining(self, point: Vector2) -> Hotspot | None:
        return next((spot for spot in reversed(self) if spot.area.collidepoint(point)), None)

    def scrolling_at(self, point: Vector2) -> Hotspot | None:
        return next((spot for spot in reversed(self) if spot.scroll and spot.area.collidepoint(point)), None)

    def for_key(self, key: int) -> Hotspot | None:
        return next((spot for spot in reversed(self) if key in spot.keys), None)

    def named(self, name: str) -> Hotspot | None:
        return next((spot for spot in reversed(self) if spot.name == name), None)
