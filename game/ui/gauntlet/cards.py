"""The company's vehicles and those aboard, as the depot shows them."""

from collections.abc import Callable
from dataclasses import replace
from functools import partial

from pygame import FRect, Vector2
from pygame.typing import Point

from game.career.gauntlet import depot
from game.career.gauntlet.blueprints import Blueprint, showroom
from game.career.gauntlet.run import Person, Vehicle
from game.career.gauntlet.terms import RANKS
from game.rules import rule_system
from game.text import tr
from game.turns.steward import Berth
from game.ui import art
from game.ui.gauntlet.counter import Counter
from game.ui.inputs import halves
from game.ui.kit.hotspots import Hotspot
from game.ui.kit.lettering import CHIP, LABEL, NAME, NOTE, STRONG
from game.ui.kit.pen import CENTRE, RIGHT, Pen
from game.ui.kit.tips import explain
from game.ui.kit.widgets import GAP, Column, hull_bar
from game.ui.kit.words import called, worded
from game.ui.palette import ACCENT, BONUS, LIVERIES, NO_SIDE, PENALTY, RULE, SECONDARY, TARGET, TEXT, Livery
from game.ui.scene.pieces import piece_of

CARD, STAND = "#1d2735", "#2a3648"
_PORTRAIT, _PERSON, _LEAST = 100, 36, 130


def draw_portrait(pen: Pen, area: FRect, blueprint: Blueprint, livery: Livery = LIVERIES[0]) -> None:
    figure = piece_of(rule_system(blueprint.theatre.ruleset), *showroom(blueprint)).figure
    pen.box(area, STAND, radius=8)
    pen.blit(art.portrait(replace(figure, livery=livery), pen.pixels(0.88 * min(area.size))), area.center)


def record_of(one: Person | Vehicle) -> str:
    return tr("Battles {battles} · Kills {kills}", battles=one.battles, kills=one.kills)


def rank_of(person: Person) -> str:
    return str(RANKS[person.rank][1])


def draw_rank(pen: Pen, first: Point, person: Person, colour: str = TARGET) -> None:
    """A stripe for each promotion."""
    for stripe in range(person.rank):
        middle = Vector2(first) + Vector2(0, 6 * stripe - 3 * (person.rank - 1))
        pen.line([middle + Vector2(-7, 3), middle + Vector2(0, -3), middle + Vector2(7, 3)], colour, 2.5)


def draw_vehicle(
    column: Column,
    counter: Counter,
    vehicle: Vehicle,
    sell: Callable[[], object],
    hire: Callable[[Person], object] | None,
) -> None:
    pen, blueprint, name = column.pen, vehicle.blueprint, vehicle.name
    card = column.row(max(_LEAST, _PERSON * len(vehicle.crew) + 20) + 8)
    card = pen.box(card.move_to(height=card.height - 8), CARD, ACCENT if vehicle.fielded else RULE, radius=8)
    area = card.inflate(-20, -20)
    draw_portrait(pen, FRect(area.x, area.y, _PORTRAIT, 76), blueprint, LIVERIES[0] if vehicle.fielded else NO_SIDE)
    counter.button(
        pen,
        f"field {name}",
        FRect(area.x, area.y + 82, _PORTRAIT, 28),
        tr("Fights") if vehicle.fielded else tr("Rests"),
        partial(depot.field, vehicle=vehicle),
        tip=tr("Choose whether it fights. A crew that sits out a battle recovers for nothing."),
        lit=vehicle.fielded,
    )
    middle = Column(pen, area.x + _PORTRAIT + GAP, area.y - 2, 0.54 * (area.width - _PORTRAIT))
    title = pen.text(called(name), (row := middle.row(26)).midleft, CHIP, width=row.width / 2)
    pen.text(worded(blueprint.name), (row.right, row.centery + 1), NOTE, SECONDARY, RIGHT, row.right - title.right - 8)
    pen.text(record_of(vehicle), middle.row(22).midleft, NOTE, SECONDARY)
    row, hull = middle.row(28), blueprint.hull - vehicle.damage
    figure = pen.text(f"{hull}/{blueprint.hull}", row.midright, STRONG, PENALTY if vehicle.damage else TEXT, RIGHT)
    hull_bar(pen, (row.x, row.centery - 5, figure.x - row.x - 10, 11), hull, blueprint.hull, ACCENT)
    explain(pen, row, tr("What it has left for its next battle"))
    _draw_deeds(pen, FRect(middle.left, area.y + 82, middle.width, 28), counter, vehicle, sell)
    left = middle.left + middle.width + GAP
    pen.box((left, area.y, 1, area.height), RULE, radius=0)
    crew = Column(pen, left + GAP, area.y, area.right - left - GAP)
    for berth, person in vehicle.stations:
        _draw_person(pen, crew.row(_PERSON), vehicle, berth, person, hire and partial(hire, person))
    if not vehicle.crew:
        pen.text(tr("Autopilot"), crew.row(_PERSON).midleft, NAME, SECONDARY)


