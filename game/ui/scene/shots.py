"""A unit's best shots from the places that it might move to."""

from collections.abc import Hashable, Iterator, Sequence
from dataclasses import replace
from typing import NamedTuple

from game.turns.contract import Rules
from game.turns.queries import Prospect, shots_from
from game.turns.state import State

_NEW_AT_ONCE = 3  # situations: a dragged move seldom brings more in a frame


class Reckoning(NamedTuple):
    """The shots so far. Of the targets that are `awaited`, it is already known that the `spared` cannot be shot at."""

    shots: dict[int, Prospect]
    awaited: tuple[int, ...]
    spared: frozenset[int]


class Shots:
    """For one turn. Until a shot has been worked out, an earlier one in the same situation gives its odds."""

    def __init__(self, rules: Rules, unit: int) -> None:
        self._rules, self._unit = rules, unit
        self._met: dict[tuple[int, Hashable], Prospect] = {}

    def reckon(self, after: State, targets: Sequence[int], foremost: int | None) -> Iterator[Reckoning]:
        """The `foremost` first, then those with no odds yet. The last reckoning owes nothing to earlier moves."""
        situations = self._rules.situations(after, self._unit, targets)
        spared = frozenset(target for target, situation in situations.items() if situation is None)
        shots = {target: shot for target in situations if (shot := self._met.get((target, situations[target])))}
        left = sorted(targets, key=lambda target: (target != foremost, target in spared, target in shots))
        at_once = 1 + min(_NEW_AT_ONCE, len(situations.keys() - spared - shots.keys() - {foremost}))
        while left:
            now, left, at_once = left[:at_once], left[at_once:], 1
            for target, shot in shots_from(self._rules, after, self._unit, now).items():
                shots[target] = shot
                if shot.forecast and situations.get(target):
                    # Its detail gives the range, which is no part of a situation.
                    self._met[target, situations[target]] = shot._replace(forecast=replace(shot.forecast, detail=None))
            in_order = {target: shots[target] for target in targets if target in shots}
            awaited = tuple(target for target in left if target not in shots)
            yield Reckoning(in_order, awaited, spared.intersection(awaited))
