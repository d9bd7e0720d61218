"""The files of the first release. They are frozen: add those of a new release, and edit none."""

import takujo
from tests.helpers import DATA, cases
from tests.releases import showing

FOLDER = DATA / "release-0.1"
RELEASE, TABLES, RECORDS, ENVIRONMENTS = (
    cases(FOLDER / f"{name}.json") for name in ("release", "tables", "records", "environments")
)
KEYS = frozenset(RELEASE["keys"])


def assert_shows(record, shown):
    assert showing.digests(record, KEYS) == shown["digests"]
    assert showing.only(KEYS, showing.standing(takujo.replay(record))) == shown["standing"]
    if not shown["standing"]["result"]:
        assert showing.played_on(record) == shown["played_on"]
