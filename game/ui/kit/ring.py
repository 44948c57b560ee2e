"""The focus ring, which lets the keyboard reach every button and every tip."""

from pygame import FRect, Vector2

from game.ui.kit.hotspots import VEIL, Hotspot, Hotspots
from game.ui.kit.pen import Pen
from game.ui.palette import INK, TEXT

_ASIDE = 3  # how much dearer it is to stray from an arrow's line than to follow it


class Ring:
    """Hotspots are listed afresh with each picture, so it finds its own again by name, and then by place."""

    def __init__(self) -> None:
        self.spot: Hotspot | None = None

    def find(self, hotspots: Hotspots, name: str = "") -> None:
        """It goes out if its hotspot has gone."""
        name, place = name or (self.spot.name if self.spot else ""), self._place
        namesakes = (spot for spot in _stops(hotspots) if spot.name == name)
        self.spot = min(namesakes, key=lambda spot: place.distance_to(spot.area.center), default=None)

    def step(self, hotspots: Hotspots, way: int) -> None:
        """Among the buttons, in the order drawn."""
        stops = [spot for spot in _stops(hotspots) if spot.act or spot is self.spot]
        now = next((index for index, spot in enumerate(stops) if spot is self.spot), -(way > 0))
        self._take(stops[(now + way) % len(stops)] if stops else None)

    def go(self, hotspots: Hotspots, way: Vector2) -> None:
        """To the nearest button or tip that way."""
        if not (here := self.spot):
            self.step(hotspots, 1 if way.x + way.y > 0 else -1)
            return
        stops = _stops(hotspots)
        # The next row of a list may be out of sight, and so have no place yet.
        beside = stops.index(here) + round(way.y)
        if here.reveal and 0 <= beside < len(stops) and stops[beside].reveal and not stops[beside].area:
            self._take(stops[beside])
            return
        ahead = (spot for spot in stops if spot.area and (spot.area.center - self._place).dot(way) > 4)
        self._take(min(ahead, key=lambda spot: _cost(here.area, spot.area, way), default=here))

    def draw(self, pen: Pen) -> None:
        if self.spot:
            pen.box(self.spot.area.inflate(10, 10), "#00000000", INK, radius=10, thickness=5)
            pen.box(self.spot.area.inflate(8, 8), "#00000000", TEXT, radius=9, thickness=2.5)

    @property
    def _place(self) -> Vector2:
        return Vector2(self.spot.area.center if self.spot else (0, 0))

    def _take(self, spot: Hotspot | None) -> None:
        self.spot = spot
        for act in filter(None, (spot.reveal, spot.touch) if spot else ()):
            act()


def _stops(hotspots: Hotspots) -> list[Hotspot]:
    return [spot for spot in hotspots if (spot.act or spot.tip) and spot.name != VEIL and (spot.area or spot.reveal)]


def _cost(here: FRect, there: FRect, way: Vector2) -> float:
    across = max(0, there.left - here.right, here.left - there.right)
    down = max(0, there.top - here.bottom, here.top - there.bottom)
    along, aside = (across, down) if way.x else (down, across)
    return along + _ASIDE * aside + Vector2(here.center).distance_to(there.center) / 10
