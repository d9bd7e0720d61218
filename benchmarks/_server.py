"""The real command as a server on loopback, and a client that does what the pages do."""

import html
import os
import re
import subprocess
import sys
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from functools import cached_property
from pathlib import Path
from statistics import median, quantiles
from time import perf_counter

import httpx
from _report import report


@contextmanager
def served(folder: str, wrapper: Sequence[str] = ()) -> Iterator[tuple[subprocess.Popen[str], str]]:
    """The process and its address. The load comes from one address, so limits are lifted."""
    command = [*wrapper, Path(sys.executable).with_name("takujo"), "--no-browser", "--port", "0"]
    command += ["--data-dir", folder, "--max-rate=1000000", "--max-streams=0", "--max-new-tables=0"]
    quiet = os.environ | {"PYTHONWARNINGS": "ignore:resource_tracker"}  # It speaks after a kill.
    with subprocess.Popen(command, stdout=subprocess.PIPE, text=True, env=quiet) as process:
        try:
            yield process, process.stdout.readline().split()[-1]
        finally:
            process.terminate()


class Browser(httpx.Client):
    def __init__(self, address: str) -> None:
        super().__init__(base_url=address, follow_redirects=True, trust_env=False, timeout=120)

    @cached_property
    def token(self) -> str:
        return re.search('name="_csrf_token" value="(.*?)"', self.get("/").text)[1]

    def send_form(self, path: str, **fields: object) -> httpx.Response:
        return self.post(path, data={"_csrf_token": self.token, **fields}).raise_for_status()

    def move(self, page: httpx.Response, **fields: object) -> httpx.Response:
        form = re.search('<form id="play".*?action="(.*?)"(.*?)</form>', page.text, re.DOTALL)
        hidden = dict(re.findall(r'name="(seat|stamp)" value="(.*?)"', form[2]))
        data = {"_csrf_token": self.token, **hidden, **fields}
        answer = self.post(html.unescape(form[1]), data=data, headers={"takujo-swap": "1"})
        assert 'role="alert"></div>' in answer.text, "The move was refused."
        return answer


def seconds_to_first_page(folder: str) -> float:
    def once() -> float:
        start = perf_counter()
        with served(folder) as (_process, address), Browser(address) as browser:
            browser.get("/").raise_for_status()
            return perf_counter() - start

    return median(once() for _ in range(7))


def percentile_95(seconds: list[float]) -> float:
    """In milliseconds."""
    return 1000 * quantiles(seconds, n=20)[-1]


def report_times(what: str, seconds: list[float], most: int) -> None:
    slow = percentile_95(seconds)
    report(
        what, f"{slow:.0f} ms at the 95th percentile of {len(seconds)}", f"{most} ms", slow <= most
    )
