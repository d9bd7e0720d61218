"""Playing on this computer's cores."""

import os
import signal
import sys
from collections.abc import Callable, Iterator
from concurrent.futures import BrokenExecutor, CancelledError, ProcessPoolExecutor
from functools import partial
from multiprocessing import connection, get_context
from threading import Event, Thread
from time import sleep
from typing import Any, TypeVar

from takujo.arena.batches import Batch, in_order, timed
from takujo.core.errors import N_, Problem, TakujoError

T = TypeVar("T")

_SECONDS_A_BATCH = 0.2
_SECONDS_TO_STOP = 1
_MOST_ON_WINDOWS = 61
"""`ProcessPoolExecutor` refuses more there."""

_stopped = Event()


class ProcessProblem(Problem):
    DIED = N_("A process died while playing: it was killed, ran out of memory or a bot crashed it.")


def each(play: Callable[[int], T], numbers: range, jobs: int) -> Iterator[T]:
    if sys.platform == "win32":
        jobs = min(jobs, _MOST_ON_WINDOWS)
    context = get_context("spawn")
    lifeline, held_end = context.Pipe(duplex=False)
    pool = ProcessPoolExecutor(jobs, context, _start_worker, (lifeline,))

    def submit(batch: range) -> Callable[[], Batch[T]]:
        return pool.submit(timed, partial(_unless_stopped, play), batch).result

    try:
        _start_all(pool, jobs)
        yield from in_order(submit, numbers, lambda: jobs, _SECONDS_A_BATCH)
    except BrokenExecutor:
        raise TakujoError(ProcessProblem.DIED) from None
    finally:
        held_end.close()
        pool.shutdown(cancel_futures=True)
        lifeline.close()


def _start_all(pool: ProcessPoolExecutor, jobs: int) -> None:
    """Workers inherit a held-back Ctrl-C, which covers them while they are still importing."""
    if sys.platform == "win32":
        return
    before = signal.pthread_sigmask(signal.SIG_BLOCK, [signal.SIGINT])
    try:
        for _ in range(jobs):
            pool.submit(int)
    finally:
        signal.pthread_sigmask(signal.SIG_SETMASK, before)


def _start_worker(lifeline: Any) -> None:
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    Thread(target=_leave_with_parent, args=(lifeline,), daemon=True).start()


def _leave_with_parent(lifeline: Any) -> None:
    """The pipe closes when the parent stops or is killed. A bot in a loop gets no say."""
    connection.wait([lifeline])
    _stopped.set()
    sleep(_SECONDS_TO_STOP)
    os._exit(1)


def _unless_stopped(play: Callable[[int], T], number: int) -> T:
    if _stopped.is_set():
        raise CancelledError
    return play(number)
