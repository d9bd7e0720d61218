"""The Python that the browser runs, as zip files of bytecode.

A phone would spend most of a minute compiling the sources at every start. Only the same Python
can make its bytecode, so `compile.py` runs in Pyodide, under Node.
"""

import shutil
import subprocess
from importlib.metadata import Distribution, distribution
from pathlib import Path

from site_builder import downloads

LIBRARIES = (
    *("anyio", "charset-normalizer", "idna", "jinja2", "litestar", "markupsafe", "multidict"),
    *("multipart", "platformdirs", "pyyaml", "segno", "sniffio", "tomli-w", "typing-extensions"),
)
"""What the pages import, copied as installed. Each is pure Python, or has a fallback that is."""

PLACES = {
    "libraries": {"file": "/home/libraries.zip"},
    "takujo": {"folder": "/home/app"},
    "numpy": {"folder": "/home/app"},
}
"""Where each bundle goes in the browser. Python imports from a zip file, but for compiled code and
for files that a package opens by their paths, it must be unpacked into a folder."""
IMPORT_PATH = "/home/app:/home/libraries.zip"

_NOT_FOR_A_BROWSER = shutil.ignore_patterns(
    *("__pycache__", "*.pyi", "*.po", "*.js", "*.css", "*.svg", "*.png", "*.dist-info"),
    *("tests", "f2py", "include", "*.a", "*.pxd", "*.pyx", "_examples"),
)
_UNUSED_OF_NUMPY = ("fft", "polynomial", "random", "testing")
"""NumPy imports these only on use, and they are nearly 1 MB of the download."""


def build(package: Path, work: Path) -> dict[str, Path]:
    """Each bundle by its name, and the standard library as `stdlib`. They are made in `work`."""
    app, libraries = work / "app", work / "libraries"
    shutil.copytree(package, app / "takujo", ignore=_NOT_FOR_A_BROWSER)
    for layer in ("cli", "envs", "arena/tournament"):
        shutil.rmtree(app / "takujo" / layer)
    for wheel in (downloads.MSGSPEC, downloads.NUMPY):
        shutil.copytree(downloads.wheel(wheel), app, ignore=_NOT_FOR_A_BROWSER, dirs_exist_ok=True)
    for part in _UNUSED_OF_NUMPY:
        shutil.rmtree(app / "numpy" / part)
    for library in map(distribution, LIBRARIES):
        for file in library.files or ():
            # Some libraries ask for their own version.
            if (file.suffix == ".py" and ".." not in file.parts) or file.name == "METADATA":
                (libraries / file).parent.mkdir(parents=True, exist_ok=True)
                shutil.copy(file.locate(), libraries / file)
    shutil.unpack_archive(downloads.pyodide() / "python_stdlib.zip", work / "stdlib")
    runner = Path(__file__).with_name("run_in_pyodide.mjs")
    subprocess.run(["node", runner, downloads.pyodide(), work], check=True)
    return {name: work / f"{name}.zip" for name in (*PLACES, "stdlib")}


def licenses() -> str:
    """The notices that the bundled libraries ask to be passed on with them."""
    wheels = [downloads.wheel(name) for name in (downloads.MSGSPEC, downloads.NUMPY)]
    downloaded = [Distribution.at(next(wheel.glob("*.dist-info"))) for wheel in wheels]
    notices = [
        f"{downloads.PYODIDE}\n\nMozilla Public License 2.0. It contains CPython, under the Python "
        "Software Foundation License. Its source and notices: https://pyodide.org"
    ]
    for library in [*map(distribution, ("takujo", *LIBRARIES)), *downloaded]:
        files = [
            file
            for file in library.files or ()
            if file.parts[0].endswith(".dist-info") and "licen" in str(file).lower()
        ]
        texts = [file.read_text("utf-8") for file in files]
        notices.append("\n\n".join([f"{library.name} {library.version}", *texts]))
    return f"\n\n{'=' * 72}\n".join(notices)
