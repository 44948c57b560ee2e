"""What a player at the terminal can do now, and what would come of it."""

from collections.abc import Iterator
from contextlib import suppress

from game.cli.prose import clauses, forecast_lines, place_word, titled
from game.cli.surroundings import Surroundings
from game.text import percent, tr
from game.turns.contract import Rules
from game.turns.forecast import Forecast
from game.turns.orders import IllegalOrder, Order
from game.turns.panels import Choice, Controls, Lever, Pick
from game.turns.queries import assuming, prospect, shots_from, threats_to
from game.turns.state import State, unit_named
from game.world.units import is_fighting, name_of, pose_of

_NOTCHES_LISTED = 7


def first_hint(rules: Rules) -> str:
    return tr(
        "Type an order, such as '{example}'. Type actions for what you can do, look for where things are, or help.",
        example=rules.primer.example.removeprefix("UNIT "),
    )


def help_lines(rules: Rules) -> list[str]:
    return [
        tr("Type an order, such as '{example}'.", example=rules.primer.example.removeprefix("UNIT ")),
        tr("It may begin with a unit’s name. A negative turn is to the left, and a point is X,Y."),
        tr("A number gives that order of the list just read."),
        tr("actions: what the unit can do now, and how to type it."),
        tr("orders: legal orders, ready to type. Add words to narrow them, as in 'orders fire'."),
        tr("look: where everyone is. look NAME: all about one unit."),
        tr("map: the edges, the zones and the nearest terrain, or the route. map all: all the terrain."),
        tr("goals: the objectives, and how far each has got."),
        tr("odds: the unit’s best shots, and who can hit it. odds ORDER: an order’s chances, without giving it."),
        tr("advise: the three best orders. why: the reason for the computer’s last order."),
        tr("rule NUMBER: the text of a rule that the log cites, as in 'rule G4'."),
        tr("log: this round and the last, again."),
        tr("undo: take back an order, unless a die has been rolled since."),
        tr("save FILE: save the battle. quit: stop, and keep it for later. concede: give it up."),
    ]


def action_lines(view: State, controls: Controls) -> Iterator[str]:
    """The window's action bar, with the order that each of its choices stands for."""
    if controls.question:
        yield from question_lines(controls)
        return
    if lever := controls.lever:
        yield titled(lever.label, _notches(lever))
    for action in controls.actions:
        if action.refusal:
            yield titled(action.label, tr("not now, {reason}", reason=str(action.refusal)))
        else:
            yield from (_choice_line(view, choice, lever.current if lever else 0) for choice in action.choices)


def answers_in(controls: Controls) -> tuple[Choice, ...]:
    return controls.actions[0].choices if controls.question else ()


def question_lines(controls: Controls) -> Iterator[str]:
    if controls.question:
        yield str(controls.question)
        for number, choice in enumerate(answers_in(controls), 1):
            yield f"{number}. {choice.order}  ({clauses((choice.label, choice.hint or ''))})"


def _notches(lever: Lever) -> str:
    words = [f"{one.key}={one.value}" + ("" if lever.swings else f" ({one.caption})") for one in lever.notches]
    if lever.swings or len(words) > _NOTCHES_LISTED:
        return tr("from {first} to {last}", first=words[0], last=words[-1])
    return ", ".join(words)


def _choice_line(view: State, choice: Choice, notch: int) -> str:
    order, limit = choice.order, ""
    match choice.pick:
        case Pick.PATH if most := int(choice.reach[notch].turn):
            order = order.having(turn=tr("DEGREES"))
            limit = tr("{least}° to {most}° either way, at this speed", least=round(choice.least_turn), most=most)
        case Pick.TARGET:
            order = order.having(tr("TARGET"))
        case Pick.POINT:
            order, radius = order.having("X,Y"), view.setup.length(choice.radius)
            centre = place_word(view, choice.centre) if choice.centre else order.unit
            limit = tr("within {length} of {place}", length=radius, place=centre)
        case Pick.SHARES if choice.allocation:
            order = order.having(**{share.key: str(share.given) for share in choice.allocation.shares})
            limit = tr("{count} in all", count=choice.allocation.total)
    notes = clauses((limit, choice.hint or ""))
    return titled(choice.label, f"{order}  ({notes})" if notes else str(order))


def shot_lines(rules: Rules, view: State, unit: int) -> Iterator[str]:
    """Its best shot at each enemy, and theirs at it."""
    shots = shots_from(rules, view, unit)
    for enemy, shot in shots.items():
        told = f"{shot.order}  ({_in_short(shot.forecast, enemy)})" if shot.forecast else str(shot.refusal)
        yield tr("Shot at {target}: {odds}", target=name_of(view.world, enemy), odds=told)
    if not shots:
        yield tr("It has no shot to take from here")
    threats = {enemy: shot for enemy, shot in threats_to(rules, view, unit).items() if shot.is_threat}
    for enemy, forecast in threats.items():
        odds = f"{_in_short(forecast, unit)}  ({forecast.title})"
        yield tr("Exposed to {unit}: {odds}", unit=name_of(view.world, enemy), odds=odds)
    if not threats:
        yield tr("No enemy has a shot at it there yet")


def _in_short(forecast: Forecast, target: int) -> str:
    if forecast.void:
        return str(forecast.detail)
    chance, points = percent(forecast.chance), forecast.mean_damage(target)
    return tr("{chance} to hit, {points} damage on average", chance=chance, points=points)


def odds_lines(rules: Rules, view: State, order: Order) -> Iterator[str]:
    """For a move, also where it ends and what can be shot from there, which the window shows on the board."""
    found = prospect(rules, view, order)
    if found.refusal:
        raise found.refusal
    yield from forecast_lines(view, found)
    if not (found.plan and found.plan.paths) or found.plan.leaves_map or found.plan.escapes:
        return
    with suppress(IllegalOrder):  # an order that has no single outcome
        unit, after = unit_named(view.world, order.unit), assuming(rules, view, order)
        if is_fighting(after.world, unit):
            seen = rules.outlook(after, unit)
            end = pose_of(seen.world, unit)
            yield tr(
                "If all goes well, it ends at {place}, heading {heading}°",
                place=place_word(view, end.point),
                heading=round(end.heading) % 360,
            )
            yield from Surroundings(rules, seen, unit).nearest_enemy()
            yield from shot_lines(rules, after, unit)
