"""What a showing sounds like."""

from collections.abc import Mapping

from game.turns.events import Event, Flourish, Kind
from game.ui.play.showing import Showing
from game.ui.play.sitting import Sitting
from game.ui.scene.blows import is_burst, missed
from game.ui.scene.pieces import Piece
from game.ui.scene.playback import Cue, Phase, Playback
from game.ui.sound import Sound, play
from game.world.media import Medium

_MOVING = {Medium.GROUND: Sound.ENGINE, Medium.WATER: Sound.BOAT, Medium.AIR: Sound.JET, Medium.SPACE: Sound.THRUSTER}
_SKIDS = {Medium.GROUND: Sound.SKID, Medium.WATER: Sound.SPLASH}
_SCREECHES = (Flourish.HANDBRAKE, Flourish.BRAKE, Flourish.DRIFT, Flourish.SPIN)
# These are the first to go when the battle is hurried.
_BACKGROUND = frozenset((*_MOVING.values(), Sound.SAIL, Sound.DICE))
_HURRIED = 2.5  # times the usual speed
_REST = 0.25  # real seconds before a sound may be heard again
_MOST_A_FRAME = 3


class Soundtrack:
    """Everyone in the room hears it, so while the players have a window of their own it is theirs that sounds."""

    def __init__(self, showing: Showing) -> None:
        self._showing = showing
        self._now = 0.0
        self._heard: dict[Sound, float] = {}
        self._clock: tuple[Playback, float] = showing.playback, showing.playback.clock
        self._asked: object = None

    def follow(self, seconds: float) -> None:
        """`seconds` are real ones, whatever the speed of the showing."""
        showing, playback = self._showing, self._showing.playback
        (before, then), self._clock = self._clock, (playback, playback.clock)
        hurried = before is playback and playback.clock - then > _HURRIED * seconds
        self._now += seconds
        cues = playback.take_cues()
        if isinstance(showing, Sitting) and showing.gallery:
            cues = []
        pieces = {**playback.fallen, **playback.pieces()} if cues else {}
        sounds = [self._sound_of(cue, pieces) for cue in cues] + [self._call()]
        wanted = [sound for sound in dict.fromkeys(sounds) if sound and not (hurried and sound in _BACKGROUND)]
        for sound in wanted[-_MOST_A_FRAME:]:
            if self._now - self._heard.get(sound, -_REST) >= _REST:
                self._heard[sound] = self._now
                play(sound)

    def _call(self) -> Sound | None:
        """When the turn comes round to a person, and not again for each of their orders."""
        match, planner = self._showing.match, self._showing.planner
        if not planner:
            return None
        side = planner.decision.side
        before, self._asked = self._asked, (side, match.state.turn.round, sum(one.side != side for one in match.story))
        return Sound.YOUR_TURN if before != self._asked else None

    def _sound_of(self, cue: Cue, pieces: Mapping[int, Piece]) -> Sound | None:
        phase, event = cue
        view, seats = self._showing.view, self._showing.match.seats
        medium, actor = view.setup.medium, None if event.unit is None else pieces.get(event.unit)
        if phase is Phase.ENDS and (result := view.turn.result):
            people = {side for side, seat in seats.items() if seat.is_human} or set(seats)
            return Sound.VICTORY if people.intersection(result.winners) else Sound.DEFEAT
        if phase is Phase.ROLLS:
            return Sound.DICE
        if phase is Phase.FIRES:
            return _report_of(event, actor, medium)
        if phase is Phase.MOVES:
            return _motion_of(event, actor, medium)
        return _blow_of(event, actor, medium)


def _report_of(event: Event, shooter: Piece | None, medium: Medium) -> Sound:
    if event.kind is Kind.SHOT and medium is Medium.SPACE:
        return Sound.BEAM
    return Sound.GUNS if shooter and is_burst(event, shooter.figure) else Sound.CANNON


def _motion_of(event: Event, mover: Piece | None, medium: Medium) -> Sound | None:
    if not mover or mover.figure.on_foot or not any(path.length or path.turn or path.spin for path in event.paths):
        return None
    if medium in _SKIDS and (event.kind is Kind.SKID or event.flourish in _SCREECHES):
        return _SKIDS[medium]
    return Sound.SAIL if mover.token.rig else _MOVING[medium]


def _blow_of(event: Event, actor: Piece | None, medium: Medium) -> Sound | None:
    if missed(event):
        return Sound.SPLASH if medium is Medium.WATER else Sound.MISS
    return {
        Kind.SHOT: Sound.HIT,
        Kind.RAM: Sound.RAM,
        Kind.COLLISION: Sound.RAM,
        Kind.BLAST: Sound.EXPLOSION,
        Kind.SKID: None if event.paths else _SKIDS.get(medium),
        Kind.DESTROYED: None if actor and actor.figure.on_foot else Sound.EXPLOSION,
    }.get(event.kind)
