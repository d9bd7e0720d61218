"""Playing a tournament's games side by side: in sandboxes here, or on a cluster's workers."""

from collections.abc import Callable, Generator, Sequence
from concurrent.futures import ThreadPoolExecutor
from functools import partial
from pathlib import Path
from queue import LifoQueue
from tempfile import TemporaryDirectory
from threading import Lock, Timer
from uuid import uuid4

from msgspec.structs import replace

from takujo.arena.batches import Batch, in_order, timed
from takujo.arena.bot_code import BotCode
from takujo.arena.cluster import Cluster, loading_on_a_worker
from takujo.arena.tournament.games import Played, Tournament, play
from takujo.arena.tournament.sandbox import Sandbox

_SECONDS_PER_BATCH = 0.2
_LOOK_AHEAD = 16
"""So many times the usual batches are handed out, to keep the others busy while a bot hangs."""
_SECONDS_IDLE = 5


def play_here(
    tournament: Tournament, numbers: range, jobs: int, first: Sandbox
) -> Generator[Played, None, None]:
    """The games in order. `first` has its bots loaded already."""
    boxes = [*(Sandbox() for _job in range(jobs - 1)), first]
    free: LifoQueue[Sandbox] = LifoQueue()
    for box in boxes:
        free.put(box)

    def work(batch: Sequence[int]) -> Batch[Played]:
        box = free.get()
        try:
            return timed(partial(play, tournament, box), batch)
        finally:
            free.put(box)

    def submit(batch: Sequence[int]) -> Callable[[], Batch[Played]]:
        return threads.submit(work, batch).result

    with ThreadPoolExecutor(jobs) as threads:
        try:
            yield from in_order(submit, numbers, lambda: jobs * _LOOK_AHEAD, _SECONDS_PER_BATCH)
        finally:
            threads.shutdown(wait=False, cancel_futures=True)
            with ThreadPoolExecutor(jobs) as closers:
                closers.map(Sandbox.close, boxes)


def play_on(
    cluster: Cluster, tournament: Tournament, code: BotCode, numbers: range
) -> Generator[Played, None, None]:
    """The games in order."""
    return cluster.in_order(partial(_play_on_a_worker, uuid4().hex, tournament, code), numbers)


class _Outpost:
    """A worker's sandbox for one run. It is kept between games, and closes when none comes."""

    def __init__(self, run: str, code: BotCode) -> None:
        self.run, self.box = run, Sandbox()
        self._temporary = TemporaryDirectory(prefix="takujo-", ignore_cleanup_errors=True)
        self.folder = Path(self._temporary.name)
        self._timer: Timer | None = None
        code.write_to(self.folder)

    @classmethod
    def take(cls, run: str, code: BotCode) -> "_Outpost":
        with _idle_lock:
            if outpost := next((each for each in _idle if each.run == run), None):
                _idle.remove(outpost)
                assert outpost._timer
                outpost._timer.cancel()
        return outpost or cls(run, code)

    def leave(self) -> None:
        with _idle_lock:
            _idle.append(self)
            self._timer = Timer(_SECONDS_IDLE, self._close_if_idle)
            self._timer.daemon = True
            self._timer.start()

    def _close_if_idle(self) -> None:
        with _idle_lock:
            if self not in _idle:
                return
            _idle.remove(self)
        self.box.close()
        self._temporary.cleanup()


_idle: list[_Outpost] = []
_idle_lock = Lock()


def _play_on_a_worker(run: str, tournament: Tournament, code: BotCode, number: int) -> Played:
    with loading_on_a_worker(code):
        outpost = _Outpost.take(run, code)
        try:
            return play(replace(tournament, folder=outpost.folder), outpost.box, number)
        finally:
            outpost.leave()
