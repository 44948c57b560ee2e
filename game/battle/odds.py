"""The odds of an order, as programs and `eperon odds` get them."""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass, field
from typing import Any

from game.dice import Modifier
from game.turns.contract import Rules
from game.turns.orders import IllegalOrder, Order, folded
from game.turns.queries import Prospect, assuming, prospect
from game.turns.state import State, unit_named
from game.world.units import name_of, side_of


@dataclass(frozen=True)
class Odds:
    """The fields of `eperon odds --json`. `code` and `reason` are None for a legal order."""

    legal: bool
    code: str | None = None
    reason: str | None = None
    exact: bool = True
    outcomes: Mapping[str, float] = field(default_factory=dict)
    mean_damage: Mapping[str, float] = field(default_factory=dict)
    modifiers: tuple[Mapping[str, Any], ...] = ()
    against: tuple[Mapping[str, Any], ...] = ()
    cases: tuple[Mapping[str, Any], ...] = ()


def view_for(state: State, order: str) -> State:
    """What the side that would give an order knows."""
    try:
        return state.view(side_of(state.world, unit_named(state.world, Order.parse(order).unit)))
    except IllegalOrder:
        return state.view(None)


def look_ahead(rules: Rules, view: State, order: str, assume: Iterable[str] = ()) -> Prospect:
    try:
        asked = Order.parse(order)
        # Its own orders come last: going back to a unit starts it a new turn, which would forget them.
        for assumed in sorted(map(Order.parse, assume), key=lambda one: folded(one.unit) == folded(asked.unit)):
            view = assuming(rules, view, assumed)
        return prospect(rules, view, asked)
    except IllegalOrder as refusal:
        return Prospect(Order("", ""), refusal=refusal)


def odds_of(view: State, found: Prospect) -> Odds:
    if not (forecast := found.forecast):
        assert found.refusal
        return Odds(False, found.refusal.code, str(found.refusal))
    return Odds(
        legal=True,
        exact=forecast.exact,
        outcomes=forecast.outcomes,
        mean_damage={name_of(view.world, unit): forecast.mean_damage(unit) for unit in forecast.damage},
        modifiers=_listed(forecast.modifiers),
        against=_listed(check.against.items if (check := next(iter(forecast.checks), None)) and check.against else ()),
        cases=tuple(case._asdict() | {"label": str(case.label)} for case in forecast.cases),
    )


def _listed(items: Iterable[Modifier]) -> tuple[Mapping[str, Any], ...]:
    return tuple({"label": str(item.label), "value": item.value.signed, "rule": item.rule} for item in items)
