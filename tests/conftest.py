import io
import signal
from dataclasses import dataclass

import pytest
from hypothesis import settings

from takujo.cli import main
from tests import browsers

settings.register_profile("seeded", derandomize=True, deadline=None, database=None)
settings.load_profile("seeded")


def pytest_configure():
    # A background job ignores SIGINT, and so would every program that a test starts.
    # A handler is not inherited, so with one they can be stopped by Ctrl-C again.
    if signal.getsignal(signal.SIGINT) is signal.SIG_IGN:
        signal.signal(signal.SIGINT, lambda *_: None)


def pytest_unconfigure(config):
    """This comes after pytest's count, so it is the last line that a reader sees."""
    if reporter := config.pluginmanager.get_plugin("terminalreporter"):
        for excuse in browsers.excuses(reporter.stats.get("skipped", ())):
            reporter.write_line(excuse, yellow=True, bold=True)


@dataclass
class Ran:
    status: int
    out: str
    err: str


@pytest.fixture
def takujo(capsys, monkeypatch, tmp_path):
    """Runs the command line in an empty folder, with `typed` as the lines at its prompt."""
    monkeypatch.chdir(tmp_path)
    monkeypatch.setattr("takujo.cli.framework.records.folder", lambda: tmp_path / "records")
    monkeypatch.setenv("LANGUAGE", "en")
    monkeypatch.setenv("COLUMNS", "80")
    monkeypatch.delenv("FORCE_COLOR", raising=False)
    monkeypatch.delenv("TAKUJO_DECK", raising=False)

    def run(*arguments, typed=()):
        monkeypatch.setattr("sys.stdin", io.StringIO("".join(f"{line}\n" for line in typed)))
        status = main([str(argument) for argument in arguments])
        return Ran(status, *capsys.readouterr())

    return run
