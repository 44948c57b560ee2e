"""What a press of a button or a click on an enemy does to the order being planned."""

from collections.abc import Callable
from functools import partial

from game.text import tr
from game.turns.orders import Order
from game.turns.panels import Action, Pick
from game.ui.kit.words import why_not
from game.ui.play.sitting import Sitting

AskFirst = Callable[[str, str, str, Callable[[], None]], object]


class Orders:
    """`ask_first` is given a heading, a warning, the answer that agrees, and what to do then."""

    def __init__(self, sitting: Sitting, say: Callable[[str], object], ask_first: AskFirst) -> None:
        self._sitting, self._say, self._ask_first = sitting, say, ask_first

    def take(self, action: Action) -> None:
        """An action with nothing to pick and nothing to roll is carried out at once."""
        if not (planner := self._sitting.planner):
            return
        if action.refusal:
            self._say(why_not(action.refusal))
            return
        planner.select(action)
        forecast = planner.ready.forecast if planner.ready else None
        if action.is_plain and forecast and not forecast.checks:
            self.confirm()

    def click_unit(self, unit: int) -> None:
        planner = self._sitting.planner
        if planner and planner.pick is Pick.TARGET:
            planner.hovered = unit
        if planner and unit in planner.preview.targets:
            planner.picked = planner.hovered = unit
            if planner.pick is Pick.TARGET:
                self.confirm()
            elif planner.swings:
                planner.face(planner.preview.place_of(unit))
            else:
                self._say(tr("These are the odds after the move. Drive first, or pick Fire to shoot from here."))

    def adopt(self, order: Order, title: str) -> None:
        """Into the planner, to be confirmed there; or else it is given as it is, once the player agrees."""
        if (planner := self._sitting.planner) and not planner.adopt(order):
            text = tr("This order cannot be set on the action bar. Give it as it is?")
            self._ask_first(title, text, tr("Give the order"), partial(self._sitting.give, order))

    def answer(self, choice: int) -> None:
        if planner := self._sitting.planner:
            planner.choose(choice)
            self.confirm()

    def confirm(self) -> None:
        planner = self._sitting.planner
        if not planner or not (ready := planner.ready):
            return
        give = partial(self._sitting.give, ready.order)
        if ready.refusal and ready.refusal.offer:
            planner.take_up(ready.refusal.offer)
        elif ready.refusal:
            self._say(why_not(ready.refusal))
        elif ready.plan and ready.plan.leaves_map:
            warning = tr("A unit that ends its move off the map has fled, and does not come back.")
            self._ask_first(tr("Leave the map?"), warning, tr("Leave the map"), give)
        elif planner.pick is Pick.TARGET and planner.target in planner.previews.wards:
            self._ask_first(tr("Attack it?"), tr("Its loss would count against your side."), tr("Attack"), give)
        else:
            give()
