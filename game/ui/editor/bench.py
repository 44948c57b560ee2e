"""The scenario being edited, what is picked in it, and the changes that keys and tools ask for."""

from collections.abc import Callable, Iterable
from typing import Any

from pygame import Vector2

from game.content.keys import at
from game.text import msg, tr
from game.turns.spec import Place
from game.turns.state import Setup
from game.workshop import things
from game.workshop.library import Holdings
from game.workshop.manuscript import Manuscript
from game.workshop.proof import Proof
from game.workshop.splicing import CannotSplice
from game.workshop.things import Thing
from game.world.geometry import Point

UNSPLICED = msg("That part of the file is laid out in a way that the editor cannot change. Nothing was altered.")
_COPY_SHIFT = 8  # metres of the board


class Bench:
    """`on_pick` is told when the selection is changed on the map, and `on_open` of a page to show."""

    def __init__(self, manuscript: Manuscript, say: Callable[[str], object]) -> None:
        self.manuscript, self.say = manuscript, say
        self.holdings = Holdings(manuscript.proof.state.setup.ruleset)
        self.on_pick: Callable[[], object] = lambda: None
        self.on_open: Callable[[Place], object] = lambda place: None
        self._picked: list[Place] = []
        self._things: tuple[Proof | None, dict[Place, Thing]] = None, {}
        self._copied: list[tuple[Thing, Any]] = []

    @property
    def proof(self) -> Proof:
        return self.manuscript.proof

    @property
    def data(self) -> dict[str, Any]:
        return self.proof.data

    @property
    def setup(self) -> Setup:
        return self.proof.state.setup

    @property
    def things(self) -> dict[Place, Thing]:
        if self._things[0] is not self.proof:
            self._things = self.proof, things.things_in(self.proof)
        return self._things[1]

    @property
    def picked(self) -> list[Thing]:
        return [self.things[place] for place in self._picked if place in self.things]

    def pick(self, places: Iterable[Place], *, quietly: bool = False) -> None:
        self._picked = list(dict.fromkeys(places))
        if not quietly:
            self.on_pick()

    def change(self, data: Any) -> None:
        if not self.proof.document:
            self.say(tr("Mend the file in a text editor first. It is read again when you save it there."))
            return
        try:
            self.manuscript.change(self.holdings.included_as_needed(self.proof, data))
        except CannotSplice:
            self.say(str(UNSPLICED))

    def add(self, holder: Place, name: str, keys: Any) -> None:
        data, place = things.with_new(self.data, holder, name, keys)
        self.change(data)
        self.pick([place])

    def put(self, changed: Iterable[Thing]) -> None:
        self.change(things.with_things(self.proof, changed))

    def nudge(self, shift: Point) -> None:
        self.put(things.shifted(one, lambda point: Point(point.x + shift.x, point.y + shift.y)) for one in self.picked)

    def turn(self, degrees: float) -> None:
        """About the middle of all that is picked."""
        if points := [point for one in self.picked for point in one.points]:
            middle = sum(map(Vector2, points), Vector2()) / len(points)

            def carry(point: Point) -> Point:
                return Point(*(round(figure, 1) for figure in middle + (Vector2(point) - middle).rotate(degrees)))

            self.put(
                things.shifted(one, carry if len(points) > 1 else lambda point: point, degrees) for one in self.picked
            )

    def delete(self) -> None:
        self.change(things.without(self.data, (one.place for one in self.picked)))
        self.pick(())

    def copy(self) -> None:
        self._copied = [(one, at(self.data, *one.place)) for one in self.picked] or self._copied

    def duplicate(self) -> None:
        self.copy()
        self.paste()

    def paste(self, point: Point | None = None) -> None:
        """At a point, or else beside the originals."""
        if self._copied:
            first = self._copied[0][0].points[0]
            shift = Point(point.x - first.x, point.y - first.y) if point else Point(_COPY_SHIFT, _COPY_SHIFT)
            data, places = things.with_copies(self.proof, self._copied, shift)
            self.change(data)
            self.pick(places)
