"""What becomes of the tests of a browser that is not installed."""

import os

import pytest

_SKIPPED = "Browser tests were skipped"


def missing(programs, remedy):
    if os.environ.get("TAKUJO_NEEDS_BROWSER"):
        pytest.fail(f"This test needs {programs}. {remedy}", pytrace=False)
    pytest.skip(f"{_SKIPPED} for want of {programs}. {remedy}")


def excuses(skipped_reports):
    reasons = {report.longrepr[2].removeprefix("Skipped: ") for report in skipped_reports}
    return sorted(reason for reason in reasons if reason.startswith(_SKIPPED))
