"""Taking the GM's seat in a battle, leaving it, and the players' screen."""

from collections.abc import Callable
from dataclasses import replace

from game.battle.gm import desk
from game.text import msg, tr
from game.ui.app import App
from game.ui.board.camera import Camera
from game.ui.dialogs import Option
from game.ui.gm.desk import DeskScreen
from game.ui.gm.gallery import close_gallery, open_gallery
from game.ui.gm.prompt import RollPrompt
from game.ui.play.sitting import Sitting


class GmSeat:
    """`close` takes the battle's menu down."""

    def __init__(self, app: App, sitting: Sitting, camera: Camera, close: Callable[[], object]) -> None:
        self._app, self._sitting, self._match, self._camera, self._close = app, sitting, sitting.match, camera, close
        self.prompt = RollPrompt(app, sitting, self._after_cancelling)

    def options(self) -> tuple[Option, Option]:
        seated, shown = self._sitting.sees_all, self._sitting.gallery
        gallery = tr("Close the players’ screen") if shown else tr("Open the players’ screen")
        return (
            Option("gm", tr("Leave GM mode") if seated else tr("GM mode"), self._leave if seated else self.open_desk),
            Option("gallery", gallery, self._toggle_gallery),
        )

    def open_desk(self) -> None:
        self._close()
        self._match.custom = replace(self._match.custom, gm=True)
        if not self._sitting.sees_all:
            desk.note(self._match, desk.aside(msg("takes a seat, and sees everything")))
        self._sitting.catch_up()
        self._app.open(DeskScreen(self._app, self._sitting, self._camera))

    def _leave(self) -> None:
        self._close()
        self._match.custom = replace(self._match.custom, gm=False)
        self._sitting.catch_up()

    def _after_cancelling(self) -> None:
        """The computer would only give the same order again."""
        if not (self._sitting.planner or self._sitting.deploying):
            self.open_desk()

    def _toggle_gallery(self) -> None:
        self._close()
        if self._sitting.gallery:
            close_gallery(self._app, self._sitting)
        else:
            humans = self._match.humans
            open_gallery(self._app, self._sitting, humans[0] if len(humans) == 1 else None)
