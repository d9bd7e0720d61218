import json
from contextlib import contextmanager
from pathlib import Path

import pytest

from takujo import TakujoError

DATA = Path(__file__).parent / "data"
DOCS = Path(__file__).parents[1] / "docs"


def cases(name):
    return json.loads((DATA / name).read_text("utf-8"))


@contextmanager
def refused(problem, **place):
    with pytest.raises(TakujoError) as raised:
        yield raised
    assert raised.value.problem is problem
    assert {key: getattr(raised.value, key) for key in place} == place


def notations(moves):
    return [str(move) for move in moves]


def assert_refused(ran, *fragments):
    """Status 2, nothing on standard output, and one line on standard error."""
    assert (ran.status, ran.out) == (2, "")
    assert len(ran.err.splitlines()) == 1
    for fragment in fragments:
        assert fragment in ran.err


def without_times(standings):
    """The part of a tournament's JSON that the same games always give."""
    times = {"seconds_per_move": None, "slowest_move": None}
    ratings = [rating | times for rating in standings["ratings"]]
    return standings | {"ratings": ratings, "seconds": None, "resumed": None, "failures": None}
