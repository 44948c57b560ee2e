"""Processes that play battles. They leave Ctrl-C to their parent, and never outlive it."""

import multiprocessing
import os
import signal
import threading
from collections.abc import Iterator
from concurrent.futures import Executor, ProcessPoolExecutor
from contextlib import contextmanager
from multiprocessing.connection import Connection, wait

from game.collector import collect_seldom

MOST_WORKERS = 60  # Windows cannot wait on many more
_NOTICE = 0.3  # seconds


def cores() -> int:
    return min(os.cpu_count() or 1, MOST_WORKERS)


@contextmanager
def crew_of(workers: int) -> Iterator[Executor | None]:
    """None for one worker, which this process can be. On the way out, battles in hand are not waited for."""
    if workers < 2:
        yield None
        return
    dismissal, dismiss = multiprocessing.Pipe(duplex=False)
    executor = ProcessPoolExecutor(workers, initializer=enlist, initargs=(dismissal,))
    with dismissal, dismiss:
        try:
            with _ctrl_c_held():
                for _ in range(workers):
                    executor.submit(int)  # a worker is started only for a task
            yield executor
        finally:
            # In this order, since an executor that loses a worker first trips over the tasks that were cancelled.
            (notice := threading.Timer(_NOTICE, dismiss.send, [None])).start()
            try:
                executor.shutdown(cancel_futures=True)
            finally:
                notice.cancel()
                notice.join()


def enlist(*dismissal: Connection) -> None:
    """A worker's first deed. It ends when its parent does, even by a kill, or when `dismissal` has word."""
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    collect_seldom()
    parent = multiprocessing.parent_process()
    assert parent

    def keep_watch() -> None:
        wait([parent.sentinel, *dismissal])
        os._exit(0)

    threading.Thread(target=keep_watch, daemon=True).start()


@contextmanager
def _ctrl_c_held() -> Iterator[None]:
    """Until the end. A process that is started meanwhile never gets it, not even before it can `enlist`."""
    if not hasattr(signal, "pthread_sigmask"):
        yield
        return
    before = signal.pthread_sigmask(signal.SIG_BLOCK, {signal.SIGINT})
    try:
        yield
    finally:
        signal.pthread_sigmask(signal.SIG_SETMASK, before)
