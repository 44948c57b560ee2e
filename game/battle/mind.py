"""Where the computer thinks: on the spot, or in a process of its own so that a window never waits for it."""

import multiprocessing
import signal
from collections import deque
from collections.abc import Callable
from contextlib import suppress
from dataclasses import replace
from multiprocessing.connection import Connection
from multiprocessing.process import BaseProcess
from typing import Any, Generic, NamedTuple, TypeVar

from game import faults
from game.battle.puzzle import Puzzle
from game.collector import collect_seldom, give_memory_back
from game.text import Message, tr
from game.world.world import World

Answer = TypeVar("Answer")


class LostThought(Exception):
    """The thinker raised an exception, or its process died. `str()` says which in one line."""


class _Fault(NamedTuple):
    """Not yet in words, as only the window knows the player's language."""

    gist: str
    report: Message

    def lost(self) -> LostThought:
        return LostThought(f"{self.gist}. {self.report}")


class Thought(Generic[Answer]):
    """An answer to come. Asking whether it is ready never blocks, and is what keeps its mind going."""

    def __init__(self, attend: Callable[[], None] = lambda: None) -> None:
        self.wanted = True
        self._attend = attend
        self._outcome: list[Answer | LostThought] = []

    def is_ready(self) -> bool:
        self._attend()
        return bool(self._outcome)

    def answer(self) -> Answer:
        """Once it is ready. Raises `LostThought`."""
        if isinstance(outcome := self._outcome[0], LostThought):
            raise outcome
        return outcome

    def drop(self) -> None:
        self.wanted = False

    def settle(self, outcome: Answer | LostThought) -> None:
        self._outcome = [outcome]


class Mind:
    """Every thought is ready at once."""

    def think(self, task: Callable[[Puzzle], Answer], puzzle: Puzzle) -> Thought[Answer]:
        thought: Thought[Answer] = Thought()
        thought.settle(task(puzzle))
        return thought


class BackgroundMind(Mind):
    """One thought at a time, in the order asked. Tasks and answers must pickle.

    A thread would share the interpreter's lock with the drawing, and could not be stopped on quitting.
    """

    def __init__(self) -> None:
        self._waiting: deque[tuple[Thought[Any], Callable[[Puzzle], object], Puzzle]] = deque()
        self._in_hand: Thought[Any] | None = None
        self._worker: tuple[BaseProcess, Connection] | None = None
        self._idle = False
        # Started now, so that it has loaded the game before it is needed.
        self._attend()

    def think(self, task: Callable[[Puzzle], Answer], puzzle: Puzzle) -> Thought[Answer]:
        thought: Thought[Answer] = Thought(self._attend)
        self._waiting.append((thought, task, puzzle))
        self._attend()
        return thought

    def close(self) -> None:
        if self._worker:
            process, line = self._worker
            process.kill()
            process.join()
            line.close()
        self._worker, self._in_hand, self._idle = None, None, False

    def _attend(self) -> None:
        self._waiting = deque(entry for entry in self._waiting if entry[0].wanted)
        try:
            self._worker = self._worker or _start()
            line = self._worker[1]
            if line.poll():
                outcome, self._idle = line.recv(), True
                if self._in_hand:
                    self._in_hand.settle(outcome.lost() if isinstance(outcome, _Fault) else outcome)
                self._in_hand = None
            # Only a worker that is listening is sent anything, or a large view would block the sender.
            if self._idle and self._waiting:
                self._in_hand, task, puzzle = self._waiting.popleft()
                self._idle = False
                line.send((task, puzzle))
        except (EOFError, OSError):
            # One that died while idle is just replaced. One that never started costs a thought, or it would hang.
            if not self._idle and (lost := self._in_hand or (self._waiting.popleft()[0] if self._waiting else None)):
                lost.settle(LostThought(tr("The process that it thinks in has stopped.")))
            self.close()


def _start() -> tuple[BaseProcess, Connection]:
    # Never forked: the window has threads, and a connection to the display.
    context = multiprocessing.get_context("spawn")
    near, far = context.Pipe()
    process = context.Process(target=_serve, args=(far,), daemon=True)
    process.start()
    far.close()
    return process, near


def _serve(line: Connection) -> None:
    """It first says that it is listening, and ends when the other end of the line does."""
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    collect_seldom()
    world = World()
    with suppress(EOFError, OSError):
        line.send(None)
        while True:
            task, puzzle = line.recv()
            world = _brought_up_to(world, puzzle.view.world)
            try:
                line.send(task(puzzle._replace(view=replace(puzzle.view, world=world.copy()))))
            except ConnectionError:
                return
            except Exception as error:
                line.send(_Fault(faults.gist(error), faults.report(error)))
            give_memory_back()


def _brought_up_to(last: World, sent: World) -> World:
    """A world arrives without its terrain index. Editing the last one keeps that for as long as it holds."""
    world = last.copy()
    for entity, kind, component in sent.changes_from(last):
        if component is None:
            world.drop(entity, kind)
        else:
            world.put(entity, component)
    return world
