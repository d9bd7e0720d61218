import shutil
import sys

import pytest

from tests.helpers import DATA


@pytest.fixture
def mine(tmp_path, monkeypatch):
    """Puts `mine.py` in the folder, and afterwards forgets what was imported from there."""
    monkeypatch.setattr(sys, "path", sys.path.copy())
    shutil.copy(DATA / "own_bots.py", tmp_path / "mine.py")
    yield tmp_path / "mine.py"
    for name, module in list(sys.modules.items()):
        if (getattr(module, "__file__", None) or "").startswith(str(tmp_path)):
            del sys.modules[name]
