"""The order that a player is putting together. It knows nothing of pixels."""

import math
from dataclasses import replace
from itertools import compress, count

from game.ai.captions import button_for
from game.turns.contract import Rules
from game.turns.forecast import Plan
from game.turns.orders import Order, point_word
from game.turns.panels import Action, Allocation, Choice, Pick
from game.turns.queries import Prospect, legal
from game.turns.state import Decision, State, target_named
from game.ui.allowance import Gradual
from game.ui.scene.preview import Preview, Previews
from game.ui.scene.sharing import Sharing
from game.ui.scene.steering import dragged, nearest_swing, plain_notches, within
from game.world.geometry import Path, Point, Pose, distance, heading_to
from game.world.shapes import Circle
from game.world.units import Unit, pose_of

_SEARCH_STEP = 15  # degrees
_NUDGES = 30  # across the radius within which a point is picked
_INSIDE = 0.1  # metres, so that a point on the rim is still in reach once it is rounded


class Planner:
    """`choice` is None while the best of an attack's choices stands in for it."""

    def __init__(self, rules: Rules, view: State, decision: Decision) -> None:
        self.rules, self.view, self.decision, self.unit = rules, view, decision, decision.unit
        self.controls = rules.controls(view, decision)
        self.notch = self.controls.lever.current if self.controls.lever else 0
        self.choice: int | None = None
        self.picked: int | None = None
        self.hovered: int | None = None
        self.previews = Previews(rules, view, self.unit)
        self._turn: float = 0
        self._proposed: tuple[int, float] | None = None
        self._points: dict[Order, Point] = {}
        self._sharings: dict[Allocation, Sharing] = {}
        self._previewed: tuple[object, Gradual[Preview]] | None = None
        self._targeted: tuple[object, int | None] = None, None
        self._usable = [action.key for action in self.controls.actions if self._is_usable(action)]
        openers = (action for action in self.controls.actions if self.can_use(action) and not action.menu)
        self.action = self.opener = next(openers, self.controls.actions[0])
        self.choice = 0 if self.action.diagram else None
        self._start_clear()

    # What is selected

    @property
    def stance(self) -> object:
        """All that has been set. Whatever is worked out from the planner holds while this is the same."""
        shares = [(*sharing.counts, sharing.row) for sharing in self._sharings.values()]
        aim = self.hovered, self.picked, *self._points.items()
        return self, self.controls, self.action, self.choice, self.notch, self._turn, aim, shares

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
        return self._turn_for(self.chosen) if self.chosen else 0

    @property
    def here(self) -> Pose:
        return pose_of(self.view.world, self.unit)

    @property
    def point(self) -> Point | None:
        return self._point_for(self.chosen) if self.chosen and self.pick is Pick.POINT else None

    @property
    def disc(self) -> Circle | None:
        """Where the point may be."""
        chosen = self.chosen
        return Circle(chosen.centre or self.here.point, chosen.radius) if chosen and self.pick is Pick.POINT else None

    @property
    def swings(self) -> bool:
        """Whether the lever turns the bow of a ghost that is placed by a point."""
        return bool(self.disc and self.controls.lever and self.controls.lever.swings)

    @property
    def sharing(self) -> Sharing | None:
        return self._sharing_for(self.chosen.allocation) if self.chosen and self.chosen.allocation else None

    @property
    def path(self) -> Path | None:
        return self.reach[self.notch]._replace(turn=self.turn) if self.pick is Pick.PATH else None

    def can_use(self, action: Action) -> bool:
        return action.key in self._usable

    def attacks_by(self, action: Action) -> Preview | None:
        """If it were taken now, at the speed on the lever. They may be awaited."""
        if action.refusal or not action.choices or action.choices[0].pick is not Pick.TARGET:
            return None
        return self._attacks_under_way(action.choices, self.notch).best

    def odds_of(self, choice: Choice) -> Prospect | None:
        """What choosing it would come to, with everything else as it is."""
        if choice.pick is Pick.TARGET:
            return None if self.target is None else self._attacks((choice,), self.notch).targets.get(self.target)
        if choice.pick is Pick.POINT and not choice.centre and choice.order not in self._points:
            return None
        return self.previews.odds(self.order_at(choice, self.notch, self._turn_for(choice)))

    # What it would do

    @property
    def preview(self) -> Preview:
        """As much of it as the frame has time for."""
        return self._gradual_preview().best

    @property
    def whole_preview(self) -> Preview:
        return self._gradual_preview().whole

    @property
    def target(self) -> int | None:
        """Whose odds are shown: under the pointer, else picked, else the unit that would suffer most.

        While shots are awaited, it stays who it was.
        """
        preview, targets = self.preview, self.preview.targets

        def merit(one: int) -> tuple[bool, bool, bool, bool, bool, float, float]:
            forecast, is_unit = targets[one].forecast, self.view.world.has(one, Unit)
            harm, gap = forecast.mean_effect(one) if forecast else 0, distance(preview.pose, preview.place_of(one))
            stays = bool(preview.awaited) and one == self.previews.foremost
            return one == self.hovered, one == self.picked, bool(forecast), stays, is_unit, harm, -gap

        if self._targeted[0] != (facts := (preview, self.hovered, self.picked)):
            self._targeted = facts, max(targets, key=merit, default=None)
            self.previews.foremost = self._targeted[1] or self.previews.foremost
        return self._targeted[1]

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
        if choice.allocation:
            return order.having(**self._sharing_for(choice.allocation).options)
        if choice.pick is Pick.POINT and self._point_for(choice) != choice.centre:
            order = order.having(point_word(self._point_for(choice), self.view.setup.scale))
        if (choice.reach or choice.centre) and self.controls.lever:
            position = self.controls.lever.notches[notch]
            order = order.having(**{position.key: position.value})
        return order.having(turn=f"{turn:g}") if turn and choice.pick is Pick.PATH else order

    # Changing it

    def select(self, action: Action) -> None:
        if action is self.action and action.menu and self.choice is not None:
            return
        self.action, self.choice = action, 0 if action.diagram else None
        if action.menu:
            allowed = (not (odds and odds.refusal) for odds in map(self.odds_of, action.choices))
            self.choice = next(compress(count(), allowed), None)
        if self.pick is Pick.TARGET and self.reach:
            found = self._notch_with_target(action)
            self.notch = self.notch if found is None else found
        self._mend_course()

    def take_up(self, offer: Order) -> None:
        """Switch to the attack that a refusal offered, so that its odds are seen before it is made."""
        for action in self.controls.actions:
            if any(choice.order.verb == offer.verb for choice in action.choices):
                self.action, self.choice, self.picked = action, None, target_named(self.view.world, offer.args[-1])

    def adopt(self, order: Order) -> bool:
        """Set everything as if the player had put this order together. False if the controls cannot express it."""
        wanted, found = self.previews.odds(order).plan, button_for(self.controls, order)
        if not (wanted and found):
            return False
        (self.action, choice), self.hovered = found, None
        self.choice = self.action.choices.index(choice)
        self._set_lever(order)
        if choice.pick is Pick.PATH:
            self._turn, self._proposed = float(order.option("turn") or 0), None
        elif choice.pick is Pick.TARGET:
            self.picked = wanted.target
        elif choice.pick is Pick.POINT:
            self._points.pop(choice.order, None)
            for word in order.args[len(choice.order.args) :]:
                self._points[choice.order] = Point(*(float(half) / self.view.setup.scale for half in word.split(",")))
        elif sharing := self.sharing:
            sharing.counts = [int(order.option(one.key) or one.given) for one in sharing.allocation.shares]
        ready = self.ready
        return bool(ready and (ready.order == order or _comes_to(ready.plan) == _comes_to(wanted)))

    def _set_lever(self, order: Order) -> None:
        """A bow may swing by any angle, so one between two notches gets a notch of its own."""
        if not (lever := self.controls.lever):
            return
        given = (index for index, notch in enumerate(lever.notches) if order.option(notch.key) == notch.value)
        self.notch = next(given, lever.current)
        if lever.swings and (angle := order.option(lever.notches[0].key)) and angle != lever.notches[self.notch].value:
            self.notch = sum(float(notch.value) < float(angle) for notch in lever.notches)
            notches, outer = list(lever.notches), lever.notches[-1 if float(angle) > 0 else 0]
            notches.insert(self.notch, outer._replace(value=angle, label=f"{float(angle):+g}°"))
            lever = replace(lever, notches=tuple(notches), current=notches.index(lever.notches[lever.current]))
            self.controls = replace(self.controls, lever=lever)

    def choose(self, choice: int) -> None:
        target, self.choice = self.target, choice
        if self.chosen and self.pick is Pick.POINT and target is not None and self.chosen.order not in self._points:
            self.place(pose_of(self.view.world, target).point)
        self._mend_course()

    def place(self, point: Point) -> None:
        """Or as near to it as the choice reaches."""
        if self.chosen and (disc := self.disc):
            gap = min(distance(disc.at, point), disc.radius - _INSIDE)
            self._points[self.chosen.order] = disc.at.towards(heading_to(disc.at, point), gap) if gap > 0 else disc.at

    def face(self, point: Point | Pose) -> None:
        """Swing the ghost's bow as near to a point as it goes."""
        if self.swings and self.point and (lever := self.controls.lever):
            self.notch = nearest_swing(lever, heading_to(self.point, point) - self.here.heading)

    def nudge(self, east: int, south: int) -> None:
        if self.chosen and (point := self.point):
            step = max(1, self.chosen.radius / _NUDGES)
            self.place(Point(point.x + east * step, point.y + south * step))

    def shift(self, notches: int, *, finely: bool = False) -> None:
        """Unless `finely`, it steps over the risky notches that lie among safe ones."""
        if (lever := self.controls.lever) and notches:
            stops = range(len(lever.notches)) if finely else plain_notches(lever)
            ahead = [notch for notch in stops if (notch - self.notch) * notches > 0][:: 1 if notches > 0 else -1]
            self.notch = [self.notch, *ahead][: abs(notches) + 1][-1]

    def steer(self, degrees: int) -> None:
        """Past the turns that are too gentle, in one step."""
        self._turn = round(self.turn) + degrees
        if degrees and self.chosen and abs(self._turn) < self.chosen.least_turn:
            self._turn = round(math.copysign(self.chosen.least_turn, degrees))

    def next_target(self) -> None:
        """The quarry in turn, and then whatever scenery can be attacked."""
        now, targets = self.target, [one for one in self.preview.targets if one not in self.previews.scenery]
        if self.pick is Pick.TARGET:
            orders = self._attack_orders(self.action.choices, self.notch)
            targets += [
                one for one in self.previews.scenery if one in self.previews.of_attacks(orders, one).whole.open_targets
            ]
        if targets:
            self.picked, self.hovered = targets[(targets.index(now) + 1) % len(targets) if now in targets else 0], None

    def drag(self, to: Point, held: int, slack: float) -> None:
        """Bring the path's end nearest to a point. The notch `held` is kept while within `slack` metres of it."""
        self.notch, self._turn = dragged(self.reach, self.draggable_notches(), to, held, slack)

    def draggable_notches(self) -> list[int]:
        return plain_notches(self.controls.lever) if self.controls.lever else [0]

    def _turn_for(self, choice: Choice) -> float:
        turn = math.copysign(max(abs(self._turn), choice.least_turn), self._turn)
        return within(turn, choice.reach[self.notch].turn) if choice.reach else 0

    def _point_for(self, choice: Choice) -> Point:
        return self._points.get(choice.order, choice.centre or self.here.point)

    def _sharing_for(self, allocation: Allocation) -> Sharing:
        return self._sharings.setdefault(allocation, Sharing(allocation))

    def _mend_course(self) -> None:
        """Each choice has its own speeds and turns. A course that the player has set is kept unless it is refused."""
        if self.pick is Pick.PATH and self.chosen:
            if self._proposed == (self.notch, self._turn):
                self.notch, self._turn = self.controls.lever.current if self.controls.lever else 0, 0
                self._start_clear()
            elif (odds := self.odds_of(self.chosen)) and odds.refusal:
                self._start_clear()

    def _start_clear(self) -> None:
        """Hold the course if that is clear, and otherwise propose the nearest that is."""
        if self.pick is not Pick.PATH or not self.chosen:
            return
        notches = sorted({self.notch, *self.draggable_notches()}, key=lambda notch: abs(notch - self.notch))
        courses = {
            self.order_at(self.chosen, notch, turn): (notch, turn)
            for notch in notches
            for turn in sorted(range(-180, 181, _SEARCH_STEP), key=abs)
            if self.chosen.least_turn <= abs(turn) <= self.reach[notch].turn
        }
        plans = legal(self.rules, self.view, self.decision, courses)
        clear = (courses[order] for order, plan in plans if not (plan.collides or plan.leaves_map))
        self.notch, self._turn = self._proposed = next(clear, (self.notch, self._turn))

    def _is_usable(self, action: Action) -> bool:
        if action.refusal or not action.choices:
            return False
        return action.choices[0].pick is not Pick.TARGET or self._notch_with_target(action) is not None

    def _notch_with_target(self, action: Action) -> int | None:
        notches = sorted(range(len(action.choices[0].reach)), key=lambda notch: abs(notch - self.notch)) or [0]
        return next((notch for notch in notches if self._attacks(action.choices, notch).open_targets), None)

    def _gradual_preview(self) -> Gradual[Preview]:
        stance = self.stance
        if not self._previewed or self._previewed[0] != stance:
            self._previewed = stance, self._begin_preview()
        return self._previewed[1]

    def _begin_preview(self) -> Gradual[Preview]:
        if self.pick is Pick.TARGET:
            choices = self.action.choices if self.choice is None else (self.action.choices[self.choice],)
            return Gradual(iter([self._attacks(choices, self.notch)]))
        if not self.chosen:
            return Gradual(iter([Preview(self.unit, self.view)]))
        return self.previews.of_order(self.order_at(self.chosen, self.notch, self.turn))

    def _attacks(self, choices: tuple[Choice, ...], notch: int) -> Preview:
        return self._attacks_under_way(choices, notch).whole

    def _attacks_under_way(self, choices: tuple[Choice, ...], notch: int) -> Gradual[Preview]:
        also = next((one for one in (self.hovered, self.picked) if one in self.previews.scenery), None)
        return self.previews.of_attacks(self._attack_orders(choices, notch), also)

    def _attack_orders(self, choices: tuple[Choice, ...], notch: int) -> tuple[Order, ...]:
        return tuple(self.order_at(choice, notch) for choice in choices if choice.pick is Pick.TARGET)


def _comes_to(plan: Plan | None) -> object:
    """Two wordings of an order are the same if they come to this. A sealed order has no steps."""
    return plan and (plan.steps, plan.paths, plan.target)
