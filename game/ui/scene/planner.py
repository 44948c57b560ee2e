"""The order that a player is putting together. It knows nothing of pixels."""

from game.turns.contract import Rules
from game.turns.orders import Order
from game.turns.panels import Action, Choice, Pick
from game.turns.queries import Prospect, legal
from game.turns.state import Decision, State, unit_named
from game.ui.scene.preview import Preview, preview_attacks, preview_order
from game.world.geometry import Path, Point, bearing_to, distance, signed
from game.world.units import pose_of

_PREVIEWS_KEPT = 256
_SEARCH_STEP = 15  # degrees


class Planner:
    """`choice` is None while the best of an attack's choices stands in for it."""

    def __init__(self, rules: Rules, view: State, decision: Decision) -> None:
        self.rules, self.view, self.decision, self.unit = rules, view, decision, decision.unit
        self.controls = rules.controls(view, decision)
        self.notch = self.controls.lever.current if self.controls.lever else 0
        self.choice: int | None = None
        self.picked: int | None = None
        self.hovered: int | None = None
        self._turn = 0
        self._previews: dict[tuple[Order, ...], Preview] = {}
        self._usable = [action.key for action in self.controls.actions if self._is_usable(action)]
        self.action = next(filter(self.can_use, self.controls.actions), self.controls.actions[0])
        self._start_clear()

    # What is selected

    @property
    def chosen(self) -> Choice | None:
        return self.action.choices[self.choice or 0] if self.action.choices else None

    @property
    def pick(self) -> Pick:
        return self.chosen.pick if self.chosen else Pick.NOTHING

    @property
    def reach(self) -> tuple[Path, ...]:
        return self.chosen.reach if self.chosen else ()

    @property
    def turn(self) -> float:
        """A sharp turn that a higher speed forbids comes back on slowing down."""
        return _within(self._turn, self.reach[self.notch].turn) if self.reach else 0

    @property
    def path(self) -> Path | None:
        return self.reach[self.notch]._replace(turn=self.turn) if self.pick is Pick.PATH else None

    def can_use(self, action: Action) -> bool:
        return action.key in self._usable

    def best_chance(self, action: Action) -> float | None:
        """Of an attack made now, at the speed on the lever."""
        if action.refusal or not action.choices or action.choices[0].pick is not Pick.TARGET:
            return None
        forecasts = (attack.forecast for attack in self._attacks(action.choices, self.notch).targets.values())
        return max((forecast.chance for forecast in forecasts if forecast and forecast.checks), default=None)

    # What it would do

    @property
    def preview(self) -> Preview:
        if self.pick is Pick.TARGET:
            choices = self.action.choices if self.choice is None else (self.action.choices[self.choice],)
            return self._attacks(choices, self.notch)
        if not self.chosen:
            return Preview(self.unit, self.view)
        order = self.order_at(self.chosen, self.notch, self.turn)
        if (order,) not in self._previews:
            self._keep((order,), preview_order(self.rules, self.view, self.unit, order))
        return self._previews[order,]

    @property
    def target(self) -> int | None:
        """The enemy whose odds are shown: under the pointer, else picked, else the one that would suffer most."""
        targets, here = self.preview.targets, self.preview.pose

        def merit(enemy: int) -> tuple[bool, bool, float, float]:
            forecast = targets[enemy].forecast
            harm = forecast.mean_damage(enemy) if forecast else -1
            return enemy == self.hovered, enemy == self.picked, harm, -distance(here, pose_of(self.view.world, enemy))

        return max(targets, key=merit, default=None)

    @property
    def ready(self) -> Prospect | None:
        """What confirming would order."""
        return self.preview.own or (None if self.target is None else self.preview.targets[self.target])

    @property
    def choice_in_use(self) -> int:
        if self.pick is not Pick.TARGET or not (ready := self.ready):
            return self.choice or 0
        orders = (self.order_at(choice, self.notch).having(ready.order.args[-1]) for choice in self.action.choices)
        return next(index for index, order in enumerate(orders) if order == ready.order)

    def order_at(self, choice: Choice, notch: int, turn: float = 0) -> Order:
        order = choice.order
        if choice.reach and self.controls.lever:
            position = self.controls.lever.notches[notch]
            order = order.having(**{position.key: position.value})
        return order.having(turn=f"{turn:g}") if turn and choice.pick is Pick.PATH else order

    # Changing it

    def select(self, action: Action) -> None:
        self.action, self.choice = action, None
        if self.pick is Pick.TARGET and self.reach:
            found = self._notch_with_target(action)
            self.notch = self.notch if found is None else found

    def take_up(self, offer: Order) -> None:
        """Switch to the attack that a refusal offered, so that its odds are seen before it is made."""
        for action in self.controls.actions:
            if any(choice.order.verb == offer.verb for choice in action.choices):
                self.action, self.choice, self.picked = action, None, unit_named(self.view.world, offer.args[-1])

    def choose(self, choice: int) -> None:
        self.choice = choice

    def shift(self, notches: int) -> None:
        if lever := self.controls.lever:
            self.notch = max(0, min(len(lever.notches) - 1, self.notch + notches))

    def steer(self, degrees: int) -> None:
        self._turn = round(self.turn) + degrees

    def next_target(self) -> None:
        if enemies := list(self.preview.targets):
            now = enemies.index(self.target) if self.target in enemies else -1
            self.picked, self.hovered = enemies[(now + 1) % len(enemies)], None

    def drag(self, to: Point, held: int, slack: float) -> None:
        """Bring the path's end nearest to a point. The notch `held` is kept while within `slack` metres of it."""

        def miss(notch: int) -> float:
            return distance(_towards(self.reach[notch], to).end, to)

        def length_missed(notch: int) -> float:
            path = _towards(self.reach[notch], to)
            return abs(distance(path.start, path.end) - distance(path.start, to))

        nearest = min(self.draggable_notches(), key=miss)
        same_way = self.reach[held].length * self.reach[nearest].length > 0
        self.notch = held if same_way and length_missed(held) <= slack else nearest
        self._turn = round(_towards(self.reach[self.notch], to).turn)

    def draggable_notches(self) -> list[int]:
        """A risky notch that lies among safe ones is left to the lever, so that a drag never slips onto it."""
        risky = [notch.risky for notch in self.controls.lever.notches] if self.controls.lever else [False]
        return [index for index in range(len(self.reach)) if not risky[index] or all(risky[index:])]

    def _start_clear(self) -> None:
        """Hold the course if that is safe, and otherwise propose the nearest that is."""
        if self.pick is not Pick.PATH or not self.chosen:
            return
        notches = sorted({self.notch, *self.draggable_notches()}, key=lambda notch: abs(notch - self.notch))
        courses = {
            self.order_at(self.chosen, notch, turn): (notch, turn)
            for notch in notches
            for turn in sorted(range(-180, 181, _SEARCH_STEP), key=abs)
            if abs(turn) <= self.reach[notch].turn
        }
        safe = (courses[order] for order, plan in legal(self.rules, self.view, self.decision, courses) if plan.safe)
        self.notch, self._turn = next(safe, (self.notch, 0))

    def _is_usable(self, action: Action) -> bool:
        if action.refusal or not action.choices:
            return False
        return action.choices[0].pick is not Pick.TARGET or self._notch_with_target(action) is not None

    def _notch_with_target(self, action: Action) -> int | None:
        notches = sorted(range(len(action.choices[0].reach)), key=lambda notch: abs(notch - self.notch)) or [0]
        return next((notch for notch in notches if self._attacks(action.choices, notch).open_targets), None)

    def _attacks(self, choices: tuple[Choice, ...], notch: int) -> Preview:
        orders = tuple(self.order_at(choice, notch) for choice in choices)
        if orders not in self._previews:
            self._keep(orders, preview_attacks(self.rules, self.view, self.unit, list(orders)))
        return self._previews[orders]

    def _keep(self, orders: tuple[Order, ...], preview: Preview) -> None:
        if len(self._previews) >= _PREVIEWS_KEPT:
            self._previews.clear()
        self._previews[orders] = preview


def _within(turn: float, limit: float) -> float:
    return max(-limit, min(limit, turn))


def _towards(widest: Path, point: Point) -> Path:
    """An arc's chord points half-way through its turn."""
    bearing = bearing_to(widest.start, point)
    turn = 2 * signed(bearing + 180) if widest.length < 0 else 2 * bearing if widest.length else bearing
    return widest._replace(turn=_within(turn, widest.turn))
