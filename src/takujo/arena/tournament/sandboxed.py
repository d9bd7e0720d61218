"""The inside of a sandbox: a process that does jobs, and ends itself if one runs out of time.

It reads pickled jobs from its standard input, and writes lines to its standard output: a note
before each step of a job, and then the answer. Any other line is Python's account of a crash.
"""

import faulthandler
import os
import pickle
import sys
from base64 import b64encode
from collections.abc import Callable
from contextlib import suppress
from time import monotonic
from typing import Any

from msgspec import json

from takujo.core.errors import TakujoError

NOTE, ANSWER = b">", b"="
TIMEOUT = b"Timeout ("
"""How `faulthandler` begins, when its time is up."""
_SLACK = 0.1
"""Setting the alarm starts a thread, so steps that begin within these seconds share one alarm."""


class Watch:
    """Its alarm is a thread of C, which needs no interpreter lock and so rings in any hang."""

    def __init__(self, output: int) -> None:
        self._output = output
        self._seconds = self._set_at = 0.0

    def begin(self, note: object, seconds: float) -> None:
        """Say which step comes next. If it takes clearly more than so long, the process ends."""
        self._send(NOTE + json.encode((seconds, note)))
        if seconds != self._seconds or monotonic() - self._set_at > _SLACK:
            self._seconds, self._set_at = seconds, monotonic()
            faulthandler.dump_traceback_later(seconds + 2 * _SLACK, exit=True, file=self._output)

    def answer(self, result: object) -> None:
        faulthandler.cancel_dump_traceback_later()
        self._seconds = 0.0
        self._send(ANSWER + b64encode(pickle.dumps(result)))

    def _send(self, line: bytes) -> None:
        line += b"\n"
        try:
            while line:
                line = line[os.write(self._output, line) :]
        except OSError:  # The tournament was killed.
            os._exit(1)


def serve() -> None:
    jobs, output = os.fdopen(os.dup(0), "rb"), os.dup(1)
    # What a bot prints goes to standard error, and it has nothing to read.
    os.dup2(os.open(os.devnull, os.O_RDONLY), 0)
    os.dup2(2, 1)
    sys.stdout = sys.stderr
    faulthandler.enable(output)
    watch = Watch(output)
    with jobs, suppress(EOFError):
        while True:
            job: Callable[[Watch], Any] = pickle.load(jobs)
            try:
                watch.answer(job(watch))
            except TakujoError as error:
                watch.answer(error)
