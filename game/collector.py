"""When Python looks for garbage. Left to itself, it would spend a tenth of a battle or a short command on that."""

import atexit
import gc
import sys
from collections.abc import Iterator
from contextlib import contextmanager

YOUNG_OBJECTS = 10_000  # between sweeps; few enough that one does not cost the window a frame
_FULL, _NEVER = gc.get_threshold()[2], 2**30


def collect_seldom() -> None:
    """For a process of the game's own. It is not for a library to ask this of its caller's."""
    gc.set_threshold(YOUNG_OBJECTS)
    atexit.register(gc.freeze)


def put_off_sweeping(*, busy: bool) -> None:
    """A full sweep takes several frames, which a hand on the mouse would feel. The young objects are still swept."""
    gc.set_threshold(*gc.get_threshold()[:2], _NEVER if busy else _FULL)


@contextmanager
def uncollected() -> Iterator[None]:
    """For work that makes many objects and no cycles."""
    was_on = gc.isenabled()
    gc.disable()
    try:
        yield
    finally:
        if was_on:
            gc.enable()


@contextmanager
def loading() -> Iterator[None]:
    """For imports in a process of the game's own. All that they leave is kept, and never looked through again."""
    with uncollected():
        yield
        gc.freeze()


def give_memory_back() -> None:
    """After a spell of large scratch arrays. glibc would keep their room, and for the thread that used it alone."""
    if sys.platform == "linux":
        from ctypes import CDLL

        if trim := getattr(CDLL(None), "malloc_trim", None):
            trim(0)
