"""The site's files. All but a few are in folders that are named after their content."""

import gzip
import json
import shutil
from base64 import b64encode
from collections.abc import Mapping
from hashlib import sha256
from io import BytesIO
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any
from zipfile import ZIP_DEFLATED, ZipFile, ZipInfo

from jinja2 import FileSystemLoader
from markupsafe import Markup

import takujo
from site_builder import bundles, downloads
from takujo.text.language import LANGUAGES, speaking
from takujo.web.shared.templating import environment, static_folders

PACKAGE = Path(takujo.__file__).parent
POCKET = PACKAGE / "pocket"
SOURCE = "takujo-source.zip"
_IN_THE_SOURCE = ("src/**/*", "docs/*.md", "*.md", "*.toml", "*.txt", "*.py", "LICENSE")
_DESCRIPTION = "Robo Rescue: Origins and Arcs, exactly by their rules. Unofficial."
_PYODIDE_FILES = ("pyodide.mjs", "pyodide.asm.mjs", "pyodide.asm.wasm")
_WORKERS_SCRIPTS = ("app_worker.js", "job_worker.js", "python.js", "storage.js")

Files = dict[str, bytes]


def python_files() -> dict[str, Files]:
    """The slow part of the site: Pyodide, and each bundle, by the name of its folder."""
    with TemporaryDirectory() as work:
        zips = {n: path.read_bytes() for n, path in bundles.build(PACKAGE, Path(work)).items()}
    runtime = {name: (downloads.pyodide() / name).read_bytes() for name in _PYODIDE_FILES}
    lock = json.loads((downloads.pyodide() / "pyodide-lock.json").read_bytes()) | {"packages": {}}
    runtime |= {"pyodide-lock.json": json.dumps(lock).encode()}
    runtime |= {"python_stdlib.zip": zips.pop("stdlib")}
    return {"pyodide": runtime} | {name: {f"{name}.zip": zip} for name, zip in zips.items()}


def static_files() -> Files:
    return {
        path.relative_to(folder).as_posix(): path.read_bytes()
        for folder in (*static_folders(), POCKET / "static")
        for path in sorted(folder.rglob("*"))
        if path.is_file()
    }


def assemble(python: Mapping[str, Files], static: Files) -> Files:
    """Every file of the site, by its path."""
    parts = {**python, "static": static}
    folders = {name: f"{name}-{_fingerprint(files)}" for name, files in parts.items()}
    site = {f"{folders[name]}/{path}": part[path] for name, part in parts.items() for path in part}
    build = {
        "folders": list(folders.values()),
        "pyodide": folders["pyodide"],
        "static": folders["static"],
        "importPath": bundles.IMPORT_PATH,
        "bundles": {
            name: {"path": f"{folders[name]}/{name}.zip", **place}
            for name, place in bundles.PLACES.items()
        },
    }
    site["index.html"] = _document(build, site).encode()
    site["manifest.json"] = json.dumps(_manifest(folders["static"])).encode()
    site["licenses.txt"] = bundles.licenses().encode()
    # The source is not among what a browser keeps, because few will ask for it.
    return with_service_worker(site) | {SOURCE: _source()}


def with_service_worker(site: Files) -> Files:
    """These files, and the script that keeps a copy of them in the browser."""
    hashes = {path: f"sha256-{b64encode(sha256(site[path]).digest()).decode()}" for path in site}
    head = f'const VERSION = "{_fingerprint(site)}";\nconst FILES = {json.dumps(hashes)};\n\n'
    return site | {"service_worker.js": head.encode() + (POCKET / "service_worker.js").read_bytes()}


def write(site: Files, folder: Path) -> None:
    """Whatever was in the folder is deleted."""
    shutil.rmtree(folder, ignore_errors=True)
    for path, content in site.items():
        (folder / path).parent.mkdir(parents=True, exist_ok=True)
        (folder / path).write_bytes(content)


def compressed_megabytes(site: Files) -> float:
    return (
        sum(len(gzip.compress(content, 6)) for path, content in site.items() if path != SOURCE)
        / 1e6
    )


def _document(build: dict[str, Any], site: Files) -> str:
    jinja = environment().overlay(loader=FileSystemLoader(POCKET / "templates"))
    # The progress bar sees what is fetched before the first page, which is not the scripts.
    first = ("pyodide-", "libraries-", "takujo-")
    fetched = [site[path] for path in site if path.startswith(first) and not path.endswith(".mjs")]
    sizes = {"first_bytes": sum(map(len, fetched)), "megabytes": round(compressed_megabytes(site))}
    sections = []
    for language in LANGUAGES:
        with speaking(language):
            sections.append(Markup(jinja.get_template("opening.html").render(sizes)))
    scripts = [
        path.partition("/")[2]
        for path in site
        if path.endswith(".js") and not path.endswith(_WORKERS_SCRIPTS)
    ]
    return jinja.get_template("index.html").render(
        build=build, sections=sections, scripts=scripts, description=_DESCRIPTION
    )


def _source() -> bytes:
    """What is needed to run a server, for players who have only the site's address."""
    root, archive = PACKAGE.parents[1], BytesIO()
    files = [path for pattern in _IN_THE_SOURCE for path in sorted(root.glob(pattern))]
    with ZipFile(archive, "w") as source:
        for path in files:
            if path.is_file() and path.suffix != ".pyc":
                name = ZipInfo(f"takujo/{path.relative_to(root).as_posix()}")
                source.writestr(name, path.read_bytes(), ZIP_DEFLATED)
    return archive.getvalue()


def _manifest(static: str) -> dict[str, Any]:
    icons = [
        {"src": f"{static}/icon-{size}.png", "sizes": f"{size}x{size}", "purpose": "any maskable"}
        for size in (192, 512)
    ]
    return {
        "name": "Takujo",
        "description": _DESCRIPTION,
        "start_url": ".",
        "display": "standalone",
        "background_color": "#f4efe4",
        "theme_color": "#17594f",
        "icons": icons,
    }


def _fingerprint(files: Files) -> str:
    listing = [(path, sha256(content).hexdigest()) for path, content in sorted(files.items())]
    return sha256(repr(listing).encode()).hexdigest()[:10]
