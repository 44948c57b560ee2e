"""A match as someone sees it, with no say in it."""

from collections.abc import Iterable

from game.battle.match import Match
from game.settings import settings
from game.turns.draft import Beat
from game.turns.events import Kind
from game.turns.state import GM, State
from game.ui.kit.words import worded
from game.ui.scene.planner import Planner
from game.ui.scene.playback import Playback
from game.world.units import Unit


class Showing:
    """`viewer` is the side whose view is on the screen, or None for what all may know. A GM sees everything."""

    planner: Planner | None = None

    def __init__(self, match: Match, viewer: str | None, *, sees_all: bool = False) -> None:
        self.match, self.viewer, self.sees_all = match, viewer, sees_all
        self.waited = 0.0
        self.playback = Playback(match.rules, match.state, match.beats(), self.eye)

    @property
    def eye(self) -> str | None:
        return GM if self.sees_all else self.viewer

    @property
    def view(self) -> State:
        return self.playback.view

    @property
    def acting(self) -> int | None:
        """None while it is a unit that the viewer cannot see."""
        if self.planner:
            return self.planner.unit
        last = next((event for event, _ in reversed(self.playback.told) if event.kind is Kind.ACTIVATION), None)
        unit = last.unit if last and not last.together else None
        return unit if unit is not None and self.view.world.has(unit, Unit) and not self.over else None

    @property
    def over(self) -> bool:
        return self.view.turn.result is not None and not self.playback.busy

    @property
    def solo(self) -> bool:
        return len(self.match.humans) == 1 and not self.sees_all

    @property
    def thinker(self) -> str | None:
        return None

    def player(self, side: str) -> str:
        return self.match.seats[side].name or worded(side)

    def watch_as(self, viewer: str | None) -> None:
        self.viewer = viewer
        self.playback.watch_as(self.eye)

    def play(self, seconds: float) -> None:
        """At the player's pace. Even with animations skipped, a table stays up to be read."""
        if not (pace := settings().pace) and not self.playback.charted:
            self.playback.skip()
        self.playback.advance(seconds * max(1, pace))

    def show(self, beats: Iterable[Beat], after: State) -> None:
        self.playback.add(beats, after)

    def jump(self, chapters: int | None = None) -> None:
        """To the end of so many chapters, or of the match as it stands, with nothing to be shown on the way."""
        story = self.match.story[:chapters]
        told = (beat for chapter in story for beat in chapter.beats)
        self.playback = Playback(self.match.rules, story[-1].after, told, self.eye)
