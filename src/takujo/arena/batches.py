"""Handing out numbered games a batch at a time, so that memory does not grow with their count."""

from collections import deque
from collections.abc import Callable, Generator, Iterator, Sequence
from concurrent.futures import BrokenExecutor, CancelledError
from contextlib import closing
from functools import partial
from time import perf_counter
from typing import TypeVar

from takujo.core.errors import N_, Problem, TakujoError
from takujo.workers.pool import WorkerPool, pool_closed

T = TypeVar("T")
Job = TypeVar("Job")
"""What stands for one piece of work: a game's number, or the name of its record."""
Batch = tuple[list[T], float]
"""Some results, and the seconds that they took."""

_LARGEST_BATCH = 500
_SECONDS_PER_LOCAL_BATCH = 0.2
_BATCHES_PER_WORKER = 4
"""Results are taken in order, so this is how far the others can get ahead of a slow batch."""


class ProcessProblem(Problem):
    DIED = N_("A process died while playing: it was killed, ran out of memory or a bot crashed it.")


def timed(play: Callable[[Job], T], numbers: Sequence[Job]) -> Batch[T]:
    start = perf_counter()
    return list(map(play, numbers)), perf_counter() - start


def in_order(
    submit: Callable[[Sequence[Job]], Callable[[], Batch[T]]],
    numbers: Sequence[Job],
    workers: Callable[[], int],
    seconds_per_batch: float,
) -> Iterator[T]:
    """The result for each number, in order, from batches that grow to take about the given time.

    `submit` starts a batch, and returns a function that waits for it. `workers` counts them now.
    """
    waiting: deque[Callable[[], Batch[T]]] = deque()
    size = 1
    while numbers or waiting:
        room = _BATCHES_PER_WORKER * workers()
        while numbers and len(waiting) < room:
            # The last batches shrink, so that the workers finish together.
            count = max(1, min(size, len(numbers) // room))
            waiting.append(submit(numbers[:count]))
            numbers = numbers[count:]
        results, seconds = waiting.popleft()()
        fitting = int(seconds_per_batch * len(results) / max(seconds, 1e-6))
        size = min(fitting, 2 * size + 1, _LARGEST_BATCH)
        yield from results


def in_processes(
    play: Callable[[Job], T], numbers: Sequence[Job], processes: int
) -> Generator[T, None, None]:
    """The results of `play` in order, worked out on this computer's cores."""
    with closing(WorkerPool(processes=processes, in_background=False)) as pool:

        def submit(batch: Sequence[Job]) -> Callable[[], Batch[T]]:
            return pool.submit(timed, partial(_unless_closed, play), batch).result

        try:
            yield from in_order(submit, numbers, lambda: pool.processes, _SECONDS_PER_LOCAL_BATCH)
        except BrokenExecutor:
            raise TakujoError(ProcessProblem.DIED) from None


def _unless_closed(play: Callable[[Job], T], number: Job) -> T:
    if pool_closed.is_set():
        raise CancelledError
    return play(number)
