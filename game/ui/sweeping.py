"""When Python may look for garbage. A full sweep takes several frames, which a hand on the mouse would feel."""

import gc

_USUAL = gc.get_threshold()
_NEVER = 2**30


def put_off_sweeping(*, busy: bool) -> None:
    """The young objects are still swept, which is quick."""
    gc.set_threshold(*_USUAL[:2], _NEVER if busy else _USUAL[2])
