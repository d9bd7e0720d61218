"""The code that plays a run: to tell when it has changed, and to carry it to other computers."""

import sys
from collections.abc import Iterable
from hashlib import blake2b
from importlib.metadata import version
from pathlib import Path
from tempfile import TemporaryDirectory
from threading import Lock
from typing import Self

from msgspec import Struct

from takujo.arena import own_bots
from takujo.arena.bots import is_own

_unpacking = Lock()
_unpacked: dict["BotCode", TemporaryDirectory[str]] = {}


class SourceFile(Struct, frozen=True):
    module: str
    path: str
    content: bytes


class BotCode(Struct, frozen=True):
    takujo: str
    """The installed version."""
    bots: tuple[str, ...]
    sources: tuple[SourceFile, ...]
    """Each own bot's module and the modules imported from beside it, but no installed package."""

    @classmethod
    def of(cls, bots: Iterable[str], more_modules: Iterable[str] = ()) -> Self:
        """`more_modules` are imported already, and hold bots that have no name to be loaded by."""
        own = tuple(filter(is_own, bots))
        for bot in own:
            own_bots.load(bot)
        files = _source_files()
        modules = [*(bot.partition(":")[0] for bot in own), *more_modules]
        homes = {files[name][0] for name in modules if name in files}
        sources = tuple(
            SourceFile(name, path, (home / path).read_bytes())
            for name, (home, path) in sorted(files.items())
            if home in homes
        )
        return cls(version("takujo"), own, sources)

    @property
    def label(self) -> str:
        """The version, and a digest of the sources: what the column `code` of a row holds."""
        digest = blake2b(b"".join(source.content for source in self.sources), digest_size=4)
        return f"takujo-{self.takujo}" + (f"+{digest.hexdigest()}" if self.sources else "")

    def unpack(self) -> Path:
        """Load the bots from these sources, whatever an earlier run left under their names."""
        with _unpacking:
            if self not in _unpacked:
                _unpacked[self] = TemporaryDirectory(prefix="takujo-")
                self._replace_modules(Path(_unpacked[self].name))
            folder = Path(_unpacked[self].name)
            for bot in self.bots:
                own_bots.load(bot, folder)
        return folder

    def write_to(self, folder: Path) -> None:
        for source in self.sources:
            (folder / source.path).parent.mkdir(parents=True, exist_ok=True)
            (folder / source.path).write_bytes(source.content)

    def _replace_modules(self, folder: Path) -> None:
        self.write_to(folder)
        packages = {source.module.partition(".")[0] for source in self.sources}
        for name in list(sys.modules):
            if name.partition(".")[0] in packages:
                del sys.modules[name]


def _source_files() -> dict[str, tuple[Path, str]]:
    """For each module that is not installed, the folder that it is imported from and its path."""
    found = {}
    for name, module in list(sys.modules.items()):
        file, stem = getattr(module, "__file__", None), name.replace(".", "/")
        if not isinstance(file, str) or name.partition(".")[0] in ("takujo", "__main__"):
            continue
        for path in (f"{stem}.py", f"{stem}/__init__.py"):
            if Path(file).as_posix().endswith(f"/{path}"):
                home = Path(file).parents[path.count("/")]
                if home.name not in ("site-packages", "dist-packages"):
                    found[name] = home, path
    return found
