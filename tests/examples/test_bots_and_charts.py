"""The examples for bot writers and designers, at toy size."""

import json
import os
import re
import runpy
import shutil
import subprocess
import sys
from importlib.util import find_spec
from pathlib import Path
from xml.etree import ElementTree

import pytest

from takujo import arcs, bot_move, load, robo

pytestmark = pytest.mark.slow

EXAMPLES = Path(__file__).parents[2] / "examples"


@pytest.fixture(scope="module")
def hasty():
    return type("Hasty", (runpy.run_path(str(EXAMPLES / "ismcts.py"))["Ismcts"],), {"passes": 25})()


def test_the_tree_search_is_short_and_beats_random_at_robo_rescue(tmp_path):
    assert len((EXAMPLES / "ismcts.py").read_text("utf-8").splitlines()) < 100
    shutil.copy(EXAMPLES / "ismcts.py", tmp_path)
    (tmp_path / "hasty.py").write_text("from ismcts import Ismcts\nclass Bot(Ismcts): passes = 40")
    command = "-m takujo simulate robo --seats hasty:Bot --games 1 --seed 1 --json"
    printed = subprocess.check_output([sys.executable, *command.split()], cwd=tmp_path)
    assert json.loads(printed)["seats"][0]["mean_score"] > 135  # Random play makes about 111.


def test_the_tree_search_finds_the_coachs_last_move_of_a_round(hasty):
    match = robo.new_match(seed=1)
    while match.view().round < 4:
        if len(match.view().own.lab.cards) == 7:
            values = {each.move: each.value for each in robo.advise(match.view())}
            assert values[bot_move(match, hasty)] == max(values.values())
        match.play(bot_move(match, "random"))


def test_the_tree_search_plays_arcs_from_the_draft_to_the_end(hasty):
    match = arcs.new_match(2, leaders="all", seed=1)
    while match.decision():
        is_searched = len(match.entries) < 30 or len(match.entries) % 12 == 0
        match.play(bot_move(match, hasty if is_searched else "random"))
    assert match.result.winners


def test_masked_ppo_trains_and_plays_a_whole_game():
    if not find_spec("sb3_contrib"):
        excuse = pytest.fail if os.environ.get("TAKUJO_NEEDS_PPO") else pytest.skip
        excuse('This needs PyTorch: pip install --constraint constraints.txt ".[ppo]"')
    command = [sys.executable, EXAMPLES / "masked_ppo.py", "--steps", "1", "--games", "3"]
    printed = subprocess.check_output(command, encoding="utf-8")
    # An agent that ignored the mask would lose a point at each of up to 1,000 steps.
    assert float(re.search(r"learned: (\S+)", printed)[1]) > 50


def test_records_become_a_chart_of_each_seats_lead(takujo, capsys):
    flags = "--seats random,random --setup frontiers --games 3 --seed 1 --jobs 1 --records games"
    takujo("simulate", "arcs", *flags.split())
    takujo("events", "games", "--only", "chapter_ended", "--out", "chapters.csv")
    runpy.run_path(str(EXAMPLES / "power_by_chapter.py"))["main"]("chapters.csv", "chart.svg")
    lead = 0
    for match in map(load, Path("games").glob("*.takujo")):
        first = arcs.new_match(2, setup="frontiers", seed=match.seed).view().initiative
        lead += (match.result.scores[first] - sum(match.result.scores) / 2) / 3
    printed = capsys.readouterr().out.splitlines()[1].split()
    assert (printed[:2], float(printed[2])) == (["frontiers", "1"], pytest.approx(lead, abs=0.051))
    assert ElementTree.parse("chart.svg").getroot().tag.endswith("svg")
