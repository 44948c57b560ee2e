"""The focus ring, which lets the keyboard reach every button and every tip."""

from pygame import FRect, Vector2

from game.ui.kit.hotspots import VEIL, Hotspot, Hotspots
from game.ui.kit.keys import ENTER
from game.ui.kit.pen import Pen
from game.ui.palette import INK, TEXT

_REMEMBERED = 8
_ASIDE = 3  # how much dearer it is to stray from an arrow's line than to follow it


class Ring:
    """Hotspots are listed afresh with each picture, so it finds its own again by name, and then by place.

    Once lit it follows the player into lists, dialogs and menus, and comes back with them to where it was.
    """

    def __init__(self) -> None:
        self.spot: Hotspot | None = None
        self._left_behind: list[tuple[object, Hotspot]] = []  # each with its screen, the latest last
        self._screen: object = None

    def put_out(self) -> None:
        self.spot, self._left_behind = None, []

    def follow(self, hotspots: Hotspots, screen: object, *, intrudes: bool) -> None:
        """To a new picture. Unless it `intrudes`, it waits unseen for a hotspot that it knows."""
        known = [*self._left_behind[-_REMEMBERED:], *([(self._screen, self.spot)] if self.spot else [])]
        self._screen = screen
        for index, (where, old) in reversed(list(enumerate(known))):
            if where is screen and (found := _namesake(hotspots, old)):
                self.spot, self._left_behind = found, known[:index]
                return
        buttons = [spot for spot in _stops(hotspots) if spot.act and known and intrudes]
        self._left_behind = known
        self._take(max(buttons, key=lambda spot: (ENTER[0] in spot.keys, spot.chosen), default=None))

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
        ahead = [spot for spot in stops if spot.area and (Vector2(spot.area.center) - here.area.center).dot(way) > 4]
        # What is only above or below it is not to its left or right.
        ahead = [spot for spot in ahead if (gaps := _gaps(here.area, spot.area, way))[0] >= 0 or not gaps[1]]
        self._take(min(ahead, key=lambda spot: _cost(here.area, spot.area, way), default=here))

    def draw(self, pen: Pen) -> None:
        if self.spot:
            pen.box(self.spot.area.inflate(10, 10), "#00000000", INK, radius=10, thickness=5)
            pen.box(self.spot.area.inflate(8, 8), "#00000000", TEXT, radius=9, thickness=2.5)

    def _take(self, spot: Hotspot | None) -> None:
        self.spot = spot
        for act in filter(None, (spot.reveal, spot.touch) if spot else ()):
            act()


def _stops(hotspots: Hotspots) -> list[Hotspot]:
    return [spot for spot in hotspots if (spot.act or spot.tip) and spot.name != VEIL and (spot.area or spot.reveal)]


def _namesake(hotspots: Hotspots, old: Hotspot) -> Hotspot | None:
    namesakes = (spot for spot in _stops(hotspots) if spot.name == old.name)
    return min(namesakes, key=lambda spot: Vector2(old.area.center).distance_to(spot.area.center), default=None)


def _gaps(here: FRect, there: FRect, way: Vector2) -> tuple[float, float]:
    """How far past it the other begins, along an arrow, and how far off to one side."""
    across = max(there.left - here.right, here.left - there.right)
    down = max(there.top - here.bottom, here.top - there.bottom)
    return (across, max(0, down)) if way.x else (down, max(0, across))


def _cost(here: FRect, there: FRect, way: Vector2) -> tuple[bool, float]:
    """Left and right keep to the row if they can."""
    along, aside = _gaps(here, there, way)
    apart = Vector2(here.center).distance_to(there.center)
    return bool(way.x and aside), max(0, along) + _ASIDE * aside + apart / 10
