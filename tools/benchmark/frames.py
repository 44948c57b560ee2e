"""How long the battle screen takes over a frame, with 40 units in view and a hand on the mouse."""

import math
import time
from collections.abc import Callable, Iterable, Iterator
from statistics import mean, median

import pygame
from pygame import Event, Vector2

from game.battle.match import Match, Seat
from game.content.scenario import Scenario
from game.turns.queries import legal
from game.ui.allowance import allowance
from game.ui.kit.pen import scale_for
from game.ui.play.focus import fighters
from game.world.geometry import distance
from game.world.units import enemies_of, pose_of
from tools.benchmark.bare import BareFrame
from tools.benchmark.fields import field
from tools.benchmark.figures import Figure, percentile
from tools.photographer import press, unseen_window
from tools.staged import taken_over

SIZE, A_SIDE, ROUNDS = (1920, 1080), 20, 3
FRAMES, FRAME, PAUSES = 600, 1 / 60, 20
LONGEST, TIMES_BARE = 16, 3  # milliseconds, and bare frames
SWAY = Vector2(170, 70)  # layout units each way, in which nobody leaves the screen

Clock = Callable[[], float]
# The events of each frame.
Gesture = Iterable[list[Event]]


def figures(clock: Clock = time.perf_counter) -> Iterator[Figure]:
    scene = Scene(clock)
    for name, gesture in (("panning", scene.pan), ("dragging a move", scene.drag)):
        frames, bare = scene.time(gesture)
        worst = percentile(frames, 99)
        yield Figure(f"frame while {name}, median", median(frames), "ms")
        yield Figure(f"frame while {name}, 99th percentile", worst, "ms", LONGEST)
        yield Figure("bare frame in the same run, 99th percentile", percentile(bare, 99), "ms")
        yield Figure(f"frame while {name}, in bare frames", worst / percentile(bare, 99), "times", TIMES_BARE)
        yield Figure(f"frame while {name}, longest", max(frames), "ms")
    fresh = Scene(clock)
    yield Figure("frames of a first drag that have the odds on all 20 enemies", fresh.share_with_all_odds(), "%")
    fresh = Scene(clock)
    waits = [max(1000 * FRAME, frame) for frame in fresh.time(fresh.pause)[0][1:-1]]
    yield Figure(
        "from a dragged move's halt to the fire that it invites, and its finest arcs", sum(waits) / PAUSES, "ms"
    )
    walled = Scene(clock, segments=1000)
    for name, where, gesture in (
        ("zooming", scene, scene.zoom),
        ("orders are shown", scene, scene.watch),
        ("panning among 1,000 wall segments", walled, walled.pan),
        ("dragging a move among 1,000 wall segments", walled, walled.drag),
    ):
        frames, _ = where.time(gesture)
        yield Figure(f"frame while {name}, median", median(frames), "ms")
        yield Figure(f"frame while {name}, 99th percentile", percentile(frames, 99), "ms")


