"""The loop: play, fit, and keep the new network only if it beats the old one.

A run's folder holds `networks/N.npz`, fitted before round N, `games/N.npz` for each lot of
games, and `earlier/N.npz` for each lot from another run.
All else follows from those files, so a run that was stopped resumes where it was.
"""

import gc
from collections.abc import Callable, Iterator
from functools import cache, partial
from io import BytesIO
from pathlib import Path

import numpy as np
from msgspec import Struct, json

from takujo.arcs.bots.chances.network import Network
from training.win_chance import archive, examples
from training.win_chance.archive import KeptGame
from training.win_chance.examples import Examples
from training.win_chance.games import PlayedGame, play_game, players_in
from training.win_chance.untrained import untrained

Player = Callable[[Callable[[int], bytes], range], Iterator[bytes]]
"""Calls a function for each number, wherever it likes, and gives the results in order."""
Fitter = Callable[[list[Examples], Network, int], Network]

_OBJECTS_BETWEEN_COLLECTIONS = 200_000
"""Walking the bots' large caches as often as Python would takes a tenth of the time."""
_read_once = cache(archive.read)


class Run(Struct, frozen=True):
    """All that decides what a run gives, but for its number of rounds."""

    seed: int = 1
    lots: int = 40
    """In each round."""
    games_a_lot: int = 12
    match_lots: int = 20
    """How many of a round's lots are the match. Its games are learnt from like any others."""
    earlier: str = ""
    """The path of games from another run, to which the first network is fitted."""


class MatchResult(Struct, frozen=True):
    games: int
    wins: int
    """Those of the new network, which has half of all the seats."""
    lead: float
    """The mean Power of its seats, less that of the old network's."""

    @property
    def is_won(self) -> bool:
        return 2 * self.wins > self.games


class Training:
    def __init__(self, run: Run, folder: Path, player: Player, fitter: Fitter) -> None:
        self._run, self._folder, self._player, self._fitter = run, folder, player, fitter
        self._earlier = _read_once(Path(run.earlier)) if run.earlier else []

    def rounds(self, count: int) -> Iterator[MatchResult]:
        """Yields each round's match. The best network so far is kept in `network.npz`."""
        run, best = self._run, _stored(untrained(np.random.default_rng(self._run.seed)))
        if self._earlier:
            self._read_earlier_games(best)
            best = self._network_for(0, best)
        _save(self._folder / "network.npz", best)
        for number in range(1, count + 1):
            self._play(range(number * run.lots), best, best)
            lots = range(number * run.lots, number * run.lots + run.match_lots)
            new = self._network_for(number, best)
            self._play(lots, new, best)
            result = self._result_of(lots)
            best = new if result.is_won else best
            _save(self._folder / "network.npz", best)
            played = (_kept_games(self._lot(lot)) for lot in range(lots.stop))
            _save(self._folder / "games.jsonl.xz", archive.packed([*self._earlier, *played]))
            yield result

    def _network_for(self, number: int, best: bytes) -> bytes:
        if not (path := self._folder / "networks" / f"{number}.npz").exists():
            by_players: dict[int, list[Examples]] = {}
            earlier = map(self._earlier_lot, range(len(self._earlier)))
            for lot in map(
                examples.read, [*earlier, *map(self._lot, range(number * self._run.lots))]
            ):
                by_players.setdefault(lot.wins.shape[1], []).append(lot)
            games = [examples.joined(by_players.pop(players)) for players in sorted(by_players)]
            seed = self._run.seed * 1000 + number
            _save(path, _stored(self._fitter(games, Network.read(BytesIO(best)), seed)))
        return path.read_bytes()

    def _read_earlier_games(self, network: bytes) -> None:
        lots = range(len(self._earlier))
        self._fill(lots, self._earlier_lot, partial(_replay_lot, self._run.earlier, network))

    def _play(self, lots: range, new: bytes, old: bytes) -> None:
        self._fill(lots, self._lot, partial(_play_lot, self._run, new, old))

    def _fill(
        self, lots: range, path_of: Callable[[int], Path], make: Callable[[int], bytes]
    ) -> None:
        """Make and save those of these lots that are not there yet."""
        lots = lots[sum(path_of(lot).exists() for lot in lots) :]
        for lot, stored in zip(lots, self._player(make, lots), strict=True):
            _save(path_of(lot), stored)

    def _result_of(self, lots: range) -> MatchResult:
        wins, leads = 0, []
        for lot in lots:
            games = examples.read(self._lot(lot))
            ends = games.rows(games.is_last)
            for game, (won, scores) in enumerate(zip(ends.wins, ends.scores, strict=True)):
                is_new = np.array(_has_new_network(game, len(won)))
                wins += int(won[is_new].sum())
                leads.append(float(scores[is_new].mean() - scores[~is_new].mean()))
        return MatchResult(len(leads), wins, float(np.mean(leads)))

    def _lot(self, lot: int) -> Path:
        return self._folder / "games" / f"{lot}.npz"

    def _earlier_lot(self, lot: int) -> Path:
        return self._folder / "earlier" / f"{lot}.npz"


def _play_lot(run: Run, new: bytes, old: bytes, lot: int) -> bytes:
    """In a match each deal is played twice, with the networks in each other's seats."""
    networks, games = [Network.read(BytesIO(each)) for each in (old, new)], []
    gc.set_threshold(_OBJECTS_BETWEEN_COLLECTIONS)
    for game in range(run.games_a_lot):
        seated = [networks[is_new] for is_new in _has_new_network(game, players_in(lot))]
        games.append(play_game(seated, f"{run.seed} {lot} {game if new == old else game // 2}"))
    return _stored_lot(games, networks[0])


def _replay_lot(earlier: str, network: bytes, lot: int) -> bytes:
    games = [game.replayed() for game in _read_once(Path(earlier))[lot]]
    return _stored_lot(games, Network.read(BytesIO(network)))


def _stored_lot(games: list[PlayedGame], network: Network) -> bytes:
    found = examples.joined([examples.examples_of(game, network) for game in games])
    kept = json.encode([KeptGame(game.match.record(), game.strays) for game in games])
    np.savez_compressed(file := BytesIO(), kept=np.array(kept), **found._asdict())
    return file.getvalue()


def _kept_games(path: Path) -> archive.Lot:
    with np.load(path) as stored:
        return json.decode(stored["kept"].item(), type=archive.Lot)


def _has_new_network(game: int, players: int) -> list[bool]:
    return [(seat + game) % 2 == 0 for seat in range(players)]


def _stored(network: Network) -> bytes:
    network.write(file := BytesIO())
    return file.getvalue()


def _save(path: Path, content: bytes) -> None:
    """By way of a draft, so that a stop never leaves half a file."""
    path.parent.mkdir(parents=True, exist_ok=True)
    draft = path.with_suffix(".draft")
    draft.write_bytes(content)
    draft.replace(path)
