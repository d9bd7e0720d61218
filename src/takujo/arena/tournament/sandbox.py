"""A process in which bots may crash, exit or hang. It guards against accidents, not against malice.

It is a plain subprocess, because a Dask worker may not start one of `multiprocessing`, and because
those import the user's main script again.
"""

import os
import pickle
import signal
import subprocess
import sys
from base64 import b64decode
from collections.abc import Callable
from concurrent.futures import CancelledError
from contextlib import suppress
from queue import Empty, SimpleQueue
from threading import Lock, Thread
from typing import Any, TypeVar

from msgspec import json

from takujo.arena.tournament import sandboxed
from takujo.arena.tournament.sandboxed import ANSWER, NOTE, TIMEOUT, Watch
from takujo.core.errors import TakujoError

T = TypeVar("T")

SECONDS_TO_START = 120.0
SECONDS_OF_GRACE = 2.0
"""A process that is this late has lost its own alarm, and is killed from here."""
_SECONDS_PER_LOOK = 0.1
_SECONDS_TO_EXIT = 1
_START = f"import sys; sys.path[:] = sys.argv[1:]; from {sandboxed.__name__} import serve; serve()"
_SIGNALS = {-number: number.name for number in signal.Signals}


class Ended(Exception):
    """The process ended before it answered."""

    def __init__(self, status: int, lines: list[bytes], was_silent: bool) -> None:
        self.how = _SIGNALS.get(status, f"exit {status}")
        self.notes = [note for _seconds, note in _steps(lines)]
        """What the job said before each of its steps. The last is of the step that never ended."""
        self.trace = b"".join(x for x in lines if not x.startswith(NOTE)).decode(errors="replace")
        self.is_timeout = was_silent or any(line.startswith(TIMEOUT) for line in lines)

    @property
    def may_be_from_outside(self) -> bool:
        """Whether a person, or a system that is short of memory, may have killed the process."""
        return not self.is_timeout and (self.how in ("SIGKILL", "SIGTERM") or not self.notes)


class Sandbox:
    """Does one job at a time, in a process that is replaced whenever it ends."""

    def __init__(self) -> None:
        self._process: _Process | None = None
        self._lock = Lock()
        self._is_closed = False

    def run(self, job: Callable[[Watch], T]) -> T:
        """The job's result, its `TakujoError`, or `Ended`."""
        try:
            return self._run_once(job)
        except Ended as ended:
            if not ended.may_be_from_outside:
                raise
        return self._run_once(job)

    def close(self) -> None:
        """Any thread may call this. A job that is under way raises `CancelledError`."""
        with self._lock:
            self._is_closed = True
            if self._process:
                self._process.stop()

    def _run_once(self, job: Callable[[Watch], T]) -> T:
        with self._lock:
            if self._is_closed:
                raise CancelledError
            if self._process is None or self._process.is_stopped:
                self._process = _Process()
        answer: T | TakujoError = self._process.ask(job)
        if isinstance(answer, TakujoError):
            raise answer
        return answer


class _Process:
    def __init__(self) -> None:
        # In a group of its own it gets no Ctrl-C, and can be killed with all that a bot started.
        self._popen = subprocess.Popen(
            [sys.executable, "-c", _START, *sys.path],
            stdin=subprocess.PIPE,
            stdout=subprocess.PIPE,
            start_new_session=True,
            creationflags=getattr(subprocess, "CREATE_NEW_PROCESS_GROUP", 0),
        )
        self.is_stopped = self._is_busy = False
        self._stopping = Lock()
        self._lines: list[bytes] = []
        self._answers: SimpleQueue[bytes] = SimpleQueue()
        self._reader = Thread(target=self._read, daemon=True)
        self._reader.start()

    def ask(self, job: object) -> Any:
        assert self._popen.stdin
        request, self._lines, self._is_busy = pickle.dumps(job), [], True
        with suppress(OSError, ValueError):  # It has ended, which the wait will find.
            self._popen.stdin.write(request)
            self._popen.stdin.flush()
        answer = self._wait()
        if answer and answer.endswith(b"\n"):
            self._is_busy = False
            return pickle.loads(b64decode(answer.removeprefix(ANSWER)))
        self._is_busy = answer is None
        self.stop()
        raise Ended(self._popen.returncode, self._lines, was_silent=answer is None)

    def stop(self) -> None:
        with self._stopping:
            if self.is_stopped:
                return
            self.is_stopped = True
            assert self._popen.stdin
            if not self._is_busy:  # It may exit by itself, so that a bot's files are flushed.
                with suppress(OSError, subprocess.TimeoutExpired):
                    self._popen.stdin.close()
                    self._popen.wait(_SECONDS_TO_EXIT)
            with suppress(OSError):
                if sys.platform == "win32":
                    self._popen.kill()
                else:
                    os.killpg(self._popen.pid, signal.SIGKILL)
            self._popen.wait()
            with suppress(OSError):
                self._popen.stdin.close()
            self._reader.join(_SECONDS_TO_EXIT)

    def _wait(self) -> bytes | None:
        """The answer. It is empty if the process ended, and None if it fell silent."""
        heard, silence = 0, 0.0
        # A child of the bot may hold the pipe open, so its end is not the only sign.
        while self._popen.poll() is None:
            with suppress(Empty):
                return self._answers.get(timeout=_SECONDS_PER_LOOK)
            # Looks are counted, not timed, so that Ctrl-Z here costs no bot its game.
            silence = silence + _SECONDS_PER_LOOK if heard == len(self._lines) else 0.0
            heard = len(self._lines)
            if silence > SECONDS_OF_GRACE:
                steps = _steps(self._lines)
                if silence > SECONDS_OF_GRACE + (steps[-1][0] if steps else SECONDS_TO_START):
                    return None
        return b""

    def _read(self) -> None:
        assert self._popen.stdout
        with self._popen.stdout as lines:
            for line in lines:
                if line.startswith(ANSWER):
                    self._answers.put(line)
                else:
                    self._lines.append(line)
        self._answers.put(b"")


def _steps(lines: list[bytes]) -> list[tuple[float, Any]]:
    """Each step's time limit and note."""
    notes = (line for line in lines if line.startswith(NOTE) and line.endswith(b"\n"))
    return [json.decode(line.removeprefix(NOTE)) for line in notes]
