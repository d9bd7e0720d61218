"""Playing on a Dask cluster. Dask itself runs again whatever a lost worker had."""

import logging
from collections.abc import Callable, Generator, Iterator, Sequence
from contextlib import contextmanager
from functools import partial
from importlib.metadata import version
from time import monotonic
from typing import Any

from msgspec.structs import replace

from takujo.arena.batches import Batch, T, in_order, timed
from takujo.arena.bot_code import BotCode
from takujo.arena.own_bots import FullText
from takujo.arena.simulation import GameResult, Simulation
from takujo.core.errors import N_, Problem, TakujoError

SECONDS_TO_CONNECT = 5
_SECONDS_PER_BATCH = 1
_SECONDS_BETWEEN_COUNTS = 2


class ClusterProblem(Problem):
    NO_DASK = N_(
        'This needs Dask. Install the extra takujo[cluster]; in a clone, pip install ".[cluster]"'
    )
    UNREACHABLE = N_(
        "No Dask scheduler answers at '{address}'. Check that it is running, and that the address "
        "looks like tcp://host:8786."
    )
    LOST = N_("The connection to the Dask scheduler is lost.")
    WORKERS_DIE = N_("The same games have killed several workers. See the workers' logs.")
    OTHER_VERSION = N_("A worker has Takujo {theirs}, not {ours}. Install the same version on all.")
    NO_BOT = N_("A worker cannot load your bot. Install on each what the bot needs. ({reason})")
    FAILED = N_(
        "The cluster could not play. Its scheduler and workers all need this version of Takujo. "
        "({reason})"
    )


class Cluster:
    def __init__(self, client: Any) -> None:
        self._client = client
        self._threads, self._next_count = 0, monotonic()

    def threads(self) -> int:
        """How many games can be played at once. Workers come and go, so it is often recounted."""
        if monotonic() >= self._next_count:
            with _errors_explained():
                self._threads = sum(self._client.nthreads().values())
            self._next_count = monotonic() + _SECONDS_BETWEEN_COUNTS
        return self._threads

    def run(
        self, simulation: Simulation, code: BotCode, numbers: Sequence[int]
    ) -> Generator[GameResult, None, None]:
        """The games in order, as they finish."""
        return self._in_batches(partial(_play_games, simulation, code), numbers)

    def in_order(
        self, work: Callable[[int], T], numbers: Sequence[int]
    ) -> Generator[T, None, None]:
        """The result for each number. The workers must be able to import `work`."""
        return self._in_batches(partial(timed, work), numbers)

    def _in_batches(
        self, work: Callable[[Sequence[int]], Batch[T]], numbers: Sequence[int]
    ) -> Generator[T, None, None]:
        def submit(batch: Sequence[int]) -> Callable[[], Batch[T]]:
            future = self._client.submit(work, batch, pure=False)
            return future.result  # type: ignore[no-any-return]

        with _errors_explained():
            yield from in_order(submit, numbers, lambda: self.threads() or 1, _SECONDS_PER_BATCH)


@contextmanager
def connected(address: str) -> Iterator[Cluster]:
    try:
        from distributed import Client
    except ImportError:
        raise TakujoError(ClusterProblem.NO_DASK) from None
    # Dask would log a traceback for each failure that this module puts in words.
    logging.getLogger("distributed.client").setLevel(logging.CRITICAL)
    try:
        client = Client(address, timeout=SECONDS_TO_CONNECT, set_as_default=False)  # type: ignore[no-untyped-call]
    except Exception as error:
        raise TakujoError(ClusterProblem.UNREACHABLE, address=address) from error
    try:
        yield Cluster(client)
    finally:
        client.close()  # type: ignore[no-untyped-call]


@contextmanager
def loading_on_a_worker(code: BotCode) -> Iterator[None]:
    """Refuse another version of Takujo, and explain an error in loading the bots inside."""
    if (installed := version("takujo")) != code.takujo:
        raise TakujoError(ClusterProblem.OTHER_VERSION, theirs=installed, ours=code.takujo)
    try:
        yield
    except TakujoError as error:
        reason = FullText(error.facts.get("reason", error))
        raise TakujoError(ClusterProblem.NO_BOT, reason=reason) from None


@contextmanager
def _errors_explained() -> Iterator[None]:
    from concurrent.futures import CancelledError

    from distributed import KilledWorker
    from distributed.client import ClosedClientError

    try:
        yield
    except TakujoError:
        raise
    except KilledWorker as error:
        raise TakujoError(ClusterProblem.WORKERS_DIE) from error
    except (CancelledError, ClosedClientError, OSError) as error:
        raise TakujoError(ClusterProblem.LOST) from error
    except Exception as error:
        raise TakujoError(ClusterProblem.FAILED, reason=repr(error.__cause__ or error)) from error


def _play_games(simulation: Simulation, code: BotCode, numbers: Sequence[int]) -> Batch[GameResult]:
    with loading_on_a_worker(code):
        folder = code.unpack()
    return timed(replace(simulation, folder=folder).play, numbers)
