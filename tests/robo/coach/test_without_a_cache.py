import os
import subprocess
import sys

import pytest

ADVISE = ["robo", "advise", "--w1", "rH3 rB2A3", "--s1", "bH5 gH5", "--hand", "rT5"]


@pytest.fixture
def python(tmp_path):
    """Runs where Numba's only folder cannot be made, whoever the user is."""
    (tmp_path / "file").touch()
    environment = os.environ | {
        "NUMBA_CACHE_LOCATOR_CLASSES": "UserProvidedCacheLocator",
        "NUMBA_CACHE_DIR": str(tmp_path / "file" / "cache"),
        "LANGUAGE": "en",
    }
    return lambda *arguments: subprocess.run(
        [sys.executable, *arguments], env=environment, capture_output=True, text=True, check=True
    )


def test_the_kernel_loads(python):
    code = "from takujo.robo.coach import kernel; print(kernel.play_out.stats.cache_path)"
    assert python("-c", code).stdout == "None\n"


@pytest.mark.slow
def test_the_coach_advises_and_says_how_to_give_it_a_cache(python):
    ran = python("-m", "takujo", *ADVISE, "--display", "gE rW yH4")
    assert "39.57" in ran.stdout
    assert "NUMBA_CACHE_DIR" in ran.stderr
