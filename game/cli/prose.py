"""Odds and positions as lines of text."""

from collections.abc import Iterator

from game.dice import Request
from game.text import number, percent, tr
from game.turns.contract import Rules
from game.turns.objectives import Objective, Zone, progress, wording
from game.turns.orders import point_word
from game.turns.queries import Prospect
from game.turns.state import State
from game.world.geometry import Point
from game.world.shapes import centre_of
from game.world.units import fighting, landmarks, name_of, pose_of


def forecast_lines(view: State, found: Prospect) -> Iterator[str]:
    forecast, plan = found.forecast, found.plan
    assert forecast
    assert plan
    yield f"{forecast.title} ({forecast.detail})" if forecast.detail else str(forecast.title)
    for check in forecast.checks:
        yield from _itemised(check.roll)
        yield from _itemised(check.against)
        chances = "   ".join(f"{outcome.verdict.label} {percent(outcome.chance, 1)}" for outcome in check.outcomes)
        yield chances if forecast.exact else tr("about {chance}", chance=chances)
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


def position_lines(rules: Rules, view: State) -> Iterator[str]:
    for entity, unit in fighting(view.world):
        token, pose = rules.token(view, entity), pose_of(view.world, entity)
        line = tr(
            "{unit} ({side}) at {x}; {y}, heading {heading}°, speed {speed}, hull {hull}/{full}",
            unit=unit.name,
            side=unit.side,
            x=number(view.setup.metres(pose.x)),
            y=number(view.setup.metres(pose.y)),
            heading=round(pose.heading),
            speed=token.pace or "–",
            hull=token.hull,
            full=token.full_hull,
        )
        screen = [tr("screen {screen}/{full}", screen=token.screen, full=token.full_screen)] * bool(token.full_screen)
        yield ", ".join([line, *screen, *(str(state.label) for state in token.states)])
    for entity in landmarks(view.world):
        token, place = rules.token(view, entity), _place(view, pose_of(view.world, entity).point)
        yield tr(
            "{unit} at {place}, hull {hull}/{full}",
            unit=name_of(view.world, entity),
            place=place,
            hull=token.hull,
            full=token.full_hull,
        )
    for _, zone in view.world.all(Zone):
        yield tr("Zone {zone}, round {place}", zone=zone.name, place=_place(view, centre_of(zone.shape)))
    for _, objective in view.world.all(Objective):
        count = f"{progress(view.world, objective).have}/{objective.need}"
        yield tr("{side}: {goal} ({count})", side=objective.side, goal=wording(view.world, objective), count=count)


def _place(view: State, point: Point) -> str:
    return point_word(point, view.setup.medium.scale)
