"""Processes that do the slow thinking. Threads would hold the interpreter's lock against moves."""

import asyncio
import logging
import os
import signal
from collections.abc import Callable
from concurrent.futures import Future, ProcessPoolExecutor
from concurrent.futures.process import BrokenProcessPool
from contextlib import suppress
from multiprocessing import Pipe, get_context
from multiprocessing.connection import Connection
from threading import Thread
from typing import TypeVar, TypeVarTuple

from takujo.core.errors import TakujoError
from takujo.hosting.problems import TableProblem

T = TypeVar("T")
Arguments = TypeVarTuple("Arguments")

PROCESSES = 2
"""The second starts only when the first is busy."""
_NICENESS = 10


class Thinkers:
    def __init__(self, wake: Callable[[], None]) -> None:
        self._wake = wake
        self._lifeline, self._held_end = Pipe(duplex=False)
        self._pool = self._new_pool()
        self._waking: Future[None] | None = None

    def wake(self) -> None:
        """Start getting ready, ahead of the first question."""
        self._waking = self._waking or self._pool.submit(self._wake)

    @property
    def is_awake(self) -> bool:
        return self._waking is not None and self._waking.done()

    async def ask(self, job: Callable[[*Arguments], T], *arguments: *Arguments) -> T:
        pool = self._pool
        try:
            thought = asyncio.wrap_future(pool.submit(job, *arguments))
            # If the asker has gone, asyncio would print how the thought failed.
            thought.add_done_callback(lambda done: done.cancelled() or done.exception())
            return await asyncio.shield(thought)
        except BrokenProcessPool:
            if pool is self._pool:
                self._pool = self._new_pool()
            raise TakujoError(TableProblem.THINKER_STOPPED) from None

    def close(self) -> None:
        """Without waiting for a thought to end."""
        self._held_end.close()
        self._pool.shutdown()
        self._lifeline.close()

    def _new_pool(self) -> ProcessPoolExecutor:
        return ProcessPoolExecutor(PROCESSES, get_context("spawn"), _settle_in, (self._lifeline,))


def _settle_in(lifeline: Connection) -> None:
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    logging.disable(logging.WARNING)  # Pages say that the coach is compiling, in their language.
    if hasattr(os, "nice"):
        os.nice(_NICENESS)
    Thread(target=_leave_when_cut, args=(lifeline,), daemon=True).start()


def _leave_when_cut(lifeline: Connection) -> None:
    """The server's end closes when it stops, and also when it is killed."""
    with suppress(OSError):
        lifeline.poll(None)
    os._exit(0)
