"""Odds and positions as lines of text."""

from collections.abc import Iterator

from game.battle.counsel import Counsel
from game.dice import Request
from game.text import percent, tr
from game.turns.contract import Rules
from game.turns.marks import Marks
from game.turns.objectives import Objective, Status, Zone, progress, wording
from game.turns.orders import point_word
from game.turns.panels import Controls
from game.turns.queries import Prospect, marks_of
from game.turns.state import State
from game.world.geometry import Point
from game.world.shapes import centre_of
from game.world.terrain import Cloud
from game.world.units import Body, Unit, fighting, landmarks, name_of, pose_of


def forecast_lines(view: State, found: Prospect) -> Iterator[str]:
    forecast, plan = found.forecast, found.plan
    assert forecast
    assert plan
    yield f"{forecast.title} ({forecast.detail})" if forecast.detail else str(forecast.title)
    # A later check that cannot fail, such as that of an easy drive, is not worth its lines.
    for check in (*forecast.checks[:1], *(one for one in forecast.checks[1:] if one.chance < 1)):
        yield from _itemised(check.roll)
        yield from _itemised(check.against) if check.against else ()
        chances = "   ".join(f"{outcome.verdict.label} {percent(outcome.chance, 1)}" for outcome in check.outcomes)
        yield chances if forecast.exact else tr("about {chance}", chance=chances)
    for case in forecast.cases:
        odds = tr("{chance}, mean {points}", chance=percent(case.chance, 1), points=case.mean_damage)
        yield tr("{title}: {verdict}", title=case.label, verdict=odds)
    for unit in forecast.damage:
        yield tr("Mean damage to {unit}: {mean}", unit=name_of(view.world, unit), mean=forecast.mean_damage(unit))
    yield from (f"{label} {percent(chance, 1)}" for label, chance in forecast.risks)
    for unit, points in forecast.drain.items():
        yield tr("The screen of {unit} loses {points} on average", unit=name_of(view.world, unit), points=points)
    for knock in plan.knocks:
        yield tr("{title}: {verdict}", title=name_of(view.world, knock.unit), verdict=knock.label)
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


def position_lines(rules: Rules, view: State, side: str | None = None) -> Iterator[str]:
    """With the crew and weapons of one side, whose names its orders need."""
    world = view.world
    for entity, unit in fighting(world):
        yield _unit_line(rules, view, entity, unit)
        if unit.side == side:
            sheet = rules.sheet(view, entity)
            crew = (f"{one.name} ({one.role}; {one.state.label})" for one in sheet.stations)
            figures = (tr("{title}: {verdict}", title=label, verdict=value) for label, value in sheet.figures)
            gauges = (f"{gauge.label} {gauge.points}/{gauge.full}" for gauge in sheet.gauges)
            yield from (f"  {line}" for line in (", ".join(crew), " · ".join((*figures, *gauges))) if line)
    for entity in landmarks(world):
        token, place = rules.token(view, entity), _place(view, pose_of(world, entity).point)
        yield tr(
            "{unit} at {place}, hull {hull}/{full}",
            unit=name_of(world, entity),
            place=place,
            hull=token.hull,
            full=token.full_hull,
        )
    for _, cloud in world.all(Cloud):
        yield tr(
            "Smoke within {length} of {place}", length=view.setup.length(cloud.radius), place=_place(view, cloud.at)
        )
    for _, zone in world.all(Zone):
        yield tr("Zone {zone}, centred on {place}", zone=zone.name, place=_place(view, centre_of(zone.shape)))
    yield from _mark_lines(view, marks_of(rules, view, None))
    yield from objective_lines(view)


def _mark_lines(view: State, marks: Marks) -> Iterator[str]:
    if wind := marks.wind:
        yield tr("{wind}, blowing towards {heading}°", wind=wind.label, heading=round(wind.heading))
    yield from (str(condition.label) for condition in marks.conditions)
    for drift in marks.drifts:
        yield tr("{unit} would coast to {place}", unit=name_of(view.world, drift.unit), place=_place(view, drift.to))


def question_lines(controls: Controls) -> Iterator[str]:
    if controls.question:
        yield str(controls.question)
        for choice in controls.actions[0].choices:
            yield f"  {choice.order}  ({choice.label})"


def ledger_lines(rules: Rules, state: State) -> Iterator[str]:
    if ledger := rules.ledger(state):
        yield str(ledger.title)
        for unit, cells in ledger.rows:
            named = (tr("{title}: {verdict}", title=a, verdict=b) for a, b in zip(ledger.headings, cells, strict=True))
            yield "  " + " · ".join((name_of(state.world, unit), *named))


def _unit_line(rules: Rules, view: State, entity: int, unit: Unit) -> str:
    token, body = rules.token(view, entity), view.world.get(entity, Body)
    parts = [tr("{unit} ({side}) at {place}", unit=unit.name, side=unit.side, place=_place(view, body.pose.point))]
    if body.on_foot:
        parts.append(tr("on foot, health {health}/{full}", health=token.hull, full=token.full_hull))
    else:
        going = tr("heading {heading}°, speed {speed}", heading=round(body.pose.heading), speed=token.pace or "–")
        parts += [going, tr("hull {hull}/{full}", hull=token.hull, full=token.full_hull)]
    if token.full_screen:
        parts.append(tr("screen {screen}/{full}", screen=token.screen, full=token.full_screen))
    return ", ".join([*parts, *(str(state.label) for state in token.states)])


def objective_lines(view: State) -> Iterator[str]:
    for _, objective in view.world.all(Objective):
        have, status = progress(view.world, objective)
        count = tr("failed") if status is Status.FAILED else f"{have}/{objective.need}"
        yield tr("{side}: {goal} ({count})", side=objective.side, goal=wording(view.world, objective), count=count)


def _place(view: State, point: Point) -> str:
    """As an order takes it."""
    return ",".join(half.removesuffix(".0") for half in point_word(point, view.setup.scale).split(","))
