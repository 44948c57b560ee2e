"""A side setting its units down before the first round."""

from pygame import Event, FRect, Vector2

from game.text import tr
from game.turns.deploying import deployment, ready, zone_for
from game.ui.app import App
from game.ui.kit.keys import ENTER, cap
from game.ui.kit.lettering import CHIP, NOTE
from game.ui.kit.pen import Pen
from game.ui.kit.widgets import MARGIN, button, panel
from game.ui.kit.words import worded
from game.ui.palette import SECONDARY
from game.ui.play.handling import Handling
from game.ui.play.sitting import Sitting
from game.ui.play.tableau import Tableau
from game.ui.scene.pieces import livery_of
from game.world.geometry import Pose
from game.world.units import is_fighting, side_of


class Deployment:
    """It does nothing unless the sitting is `deploying`."""

    def __init__(self, app: App, sitting: Sitting, tableau: Tableau) -> None:
        self._app, self._sitting, self._camera = app, sitting, tableau.camera
        self._handling = Handling(tableau, self._is_own, self._set_down)
        self._framed = ""

    def takes(self, event: Event, point: Vector2 | None) -> bool:
        return bool(self._sitting.deploying) and self._handling.takes(event, point)

    def draw(self, pen: Pen, bar: FRect) -> None:
        if not (decision := self._sitting.deploying):
            return
        view = self._sitting.view
        zone = zone_for(view.world, decision.side)
        if self._framed != decision.side:
            self._framed = decision.side
            others = [piece.pose for piece in self._sitting.playback.pieces().values() if not piece.shape]
            self._camera.frame(zone.shape.points, others)
        self._handling.draw(pen)
        inner = panel(pen, bar, livery_of(view, decision.side).colour).inflate(-2 * MARGIN, -2 * MARGIN)
        heading = tr("{player}: deploy in {zone}", player=self._sitting.player(decision.side), zone=worded(zone.name))
        pen.text(heading, (inner.x, inner.y + 12), CHIP, width=inner.width - 170)
        hint = tr(
            "Drag a unit, or its handle to turn it. Or use {next}, the arrows, {left} and {right}.",
            next=cap("tab"),
            left=cap("q"),
            right=cap("e"),
        )
        pen.text(hint, (inner.x, inner.y + 37), NOTE, SECONDARY, width=inner.width - 170)
        face = FRect(inner.right - 160, inner.y, 160, inner.height)
        button(
            pen,
            "ready",
            face,
            tr("Ready"),
            lambda: self._sitting.give(ready(decision)),
            keys=ENTER,
            lit=True,
            style=CHIP,
        )

    def _is_own(self, unit: int) -> bool:
        world = self._sitting.view.world
        return side_of(world, unit) == self._sitting.viewer and is_fighting(world, unit)

    def _set_down(self, unit: int, pose: Pose) -> None:
        with self._app.reporting():
            self._sitting.give(deployment(self._sitting.view.world, unit, pose))
            self._sitting.playback.skip()
            self._sitting.advance(0)
