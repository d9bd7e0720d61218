import os
import subprocess
import sys
import zipfile
from pathlib import Path

import pytest

ROOT = Path(__file__).parent.parent


@pytest.mark.slow
def test_a_wheel_built_from_the_sdist_works_anywhere_with_its_deck_pages_and_translations(tmp_path):
    build = [sys.executable, "-m", "build", "--no-isolation", "--outdir", tmp_path, ROOT]
    subprocess.run(build, check=True, capture_output=True)
    with zipfile.ZipFile(next(tmp_path.glob("*.whl"))) as wheel:
        pages = [path for path in (ROOT / "src/takujo/web").rglob("*.*") if path.suffix != ".pyc"]
        assert {path.relative_to(ROOT / "src").as_posix() for path in pages} < set(wheel.namelist())
        wheel.extractall(tmp_path / "site")
    script = "import takujo.cli as c; c.main(['robo', 'deck', '--lang', 'ja']); print(c.__file__)"
    environment = os.environ | {"PYTHONPATH": str(tmp_path / "site"), "PYTHONUTF8": "1"}
    ran = subprocess.run(
        [sys.executable, "-c", script],
        cwd=tmp_path,
        env=environment,
        capture_output=True,
        check=True,
    )
    assert "赤,パーツ,3" in ran.stdout.decode()
    assert str(tmp_path / "site") in ran.stdout.decode()
    assert "代用デッキ" in ran.stderr.decode()
