import pytest

from tests.releases import showing
from tests.releases.frozen import ENVIRONMENTS


@pytest.mark.parametrize("frozen", ENVIRONMENTS.values(), ids=ENVIRONMENTS)
def test_an_environment_keeps_its_spaces_actions_and_episodes(frozen):
    assert showing.environment(frozen["name"], frozen["options"]) == frozen["shows"]
