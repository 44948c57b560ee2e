"""Who sits where: those for hire, and the company's own people."""

from collections.abc import Callable, Sequence
from functools import partial

from pygame import FRect

from game.career.gauntlet import depot
from game.career.gauntlet.crews import wage
from game.career.gauntlet.run import Person, Run, Vehicle
from game.rules import rule_system
from game.text import tr
from game.ui.gauntlet.cards import CARD, draw_portrait, draw_rank, rank_of, record_of
from game.ui.gauntlet.counter import Counter
from game.ui.inputs import halves, heading
from game.ui.kit.hotspots import Hotspot
from game.ui.kit.keys import ESCAPE
from game.ui.kit.lettering import BODY, NAME, NOTE, STRONG, TITLE
from game.ui.kit.pen import RIGHT, Pen
from game.ui.kit.scrolling import Scroller
from game.ui.kit.widgets import Column, button, button_face, sheet
from game.ui.kit.words import called
from game.ui.palette import INK, RULE, SECONDARY, TARGET

_SIZE, _ROW = (1060, 680), 58


def berths_in(run: Run) -> list[tuple[Vehicle, int]]:
    """Those that are for someone with a name."""
    return [(vehicle, place) for vehicle in run.vehicles for place, one in enumerate(vehicle.crew) if one.name]


class Hiring:
    """A dialog, which opens at the berth of `person`. There must be a berth."""

    def __init__(self, counter: Counter, close: Callable[[], object], person: Person | None = None) -> None:
        self._counter, self._close = counter, close
        self._berths, self._people = Scroller(), Scroller()
        aboard = [vehicle.crew[place] for vehicle, place in berths_in(counter.run)]
        self._chosen = aboard.index(person) if person in aboard else 0
        self._berths.offset = _ROW * max(0, min(self._chosen, len(aboard) - 8))

    def __call__(self, pen: Pen) -> None:
        area, run = sheet(pen, _SIZE, TARGET), self._counter.run
        pen.text(tr("Crews"), (area.x, area.y + 18), TITLE)
        pen.text(tr("Purse: {points}", points=run.purse), (area.right, area.y + 18), TITLE, TARGET, RIGHT)
        gain = rule_system(run.theatre.ruleset).steward.promotion
        how = tr("Choose a place aboard, then who takes it. Each rank gives {gain}.", gain=gain)
        pen.text(how, (area.x, area.y + 46), BODY, SECONDARY, width=area.width)
        left, right = halves(FRect(area.x, area.y + 62, area.width, area.height - 120), gap=28)
        berths = berths_in(run)
        with self._berths.rows(pen, "berths", left) as column:
            heading(column, tr("Places aboard"))
            for index, (vehicle, place) in enumerate(berths):
                self._draw_berth(pen, column.row(_ROW).inflate(0, -6), index, vehicle, place)
        with self._people.rows(pen, "people", right) as column:
            for vehicle, place in berths[self._chosen : self._chosen + 1]:
                others = [one.crew[at] for one, at in berths if (one, at) != (vehicle, place)]
                self._draw_group(column, tr("For hire"), run.applicants, vehicle, place)
                self._draw_group(column, tr("Without a vehicle"), run.spare, vehicle, place)
                self._draw_group(column, tr("Already aboard"), others, vehicle, place)
        button(pen, "close", (area.x, area.bottom - 46, 220, 46), tr("To the depot"), self._close, keys=ESCAPE)

    def _draw_berth(self, pen: Pen, row: FRect, index: int, vehicle: Vehicle, place: int) -> None:
        lit, person, role = index == self._chosen, vehicle.crew[place], vehicle.blueprint.berths[place].role
        colour = button_face(pen, Hotspot(f"berth {index}", row, partial(setattr, self, "_chosen", index)), lit=lit)
        quiet = INK if lit else SECONDARY
        draw_portrait(pen, FRect(row.x + 4, row.y + 4, 60, row.height - 8), vehicle.blueprint)
        pen.text(called(vehicle.name), (row.x + 76, row.y + 16), STRONG, colour)
        pen.text(str(role), (row.x + 76, row.y + 36), NOTE, quiet)
        pen.text(called(person.name), (row.centerx, row.y + 16), NAME, colour)
        pen.text(rank_of(person), (row.centerx, row.y + 36), NOTE, quiet)
        draw_rank(pen, (row.right - 30, row.centery), person, INK if lit else TARGET)

    def _draw_group(self, column: Column, title: str, people: Sequence[Person], vehicle: Vehicle, place: int) -> None:
        pen, run = column.pen, self._counter.run
        if people:
            heading(column, title)
        for person in people:
            row = pen.box(column.row(_ROW).inflate(0, -6), CARD, RULE)
            name = pen.text(called(person.name), (row.x + 14, row.y + 16), STRONG)
            draw_rank(pen, (name.right + 14, name.centery), person)
            pen.text(f"{rank_of(person)} · {record_of(person)}", (row.x + 14, row.y + 36), NOTE, SECONDARY)
            label = tr("Take aboard") if person in run.spare else tr("Change places")
            self._counter.button(
                pen,
                f"post {person.name}",
                FRect(row.right - 150, row.y + 9, 140, row.height - 18),
                tr("Hire −{points}", points=wage(person)) if person in run.applicants else label,
                partial(depot.post, vehicle=vehicle, place=place, person=person),
                tip=tr("In place of {name}", name=called(vehicle.crew[place].name)),
            )
