"""Whether a battle that has been read from a save holds together."""

from game.battle.match import Match
from game.battle.patches import BLANK
from game.battle.values import check
from game.turns.events import Event
from game.turns.queries import legal, with_turn
from game.turns.state import Setup, State
from game.world.terrain import Feature
from game.world.units import Body, Unit, fighting, landmarks, pose_of


def vet(match: Match) -> None:
    """Raises `Absurd` for a value that cannot be, and anything at all if its parts do not fit."""
    before, sides, known = BLANK, match.opening.setup.sides, set[int | None]([None])
    states = (state for chapter in match.story for state in (*(after for _, after in chapter.beats), chapter.after))
    for state in (match.opening, *states):
        known.update(_vet_change(before, state, sides))
        before = state
    for chapter in match.story:
        _require(chapter.after.roller, "there are no dice")
        _require(chapter.side in (None, *sides), "an order is no side's")
        _vet_turn(chapter.after)
        _vet_sealed(match, chapter.after)
        for event, _ in chapter.beats:
            _vet_event(event, known)
    check([match.seats, match.custom])
    for state in (match.opening, match.state):
        _show(match, state)


def _require(holds: object, fault: str) -> None:
    if not holds:
        raise ValueError(fault)


def _vet_change(before: State, state: State, sides: tuple[str, ...]) -> list[int]:
    """Returns the entities that it touches."""
    changes = list(state.world.changes_from(before.world))
    for entity, kind, part in changes:
        check([entity, part])
        _require(kind is not Setup or before is BLANK, "the setup changes")
        _require(not isinstance(part, Unit) or part.side in sides, "a unit has no side")
    if state.stack is not before.stack:
        old = set(map(id, before.stack))
        check(steps := [step for step in state.stack if id(step) not in old])
        _require(all(hasattr(step, "run") for step in steps), "something on the stack is no step")
    check([part for part, old in ((state.turn, before.turn), (state.roller, before.roller)) if part is not old])
    return [entity for entity, _, _ in changes]


def _vet_turn(state: State) -> None:
    turn, world = state.turn, state.world
    _require(bool(turn.pending) != bool(turn.result), "it neither goes on nor is over")
    _require(not turn.result or set(turn.result.winners) <= set(state.setup.sides), "the winner is no side")
    _require(all(world.has(unit, Body) for unit, _ in fighting(world)), "a unit is nowhere")
    for decision in (*turn.pending, *(decision for decision, _ in turn.sealed)):
        _require(world.get(decision.unit, Unit).side == decision.side, "a unit's order is another side's")


def _vet_event(event: Event, known: set[int | None]) -> None:
    check(event)
    _require({event.unit, event.target, *(roll.unit for roll in event.rolls)} <= known, "an event names nobody")
    _require(not event.chart or 0 <= event.chart.landed < len(event.chart.lines), "a roll is off its table")


def _show(match: Match, state: State) -> None:
    """Only the rules know which components a unit needs, so they are asked what any screen would ask first."""
    world, rules = state.world, match.rules
    for entity in (*(entity for entity, _ in world.all(Body)), *landmarks(world)):
        rules.token(state, entity)
        pose_of(world, entity)
    _require(all(world.has(one, Feature) for one in landmarks(world)), "a landmark has no shape")
    for unit, _ in fighting(world):
        rules.sheet(state, unit)
    if state.turn.deploying or state.turn.result:
        return
    views = {side: state.view(side) for side in state.setup.sides}
    for decision in state.turn.pending:
        view = views[decision.side]
        _require(any(legal(rules, view, decision, rules.candidates(view, decision))), "there is no order to give")
    for unit, own in fighting(world):
        view = with_turn(rules, views[own.side], unit)
        for decision in view.turn.pending:
            if decision.unit == unit:
                rules.controls(view, decision)


def _vet_sealed(match: Match, state: State) -> None:
    """The rules read every sealed order, to say where all will end."""
    for decision, _ in state.turn.sealed[-1:]:
        match.rules.outlook(state, decision.unit)
