"""Odds and positions as lines of text."""

from collections.abc import Callable, Iterable, Iterator
from functools import reduce

from game.battle.counsel import Counsel
from game.dice import Request
from game.text import Message, percent, tr
from game.text.language import translate
from game.turns.contract import Rules
from game.turns.marks import Drift, Marks
from game.turns.objectives import Objective, Status, Zone, progress, wording
from game.turns.orders import point_word
from game.turns.queries import Prospect, marks_of
from game.turns.state import Reserve, State
from game.world.geometry import Point
from game.world.shapes import centre_of
from game.world.terrain import Cloud
from game.world.units import Body, Hidden, Unit, camps_of, fighting, landmarks, name_of, pose_of, side_of


def titled(title: Message | str, text: Message | str) -> str:
    return tr("{title}: {verdict}", title=title, verdict=text)


def clauses(parts: Iterable[Message | str]) -> str:
    """Those that are not empty, between semicolons, which French spaces in its own way."""
    told = [str(part) for part in parts if part] or [""]
    return reduce(lambda first, second: tr("{first}; {second}", first=first, second=second), told)


def glossed(name: str) -> str:
    """A name stays as it must be typed, and is followed by its translation if it has one."""
    words = name.replace("-", " ")
    return name if translate(words) == words else f"{name} ({translate(words)})"


def forecast_lines(view: State, found: Prospect) -> Iterator[str]:
    forecast, plan = found.forecast, found.plan
    assert forecast
    assert plan
    yield f"{forecast.title} ({forecast.detail})" if forecast.detail else str(forecast.title)
    # A later check that cannot fail, such as that of an easy drive, is not worth its lines.
    checks = (*forecast.checks[:1], *(one for one in forecast.checks[1:] if one.chance < 1))
    for check in () if forecast.void else checks:
        yield from _itemised(check.roll)
        yield from _itemised(check.against) if check.against else ()
        chances = ", ".join(f"{outcome.verdict.label} {percent(outcome.chance, 1)}" for outcome in check.outcomes)
        yield chances if forecast.exact else tr("about {chance}", chance=chances)
    for case in forecast.cases:
        odds = tr("{chance}, mean {points}", chance=percent(case.chance, 1), points=case.mean_damage)
        yield titled(case.label, odds)
    for unit in forecast.damage:
        yield tr("Mean damage to {unit}: {mean}", unit=name_of(view.world, unit), mean=forecast.mean_damage(unit))
    yield from (f"{label} {percent(chance, 1)}" for label, chance in forecast.risks)
    for unit, points in forecast.drain.items():
        yield tr("The screen of {unit} loses {points} on average", unit=name_of(view.world, unit), points=points)
    for knock in plan.knocks:
        yield titled(name_of(view.world, knock.unit), knock.label)
    yield from map(str, plan.notes)
    if plan.leaves_map:
        yield tr("This move leaves the map: the unit will have fled (G7)")


def _itemised(request: Request) -> Iterator[str]:
    yield f"{request.label} {request.code}"
    if [item.label for item in request.items] != [request.label]:
        yield from (f"  {item.value.signed:>6}  {item.label} ({item.rule})" for item in request.items)


def counsel_lines(counsel: Counsel) -> Iterator[str]:
    """Each option starts with its order, ready to be typed."""
    if counsel.remark:
        yield str(counsel.remark)
    for number, option in enumerate(counsel.options, 1):
        yield f"{number}. {option.order}  ({' · '.join(str(part) for part in option.caption if part)})"
        yield from (f"   {reason.label}" for reason in option.reasons)
        yield from ("   " + tr("Against 1: {shortfall}", shortfall=one) for one in option.shortfalls)


def position_lines(
    rules: Rules, view: State, side: str | None = None, where_is: Callable[[int], str] = lambda _: ""
) -> Iterator[str]:
    """With the crew and weapons of one side, whose names its orders need, and the landmarks that are objectives."""
    world = view.world
    at_stake = {subject for _, objective in world.all(Objective) for subject in objective.subjects}
    for entity in (*(unit for unit, _ in fighting(world)), *(one for one in landmarks(world) if one in at_stake)):
        yield clauses((unit_line(rules, view, entity), where_is(entity)))
        if side and world.has(entity, Unit) and side_of(world, entity) == side:
            yield from card_lines(rules, view, entity)
    for _, cloud in world.all(Cloud):
        yield tr(
            "Smoke within {length} of {place}", length=view.setup.length(cloud.radius), place=place_word(view, cloud.at)
        )
    for _, zone in world.all(Zone):
        place = place_word(view, centre_of(zone.shape))
        yield tr("Zone {zone}, centred on {place}", zone=glossed(zone.name), place=place)
    yield from _mark_lines(view, marks_of(rules, view, None))
    yield from objective_lines(view)


