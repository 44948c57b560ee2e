"""The turn manager: run the top of the stack until someone must decide."""

from dataclasses import replace
from typing import NamedTuple

from game.dice import Roller, TableDice, Thrower
from game.text import msg
from game.turns import deploying, referee
from game.turns.asking import RollWanted
from game.turns.contract import Rules
from game.turns.draft import Beat, Draft
from game.turns.events import Event, Kind
from game.turns.orders import IllegalOrder, Order, look_up, named
from game.turns.state import Decision, Ending, Reserve, State, unit_named
from game.world.units import Fate, Hidden, Out, Unit, is_fighting, name_of

CONCEDE = "concede"


class Chapter(NamedTuple):
    """An order and all that followed, up to the next decision. The first chapter has no order, nor has a GM's."""

    side: str | None
    order: Order | None
    beats: tuple[Beat, ...]
    after: State


def begin(rules: Rules, opening: State, seed: int, dice: TableDice | None = None) -> Chapter:
    draft = Draft(replace(opening, roller=Roller(seed)), dice)
    draft.push(*deploying.musters(opening.world))
    return _run(rules, draft, None, None)


def play(rules: Rules, state: State, order: Order, dice: TableDice | None = None) -> Chapter:
    """Carry out an order. `state` is left as it was, whether or not `IllegalOrder` is raised."""
    if order.verb == CONCEDE:
        return _concede(rules, state, order, dice)
    if state.turn.deploying:
        return _deploy(rules, state, order, dice)
    decision = decision_for(rules, state, order)
    plan = rules.plan(state.view(decision.side), decision, order)
    draft = Draft(state, dice)
    draft.turn = replace(
        state.turn,
        pending=tuple(other for other in state.turn.pending if other != decision),
        sealed=state.turn.sealed + (((decision, order),) if decision.sealed else ()),
    )
    draft.push(*plan.steps)
    return _run(rules, draft, decision.side, order)


def _deploy(rules: Rules, state: State, order: Order, dice: TableDice | None) -> Chapter:
    decision, draft = state.turn.pending[0], Draft(state, dice)
    # First in the side's view, so that no refusal names what it cannot see.
    if side_of(view := state.view(decision.side), order) != decision.side:
        raise IllegalOrder("not_your_turn", msg("it is the turn of {unit}", unit=decision.side))
    deploying.carry_out(rules, view.world, decision, order)
    try:
        if deploying.carry_out(rules, draft.world, decision, order):
            draft.turn = replace(draft.turn, pending=())
    except IllegalOrder as refusal:
        raise IllegalOrder(refusal.code, msg("there is no room there")) from None
    return _run(rules, draft, decision.side, order)


def carry_on(rules: Rules, draft: Draft) -> Chapter:
    """After a GM has written to the draft. Whatever has left the fight owes no order."""
    _dismiss_the_absent(draft)
    if draft.turn.round:
        referee.review(rules, draft, [beat.event for beat in draft.beats])
    return _run(rules, draft, None, None)


def _dismiss_the_absent(draft: Draft) -> None:
    turn = draft.turn
    if turn.deploying and not is_fighting(draft.world, turn.pending[0].unit):
        draft.push(*(muster for muster in deploying.musters(draft.world) if muster.side == turn.pending[0].side))
    draft.turn = replace(
        turn,
        pending=tuple(decision for decision in turn.pending if is_fighting(draft.world, decision.unit)),
        sealed=tuple(entry for entry in turn.sealed if is_fighting(draft.world, entry[0].unit)),
    )


def decision_for(rules: Rules, state: State, order: Order) -> Decision:
    """The pending decision that an order answers."""
    _require_running(state)
    unit = unit_named(state.world, order.unit)
    if not (own := [decision for decision in state.turn.pending if decision.unit == unit]):
        waiting = name_of(state.world, state.turn.pending[0].unit)
        raise IllegalOrder("not_your_turn", msg("it is the turn of {unit}", unit=waiting))
    if not own[0].station or not (word := order.crew or rules.station_for(state.view(own[0].side), unit, order)):
        return own[0]
    stations = {decision.station or "": decision for decision in own}
    return stations[named(word, stations, "not_your_turn", msg("'{name}' has no order to give", name=word))]


def _require_running(state: State) -> None:
    if state.turn.result:
        raise IllegalOrder("battle_over", msg("the battle is over"))


def side_of(state: State, order: Order) -> str:
    """The side that an order speaks for. Only `concede` and `ready` can name a side itself."""
    side = look_up(order.unit, state.setup.sides) if order.verb in (CONCEDE, deploying.READY) else None
    return side or state.world.get(unit_named(state.world, order.unit), Unit).side


def _concede(rules: Rules, state: State, order: Order, dice: TableDice | None) -> Chapter:
    """`SIDE concede`, or the same from any of its units, at any time."""
    _require_running(state)
    if order.args or order.options:
        raise IllegalOrder("bad_order", msg("write it as: {usage}", usage="SIDE concede"))
    side = side_of(state, order)
    units = [entity for entity, unit in referee.forces(state.world) if unit.side == side]
    if not units:
        raise IllegalOrder("unit_out", msg("{unit} is out of the fight", unit=side))
    draft = Draft(state, dice)
    for unit in units:
        draft.world.put(unit, Out(Fate.CONCEDED))
        draft.world.drop(unit, Hidden)
        draft.world.drop(unit, Reserve)
    _dismiss_the_absent(draft)
    draft.tell(Event(Kind.OTHER, msg("{side} concedes", side=side), "G8", units[0]))
    referee.judge(draft, Ending.CONCEDED)
    return _run(rules, draft, side, order)


def _run(rules: Rules, draft: Draft, side: str | None, order: Order | None) -> Chapter:
    try:
        _run_to_a_decision(rules, draft)
    except RollWanted as wanted:
        wanted.told = tuple(draft.beats)
        raise
    return Chapter(side, order, tuple(draft.beats), draft.state())


def _run_to_a_decision(rules: Rules, draft: Draft) -> None:
    while not draft.turn.pending and not draft.turn.result:
        if draft.stack:
            told, step = len(draft.beats), draft.stack.pop()
            draft.dice.thrower = Thrower(getattr(step, "unit", None))
            step.run(draft)
            draft.dice.thrower = Thrower()
            referee.review(rules, draft, [beat.event for beat in draft.beats[told:]])
        else:
            referee.close_round(draft)
            if not draft.turn.result:
                _open_round(rules, draft)


def _open_round(rules: Rules, draft: Draft) -> None:
    draft.turn = replace(draft.turn, round=draft.turn.round + 1)
    draft.tell(Event(Kind.ROUND, msg("Round {round}", round=draft.turn.round)))
    referee.open_round(rules, draft)
    if not draft.turn.result:
        rules.open_round(draft)
