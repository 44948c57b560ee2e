"""When Python looks for garbage. Left to itself, it would spend a tenth of a battle or a short command on that."""

import atexit
import gc
import sys
from collections.abc import Iterator
from contextlib import contextmanager

# Thresholds: the young objects between two sweeps, and the sweeps before each older generation is swept too.
_SELDOM, _BRIEFLY = (10_000, *gc.get_threshold()[1:]), (1000, 2**30, 2**30)


def collect_seldom() -> None:
    """For a process of the game's own. It is not for a library to ask this of its caller's."""
    gc.set_threshold(*_SELDOM)
    atexit.register(gc.freeze)


def put_off_sweeping(*, busy: bool) -> None:
    """A sweep of older objects takes frames, which a hand on the mouse would feel. The young are swept in sips."""
    gc.set_threshold(*(_BRIEFLY if busy else _SELDOM))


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