def card_lines(rules: Rules, view: State, entity: int) -> Iterator[str]:
    sheet = rules.sheet(view, entity)
    crew = (f"{one.name} ({clauses((one.role, one.state.label))})" for one in sheet.stations)
    figures = (titled(glossed(label) if isinstance(label, str) else label, value) for label, value in sheet.figures)
    gauges = (f"{gauge.label} {gauge.points}/{gauge.full}" for gauge in sheet.gauges)
    return (f"  {line}" for line in (", ".join(crew), clauses((*figures, *gauges))) if line)


def _mark_lines(view: State, marks: Marks) -> Iterator[str]:
    if wind := marks.wind:
        yield tr("{wind}, blowing towards {heading}°", wind=wind.label, heading=round(wind.heading))
    yield from (str(condition.label) for condition in marks.conditions)
    yield from (drift_line(view, drift) for drift in marks.drifts)


def drift_line(view: State, drift: Drift) -> str:
    return tr("{unit} would coast to {place}", unit=name_of(view.world, drift.unit), place=place_word(view, drift.to))


def ledger_lines(rules: Rules, state: State) -> Iterator[str]:
    if ledger := rules.ledger(state):
        yield str(ledger.title)
        for unit, cells in ledger.rows:
            named = (titled(heading, cell) for heading, cell in zip(ledger.headings, cells, strict=True))
            yield "  " + " · ".join((name_of(state.world, unit), *named))


def unit_line(rules: Rules, view: State, entity: int) -> str:
    """Of a landmark too."""
    token, unit = rules.token(view, entity), view.world.find(entity, Unit)
    if not unit:
        name, place = glossed(name_of(view.world, entity)), place_word(view, pose_of(view.world, entity).point)
        return tr(
            "{unit} at {place}, hull {hull}/{full}", unit=name, place=place, hull=token.hull, full=token.full_hull
        )
    body = view.world.get(entity, Body)
    parts = [tr("{unit} ({side}) at {place}", unit=unit.name, side=unit.side, place=place_word(view, body.pose.point))]
    if body.on_foot:
        parts.append(tr("on foot, health {health}/{full}", health=token.hull, full=token.full_hull))
    else:
        going = tr("heading {heading}°, speed {speed}", heading=round(body.pose.heading) % 360, speed=token.pace or "0")
        parts += [going, tr("hull {hull}/{full}", hull=token.hull, full=token.full_hull)]
    if token.full_screen:
        parts.append(tr("screen {screen}/{full}", screen=token.screen, full=token.full_screen))
    if view.world.has(entity, Hidden):
        parts.append(tr("hidden"))
    return ", ".join([*parts, *(str(state.label) for state in token.states)])


def goal_lines(view: State) -> Iterator[str]:
    """A view holds only its own side's reserves."""
    yield from objective_lines(view)
    if view.world.all(Objective):
        yield tr("A side wins by meeting all its objectives, or by being the last one standing.")
    else:
        yield tr("The last side standing wins") + "."
    for camp in camps_of(view.world, view.setup.sides):
        yield from [tr("Allies, who win together: {names}", names=", ".join(camp))] * (len(camp) > 1)
    yield from (tr("In reserve: {names}", names=name_of(view.world, unit)) for unit, _ in view.world.all(Reserve))
    yield tr("The battle ends after round {round}.", round=view.setup.rounds)


def objective_lines(view: State) -> Iterator[str]:
    for _, objective in view.world.all(Objective):
        have, status = progress(view.world, objective)
        count = tr("failed") if status is Status.FAILED else f"{have}/{objective.need}"
        yield tr("{side}: {goal} ({count})", side=objective.side, goal=wording(view.world, objective), count=count)


def place_word(view: State, point: Point) -> str:
    """As an order takes it."""
    return ",".join(half.removesuffix(".0") for half in point_word(point, view.setup.scale).split(","))
