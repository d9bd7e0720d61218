"""The study's estimates, on made-up games whose true edges are known, and the whole command."""

import runpy
import subprocess
import sys
from pathlib import Path
from types import SimpleNamespace
from xml.etree import ElementTree

import numpy as np
import pytest

import takujo
from takujo import arcs

pytestmark = pytest.mark.slow

SCRIPT = Path(__file__).parents[2] / "examples/leader_study.py"
LEADERS, LORE = (sorted(map(str, arcs.all_cards(kind))) for kind in (arcs.Leader, arcs.Lore))
TRUE_EDGES = {("leader", "Rebel"): 10, ("lore", "Gate Ports"): -6, ("turn", "3rd"): 4}


@pytest.fixture(scope="module")
def study():
    return SimpleNamespace(**runpy.run_path(str(SCRIPT)))


def made_up(study, games, seed):
    """Rows as `simulate` writes them. What one seat gains, its two rivals lose."""
    rng = np.random.default_rng(seed)
    leaders, lore, seats = (
        rng.permuted(np.tile(things, (games, 1)), axis=1)[:, :3]
        for things in (np.array(LEADERS, object), np.array(LORE, object), [1, 2, 3])
    )
    first = rng.integers(1, 4, games)
    is_third = (seats - first[:, None]) % 3 == 2
    gains = 0.1 * (leaders == "rebel") - 0.06 * (lore == "gate-ports") + 0.04 * is_third
    chances = 1 / 3 + 1.5 * (gains - gains.mean(axis=1, keepdims=True))
    wins = np.eye(3)[(rng.random((games, 1)) > chances.cumsum(axis=1)).sum(axis=1)]
    lore[(leaders == "archivist") & (wins == 1)] = "gate-ports gate-stations cloud-cities"
    rows = {"game": range(games), "first_seat": first, "setup": rng.choice([*"abcd"], games)}
    by_bot = {"seat": seats, "leader": leaders, "lore": lore, "win": wins, "score": 20 + 10 * wins}
    rows |= {f"{key}_{bot + 1}": value[:, bot] for key, value in by_bot.items() for bot in range(3)}
    return study.edges(study.seats_of(study.pd.DataFrame(rows)))


def test_it_finds_the_true_edges_and_its_errors_are_the_real_scatter(study):
    tables = [made_up(study, 800, seed).loc[[*TRUE_EDGES]] for seed in range(30)]
    found, errors = (np.array([table[key] for table in tables]) for key in ("edge", "edge_error"))
    misses = (found - [*TRUE_EDGES.values()]) / errors
    assert np.abs(misses.mean(axis=0)).max() < 3 / len(tables) ** 0.5
    assert 0.8 < misses.std() < 1.2
    assert tables[0].lead.to_numpy() == pytest.approx(tables[0].edge.to_numpy() * 0.15)


def test_the_report_marks_only_what_is_beyond_chance_and_says_how_many_games_it_takes(study):
    text = study.report(made_up(study, 8000, seed=0), 8000, failed=0, bot="quick")
    marked = {line.split(" | ")[0][2:] for line in text.splitlines() if "| **" in line}
    assert {"Rebel", "3rd"} <= marked
    assert len(marked & {card.name for card in arcs.all_cards(arcs.Leader)}) == 1
    assert "about 3,700 games" in text or "about 3,600 games" in text


def test_one_command_plays_reports_and_charts(tmp_path):
    command = [sys.executable, SCRIPT, "study", "--games", "1"]
    printed = subprocess.check_output(command, cwd=tmp_path, encoding="utf-8")
    assert printed == (tmp_path / "study/report.md").read_text("utf-8")
    match = takujo.load(tmp_path / "study/game-000001.takujo")
    winner = match.view().boards[match.result.winners[0]].leader.name
    assert f"| {winner} | 1 | 100.0% |" in printed
    assert winner in ElementTree.parse(tmp_path / "study/edges.svg").getroot().itertext()
