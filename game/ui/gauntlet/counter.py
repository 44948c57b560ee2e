"""Buttons for the depot's deeds. Each tries its deed first, and so knows whether it can be done and why not."""

from collections.abc import Callable
from functools import partial

from pygame import FRect

from game.career.gauntlet.run import Run
from game.career.gauntlet.storage import Gauntlet
from game.turns.orders import IllegalOrder
from game.ui.app import App
from game.ui.kit.lettering import LABEL, Style
from game.ui.kit.pen import Pen
from game.ui.kit.widgets import button
from game.ui.kit.words import why_not

Deed = Callable[[Run], Run]


class Counter:
    def __init__(self, app: App, gauntlet: Gauntlet) -> None:
        self.app, self._gauntlet = app, gauntlet

    @property
    def run(self) -> Run:
        assert self._gauntlet.run
        return self._gauntlet.run

    def refusal(self, deed: Deed) -> str:
        try:
            deed(self.run)
        except IllegalOrder as refusal:
            return why_not(refusal)
        return ""

    def do(self, deed: Deed) -> None:
        with self.app.reporting():
            self._gauntlet.put(deed(self.run))

    def attempt(self, deed: Deed) -> None:
        """Do it, or say why not."""
        self.app.refuse(refusal) if (refusal := self.refusal(deed)) else self.do(deed)

    def button(
        self,
        pen: Pen,
        name: str,
        area: FRect,
        label: str,
        deed: Deed,
        *,
        tip: str = "",
        act: Callable[[], object] | None = None,
        keys: tuple[int, ...] = (),
        lit: bool = False,
        style: Style = LABEL,
    ) -> None:
        """`act` is for a deed that takes more than doing it, such as asking first."""
        if refusal := self.refusal(deed):
            button(
                pen,
                name,
                area,
                label,
                partial(self.app.refuse, refusal),
                keys=keys,
                dim=True,
                tip=refusal,
                style=style,
            )
        else:
            button(pen, name, area, label, act or partial(self.do, deed), keys=keys, lit=lit, tip=tip, style=style)