class Scene:
    """Twenty against twenty, once the lines have closed: there are tracks, a log, and shots to be had."""

    def __init__(self, clock: Clock, segments: int = 0) -> None:
        unseen_window(SIZE)
        self.app, self.screen = taken_over(_in_the_thick(field(A_SIDE, segments)), lambda state, unit: True)
        self.app.brisk = True
        self._clock, self._bare = clock, BareFrame(SIZE)

    def time(self, gesture: Callable[[], Gesture]) -> tuple[list[float], list[float]]:
        """In milliseconds, each frame from the press to the release, and a bare frame after each."""
        self._rest()
        press(self.app, pygame.K_HOME)
        self._rest()
        assert all(
            self.screen.camera.stage.collidepoint(self.screen.camera.lens.on_screen(one))
            for one in fighters(self.screen.sitting)
        )
        frames, bare = [], []
        for events in gesture():
            for event in events:
                pygame.event.post(event)
            frames.append(self._timed(lambda: self.app.frame(FRAME)))
            bare.append(self._timed(self._bare.draw))
        return frames, bare

    def share_with_all_odds(self) -> float:
        """Of a drag's frames, in percent."""
        planner, whole = self.screen.sitting.planner, []
        assert planner

        def watched() -> Gesture:
            for events in self.drag():
                yield events
                with allowance.of(0):
                    allowance.charge(lambda: time.sleep(0))  # so that looking works out nothing more
                    whole.append(planner.preview.spared.issuperset(planner.preview.awaited))

        self.time(watched)
        return 100 * mean(whole)

    def pan(self) -> Gesture:
        middle = Vector2(self.screen.camera.stage.center)
        return _dragged([middle + _swaying(frame).elementwise() * SWAY for frame in range(FRAMES)], pygame.BUTTON_RIGHT)

    def drag(self) -> Gesture:
        return _dragged(self._ends(), pygame.BUTTON_LEFT)

    def pause(self) -> Gesture:
        """The ghost is taken to new places, and held at each until nothing is left to work out."""
        grip, *moves, release = _dragged(self._ends()[:: FRAMES // (PAUSES + 1)][: PAUSES + 1], pygame.BUTTON_LEFT)
        yield grip
        for move in moves:
            yield move
            while allowance.owing:
                yield []
        yield release

    def _ends(self) -> list[Vector2]:
        """Of moves to and fro over the fan. Where the way is barred there are no odds, so those are left out."""
        planner, lens = self.screen.sitting.planner, self.screen.camera.lens
        assert planner
        assert planner.chosen
        notches = [notch for notch in planner.draggable_notches() if planner.reach[notch].length > 0]
        ends = []
        for across, along in map(_swaying, range(20 * FRAMES)):
            notch = notches[round((len(notches) - 1) * (0.6 + 0.4 * along))]
            order = planner.order_at(planner.chosen, notch, round(planner.reach[notch].turn * across))
            plans = (plan for _, plan in legal(planner.rules, planner.view, planner.decision, [order]))
            ends += [lens.on_screen(plan.paths[-1].end) for plan in plans if not (plan.collides or plan.leaves_map)]
            if len(ends) == FRAMES:
                break
        return ends

    def zoom(self) -> Gesture:
        """Ten notches of the wheel in, and ten out, a notch every third frame."""
        yield [_pointer(pygame.MOUSEMOTION, Vector2(self.screen.camera.stage.center))]
        for notch in range(FRAMES // 6):
            turn = 1 if notch % 20 < 10 else -1
            yield from ([Event(pygame.MOUSEWHEEL, x=0, y=turn, precise_x=0, precise_y=turn)], [], [])

    def watch(self) -> Gesture:
        """The computer takes the side back. It thinks between the frames, as its own process would."""
        sitting, match = self.screen.sitting, self.screen.match
        sitting.hold(held=True)
        for _ in range(FRAMES):
            if not sitting.playback.busy and (decision := match.decision):
                sitting.give(match.puzzle(decision)._replace(level="rookie").solve())
            yield []

    def _rest(self) -> None:
        """A second passes, as it does before a player's hand moves."""
        for _ in range(round(1 / FRAME)):
            self.app.frame(FRAME)

    def _timed(self, work: Callable[[], object]) -> float:
        start = self._clock()
        work()
        return (self._clock() - start) * 1000


def _in_the_thick(scenario: Scenario) -> Match:
    """At the start of the dearest turn of its first rounds."""
    match = Match(scenario.opening, dict.fromkeys(scenario.controls, Seat("rookie")), seed=1)
    turns: dict[tuple[int, int], tuple[float, int]] = {}
    while (decision := match.decision) and (round_ := match.state.turn.round) <= ROUNDS:
        turns.setdefault((round_, decision.unit), (_cover_of(match, decision.unit), len(match.story)))
        match.play(match.computer_order(decision))
    del match.story[max(turns.values())[1] :]
    return match


def _cover_of(match: Match, unit: int) -> float:
    """How many enemies are in its range, by how wide its arcs are. Nothing, once the enemy has lost a unit."""
    world = match.state.world
    gaps = [distance(pose_of(world, unit), pose_of(world, enemy)) for enemy in enemies_of(world, unit)]
    arcs = match.rules.arcs(match.state, unit)
    return (len(gaps) == A_SIDE) * sum(arc.width for arc in arcs for gap in gaps if gap <= arc.bands[-1][1])


def _swaying(frame: int) -> Vector2:
    """From -1 to 1 each way, about once a second."""
    return Vector2(math.sin(frame / 11), math.sin(frame / 17))


def _dragged(points: list[Vector2], button: int) -> Gesture:
    yield [_pointer(pygame.MOUSEMOTION, points[0]), _pointer(pygame.MOUSEBUTTONDOWN, points[0], button=button)]
    yield from ([_pointer(pygame.MOUSEMOTION, point)] for point in points[1:])
    yield [_pointer(pygame.MOUSEBUTTONUP, points[-1], button=button)]


def _pointer(kind: int, at: Vector2, button: int = 0) -> Event:
    return Event(kind, pos=tuple(round(side) for side in at * scale_for(SIZE)), button=button)
