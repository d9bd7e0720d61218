import pytest

import takujo
from tests.helpers import DATA
from tests.releases.frozen import RECORDS, assert_shows


@pytest.mark.parametrize("name", RECORDS)
def test_a_record_saved_again_has_the_same_states_and_moves_and_plays_on(name):
    assert_shows(takujo.load(DATA / name).record(), RECORDS[name])
