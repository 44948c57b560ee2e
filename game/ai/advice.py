"""An order and the two next best, each with its reasons: for "Why?" and for "Advise me"."""

from collections.abc import Iterator, Sequence
from itertools import chain, compress, count, islice
from operator import itemgetter
from typing import NamedTuple

from game.ai.captions import Caption, button_for, caption_of, told_apart
from game.ai.choices import Choice
from game.ai.facts import Facts, Survey
from game.ai.reasons import as_it_stands, reasons_for, shortfalls
from game.text import Message, msg
from game.turns.contract import Rules
from game.turns.events import Tone, Verdict
from game.turns.forecast import Plan
from game.turns.orders import Order
from game.turns.panels import Pick
from game.turns.queries import legal
from game.turns.state import Decision, State
from game.world.geometry import Path, Pose, distance, signed
from game.world.shapes import Circle
from game.world.units import Body, enemies_of, pose_of

OPTIONS = 3

_MOST_REASONS, _MOST_SHORTFALLS = 4, 2
# Two moves look the same unless they end so many of the unit's lengths apart, and such a share of the longer move;
# or else turned so many degrees from each other.
_LENGTHS, _APART, _ASKEW = 1.5, 0.35, 40
_NO_WORSE = msg("No worse for now, but it promises less for later")


class Trace(NamedTuple):
    """What to draw. `aim` runs from where the odds take the unit to be to where they take its target to be."""

    paths: tuple[Path, ...]
    aim: tuple[Pose, Pose] | None
    circles: tuple[Circle, ...]


class Option(NamedTuple):
    """`shortfalls` compare it with the first option, which has none. `quarry` is where a move leaves it a shot at."""

    order: Order
    caption: Caption
    trace: Trace
    reasons: tuple[Verdict, ...]
    shortfalls: tuple[Message, ...]
    quarry: Pose | None = None


def options_for(
    rules: Rules, view: State, decision: Decision, choices: Sequence[Choice], played: Order | None = None
) -> tuple[Option, ...]:
    """First the order `played`, or else the first choice, and then the best that look different.

    There are fewer than three if the unit has no more to choose from, and none if the first is illegal in this view.
    """
    first = played or choices[0].order
    if not any(legal(rules, view, decision, [first])):
        return ()
    survey = Survey(rules, view, decision)
    controls = survey.controls
    grounds = {choice.order: choice.grounds for choice in reversed(choices)}
    weighed = legal(rules, view, decision, [first, *(choice.order for choice in choices)])
    kept: list[tuple[Option, Facts]] = []
    for order, plan in chain(weighed, _by_estimate(survey)):
        # What neither the search nor the action bar offers makes no difference worth showing.
        if not (button := button_for(controls, order)) and kept and order not in grounds:
            continue
        caption = caption_of(view.world, controls, order, plan, rules.forecast(view, decision, plan))
        option = Option(order, caption, _trace(survey, plan), (), ())
        if any(_look_alike(survey, option, other) for other, _ in kept):
            continue
        facts = survey.facts(plan)
        reasons = reasons_for(survey, facts)
        # The hint of a steered move only says how to steer.
        if button and button[1].hint and not (facts.moves and len(button[0].choices) == 1):
            reasons.append(Verdict(button[1].hint, Tone.PLAIN))
        reasons = reasons[:_MOST_REASONS] or [as_it_stands(survey)]
        reasons += (Verdict(ground, Tone.PLAIN) for ground in grounds.get(order, ()))
        worse = (tuple(islice(shortfalls(survey, facts, kept[0][1]), _MOST_SHORTFALLS)) or (_NO_WORSE,)) if kept else ()
        shot = facts.after.shot if facts.after and facts.moves else None
        quarry = pose_of(survey.outlook, shot.other) if shot else None
        kept.append((option._replace(reasons=tuple(reasons), shortfalls=worse, quarry=quarry), facts))
        if len(kept) == OPTIONS:
            break
    captions = told_apart(view.setup, controls, [(option.caption, option.order, facts.plan) for option, facts in kept])
    return tuple(option._replace(caption=caption) for (option, _), caption in zip(kept, captions, strict=True))


def _by_estimate(survey: Survey) -> Iterator[tuple[Order, Plan]]:
    """As the rookie ranks them, and then the safe orders that it did not think worth weighing.

    Estimates may hold only the best attack, so any other that does harm comes before standing idle.
    """
    rules, view, decision = survey.rules, survey.view, survey.decision
    estimates = {order: value for value, order in sorted(rules.estimates(view, decision), key=lambda entry: entry[0])}
    ranked = sorted(
        legal(rules, view, decision, estimates),
        key=lambda found: rules.hazard(view, decision, found[1]) - estimates[found[0]],
    )
    idle = (not plan.paths and plan.target is None and estimates[order] <= 0 for order, plan in ranked)
    first_idle = next(compress(count(), idle), len(ranked))
    yield from ranked[:first_idle]

    def worth(plan: Plan) -> tuple[float, ...]:
        """Nothing, unless it is a shot that does harm."""
        if plan.paths or plan.target is None or plan.target not in enemies_of(view.world, decision.unit):
            return ()
        shot = survey.shot(plan.target, rules.forecast(view, decision, plan))
        return survey.worth(shot) if shot.harm else ()

    others = (order for order in rules.candidates(view, decision) if order not in estimates)
    rest = [(worth(plan), order, plan) for order, plan in legal(rules, view, decision, others) if plan.safe]
    yield from ((order, plan) for gain, order, plan in sorted(rest, key=itemgetter(0), reverse=True) if gain)
    yield from ranked[first_idle:]
    yield from ((order, plan) for gain, order, plan in rest if not gain)


def _trace(survey: Survey, plan: Plan) -> Trace:
    world = survey.outlook
    aim = None if plan.target is None else (pose_of(world, survey.unit), pose_of(world, plan.target))
    return Trace(tuple(path for path in plan.paths if path.length or path.turn or path.spin), aim, plan.circles)


def _look_alike(survey: Survey, one: Option, other: Option) -> bool:
    """Steered moves of one kind are told apart by where they end, and other orders by what they are called."""
    buttons = [button_for(survey.controls, option.order) for option in (one, other)]
    listed = buttons[0] and buttons[0][1].pick is Pick.NOTHING
    if listed or buttons[0] != buttons[1] or one.trace.aim != other.trace.aim:
        return one.caption == other.caption and one.trace == other.trace
    if not (one.trace.paths and other.trace.paths):
        return one.caption == other.caption
    ends = one.trace.paths[-1].end, other.trace.paths[-1].end
    longer = max(sum(abs(path.length) for path in option.trace.paths) for option in (one, other))
    room = max(_LENGTHS * survey.view.world.get(survey.unit, Body).length, _APART * longer)
    near = distance(*ends) < room and abs(signed(ends[0].heading - ends[1].heading)) < _ASKEW
    return near or one.trace.aim is not None