def _draw_deeds(pen: Pen, row: FRect, counter: Counter, vehicle: Vehicle, sell: Callable[[], object]) -> None:
    (first, second, third), mended = halves(row, 3), depot.mendable(counter.run, vehicle)
    counter.button(
        pen,
        f"repair {vehicle.name}",
        first,
        tr("Repair −{points}", points=vehicle.cost_of_mending(mended)) if mended else tr("Repair"),
        partial(depot.repair, vehicle=vehicle),
        tip=tr("Brings it back to {hull}", hull=vehicle.blueprint.hull - vehicle.damage + mended),
    )
    counter.button(
        pen,
        f"treat {vehicle.name}",
        second,
        tr("Treat −{points}", points=vehicle.crew_bill) if vehicle.crew_bill else tr("Treat"),
        partial(depot.treat, vehicle=vehicle),
        tip=tr("Brings its crew back to full strength"),
    )
    label = tr("Sell +{points}", points=vehicle.resale)
    counter.button(pen, f"sell {vehicle.name}", third, label, partial(depot.sell, vehicle=vehicle), act=sell)


def _draw_person(
    pen: Pen, row: FRect, vehicle: Vehicle, berth: Berth, person: Person, post: Callable[[], object] | None
) -> None:
    upper, lower, left = row.y + 9, row.y + 25, berth.health - person.wounds
    name = pen.text(called(person.name) if berth.named else str(berth.role), (row.x, upper), NAME)
    if berth.health > 1:
        pen.text(f"{left}/{berth.health}", (row.right, upper), LABEL, PENALTY if person.wounds else SECONDARY, RIGHT)
        hull_bar(pen, (row.right - 48, lower - 3, 48, 6), left, berth.health, PENALTY if person.wounds else BONUS)
    if not berth.named:
        explain(pen, row, tr("What it has left for its next battle"))
        return
    role = pen.text(str(berth.role), (name.right + 7, upper + 1), NOTE, SECONDARY)
    draw_rank(pen, (role.right + 14, upper + 1), person)
    pen.text(record_of(person), (row.x, lower), NOTE, SECONDARY)
    pen.hot(Hotspot(f"person {person.name}", row, post, tip=_prospects(vehicle, person)))


def _prospects(vehicle: Vehicle, person: Person) -> str:
    gain = rule_system(vehicle.blueprint.theatre.ruleset).steward.promotion
    if person.rank == len(RANKS) - 1:
        return tr("{rank}. Each promotion has given {gain}.", rank=rank_of(person), gain=gain)
    needed = RANKS[person.rank + 1][0] - person.experience
    return tr(
        "{rank}. Battles or kills to the next promotion: {count}. It gives {gain}.",
        rank=rank_of(person),
        count=needed,
        gain=gain,
    )


def draw_vacancy(column: Column, text: str) -> None:
    area = column.pen.box(column.row(_LEAST), CARD, RULE, radius=8)
    column.pen.text(text, area.center, NAME, SECONDARY, CENTRE)
