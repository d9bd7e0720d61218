import gc

import pytest

from takujo.core.collector import collector_paused


def test_the_collector_runs_again_after_work_that_fails():
    with pytest.raises(ZeroDivisionError), collector_paused():
        _ = 1 / gc.isenabled()
    assert gc.isenabled()


def test_a_collector_that_was_already_paused_stays_so():
    with collector_paused():
        with collector_paused():
            pass
        assert not gc.isenabled()
