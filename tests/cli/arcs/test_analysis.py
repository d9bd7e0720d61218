"""Advice, reviews and playing from a moment. No test rests on what the chances are."""

import json
import os
import re
import shlex
import signal
import subprocess
import sys
from pathlib import Path

import pytest
from rich.cells import cell_len

import takujo as library
from takujo import arcs, robo
from takujo.arcs import analysis
from takujo.arcs.analysis.results import Chart, Mistake, RankedMove, Turn, TurnStudy
from takujo.arcs.bots import Motive, Reason
from takujo.arcs.flow.turn import EndTurn
from takujo.cli.arcs.analysis.chart import chart_lines
from takujo.text.arcs.analysis import chance
from tests.arcs.helpers import position
from tests.cli.arcs.test_play import saved
from tests.helpers import DATA, assert_refused

TO_THE_DICE = "lead agg2", "decline", "move 3g 3a", "battle 3a"
WHOLE_GAME = DATA / "format-1" / "arcs.takujo"


def conceded_after(turns):
    """Red, a person, and a bot play so many turns at random."""
    match = library.load(saved())
    while sum(isinstance(entry.action, EndTurn) for entry in match.entries) < turns:
        match.play(library.bot_move(match, "random"))
    arcs.concede(match, match.decision().seat)
    library.save(match, "game.takujo")
    return match


@pytest.fixture
def finished(takujo):
    match = library.load(saved("lead con2", "decline", "build ship 4c", "end"))
    for move in ("copy mob3", "decline", "end"):
        match.play(move)
    arcs.concede(match, 0)
    library.save(match, "game.takujo")
    return match


@pytest.fixture
def with_mistakes(finished, monkeypatch):
    """Red's first turn is said to go wrong at its Build, and Blue's at its card."""
    turns = analysis.chart(finished).turns

    def study(entry):
        played = finished.entries[entry].action
        other = next(move for move in finished.branch(entry).moves() if move != played)
        better = RankedMove(other, Reason(Motive.ADDS_SHIPS), 0.6, (), True)
        return TurnStudy(0.2, Mistake(entry, (played,), 0.4, better, None), (0.05, -0.05), (0, 0))

    studies = [study(turns[0].start + 2), study(turns[1].start), TurnStudy(0, None, (0, 0), (0, 0))]
    monkeypatch.setattr(analysis, "study_turns", lambda _, indices: [studies[n] for n in indices])
    return finished


def test_advice_as_json_is_the_librarys(takujo):
    game = saved("lead con2", "decline")
    report, match = json.loads(takujo("arcs", "advise", game, "--json").out), library.load(game)
    advice = arcs.advise(match.view(0), most=len(match.moves()))
    assert [(each["move"], each["win"]) for each in report["moves"]] == [
        (str(each.move), each.win) for each in advice.moves
    ]
    assert (report["seat"], report["too_close"]) == (0, advice.is_too_close)
    assert all(each["reason"] and each["odds"] is None for each in report["moves"])
    best = report["moves"][0]
    assert best["plan"] == [*map(str, advice.moves[0].plan)]
    assert report["wins"] == pytest.approx([best["win"], 1 - best["win"]])


def test_in_a_battle_the_exact_odds_stand_beside_each_pool(takujo):
    game = saved(*TO_THE_DICE)
    moves = json.loads(takujo("arcs", "advise", game, "--json").out)["moves"]
    assert len(moves) == 10
    odds = {each["move"]: each["odds"] for each in moves}
    assert odds["collect 2 skirmish"]["trophies"] == pytest.approx(1 / 4)
    assert odds["collect 2 raid"]["outrage"] == pytest.approx(1 / 4)
    out = " ".join(takujo("arcs", "advise", game, "--all").out.split())
    assert out.count("Exact odds: Outrage") == 10
    assert "You would discard Material" in out


def test_each_way_to_deal_a_hit_has_its_own_odds(takujo):
    match = library.load(saved(*TO_THE_DICE))
    match.auto_deal = False
    match.play("2 assault")
    match.enter("hit+hit blank")
    library.save(match, "hit.takujo")
    moves = json.loads(takujo("arcs", "advise", "hit.takujo", "--json").out)["moves"]
    trophies = {each["move"]: each["odds"]["trophies"] for each in moves}
    assert trophies == {"hit fresh ship": 0, "hit damaged ship": 1}


def test_odds_beyond_the_limit_are_excused_and_the_moves_still_ranked(takujo, monkeypatch):
    def refuse(*_):
        arcs.odds(position("15f", "15f", cities="2f"), battles=2)

    monkeypatch.setattr("takujo.arcs.advisor.advice.outlooks", refuse)
    out = takujo("arcs", "advise", saved(*TO_THE_DICE)).out
    assert (out.count("%  "), "beyond the advisor's limit" in out) == (5, True)


@pytest.mark.parametrize(("margin", "is_said"), [(2, True), (0, False)])
def test_advice_says_when_moves_are_too_close(takujo, monkeypatch, margin, is_said):
    monkeypatch.setattr("takujo.arcs.analysis.advice.TOO_CLOSE", margin)
    out = takujo("arcs", "advise", saved(*TO_THE_DICE)).out
    assert ("too close to tell apart" in out) == is_said


def test_a_hint_gives_the_numbers_of_the_menu(takujo):
    game = saved(*TO_THE_DICE)
    menu, hinted = takujo("resume", game, typed=["hint"]).out.split("\n> \n")[:2]
    ranked = re.findall(r"^ +(\d+) +\S+%  (.+?)  \[", hinted, re.MULTILINE)
    assert len(ranked) == hinted.count("Exact odds:") == 5
    for number, move in ranked:
        assert re.search(rf"^ +{number}  {move}  ", menu, re.MULTILINE)


def test_an_aim_is_kept_beside_the_ranking(takujo):
    out = takujo("resume", saved(*TO_THE_DICE), typed=["hint control", "hint"]).out
    aimed, plain = out.split("\n> \n")[1:3]
    assert ("Goal: take control" in aimed, "chance to win" in aimed) == (True, False)
    assert ("Goal: take control" in plain, "chance to win" in plain) == (True, True)


def test_the_chances_are_told_at_the_prompt(takujo):
    game = saved()
    red, blue = map(chance, arcs.chances(library.load(game).view(0)))
    assert f"Chances to win: Red {red}, Blue {blue}" in takujo("resume", game, typed=["勝率"]).out


def test_a_game_ends_with_the_command_that_reviews_it(takujo):
    assert "arcs review" not in takujo("resume", saved(), typed=["quit"]).out
    out = takujo("resume", "game.takujo", typed=["concede"] * 2).out
    assert out.endswith("takujo arcs review game.takujo\n")
    assert takujo("arcs", "review", "game.takujo").status == 0


def test_a_review_as_json_is_the_librarys(takujo, finished):
    ran, review = takujo("arcs", "review", "game.takujo", "--json"), arcs.review(finished)
    turns = json.loads(ran.out)["turns"]
    assert [(turn["seat"], turn["chapter"]) for turn in turns] == [(0, 1), (1, 1), (0, 1)]
    assert [(t["wins"], t["cost"]) for t in turns] == [([*t.wins], t.cost) for t in review.turns]


def test_a_review_tells_ones_own_mistakes_and_the_luck(takujo, with_mistakes):
    out = " ".join(takujo("arcs", "review", "game.takujo").out.split())
    assert "Turn 1, chapter 1: Red So far Lead Construction 2 Played 40% Build a ship in 4c" in out
    assert ("Better 60%" in out, "It adds to the fleet." in out) == (True, True)
    assert "Turn 2," not in out
    assert "Red −20 +10 0 Blue −20 −10 0" in out


@pytest.mark.parametrize(("seat", "flag"), [("red", "--entry"), ("青", "--turn")])
def test_a_turning_points_command_starts_just_before_the_mistake(takujo, with_mistakes, seat, flag):
    arguments = "arcs", "review", "game.takujo", "--seat", seat
    command = re.search("takujo (arcs play-from .*)", takujo(*arguments).out)[1]
    report = json.loads(takujo(*arguments, "--json").out)
    turn, before = report["turns"][report["turning_points"][0]], Path("game.takujo").read_bytes()
    ran = takujo(*shlex.split(command), "--save", "new.takujo")
    branch = library.load("new.takujo")
    assert (flag in command, ran.status, "'s hand" in ran.out) == (True, 0, True)
    assert branch.entries == with_mistakes.entries[: turn["mistake"]["entry"]]
    assert [player.bot for player in branch.players] == [
        "" if each == turn["seat"] else "expert" for each in range(2)
    ]
    assert Path("game.takujo").read_bytes() == before


@pytest.mark.parametrize("language", ["en", "ja"])
def test_advice_and_a_review_fit_a_narrow_terminal(takujo, with_mistakes, monkeypatch, language):
    for variable, value in {"COLUMNS": "45", "TTY_COMPATIBLE": "1", "NO_COLOR": "1"}.items():
        monkeypatch.setenv(variable, value)
    out = takujo("arcs", "review", "game.takujo", "--lang", language).out
    out += takujo("arcs", "advise", saved(*TO_THE_DICE), "--lang", language).out
    lines = re.sub(r"\x1b\[[\d;]*m", "", out).splitlines()
    assert max(cell_len(line) for line in lines if "play-from" not in line) <= 45
    assert ("several players" in out) == (language == "en")


def test_the_chart_puts_each_seat_at_its_chance_and_each_chapter_at_its_start():
    wins = [(0.8, 0.2), (0.3, 0.7), (0.0, 1.0)]
    turns = [Turn(0, chapter, 0, 0, each) for chapter, each in zip((1, 1, 2), wins, strict=True)]
    assert [line.plain for line in chart_lines(Chart((0.5, 0.5), turns), 13)] == [
        "   100% |   B",
        "        |",
        "        | R",
        "        |  B",
        "        |",
        "    50% |*",
        "        |",
        "        |  R",
        "        | B",
        "        |",
        "     0% |   R",
        "        +----",
        "Chapter  1 2",
        "Turn     1 3",
    ]


def test_playing_from_a_bots_turn_keeps_ones_own_seat(takujo, finished):
    flags = "--turn", 2, "--bot", "random", "--seed", 1, "--save", "new.takujo"
    out = takujo("arcs", "play-from", "game.takujo", *flags).out
    assert "Arcs: Red, Blue (random bot)" in out
    assert ("Red's hand" in out, "Blue's hand" in out) == (True, False)


def test_an_own_bot_can_be_played_against_from_a_moment(takujo, finished, mine):
    mine.write_text("def first(view, decision, rng):\n    return decision.moves[0]\n")
    out = takujo("arcs", "play-from", "game.takujo", "--turn", 2, "--bot", "mine:first").out
    assert out.endswith("--seats me,mine:first\n")


@pytest.mark.parametrize(
    ("command", "fragment"),
    [
        ("advise game.takujo", "game.takujo: This game is over"),
        ("advise dice.takujo", "dice.takujo: This game waits for dice"),
        ("advise robo.takujo", "robo.takujo: This needs a whole game of Arcs"),
        ("advise broken.takujo --json", "broken.takujo, line "),
        ("review battle.takujo", "battle.takujo: This needs a whole game of Arcs"),
        ("review dice.takujo --json", "waits until the game is over"),
        ("review game.takujo --seat yellow", "--seat: 'yellow' is not a seat of this game"),
        ("play-from game.takujo", "Say where to start"),
        ("play-from game.takujo --turn 4", "--turn"),
        ("play-from game.takujo --turn 1 --entry 1", "--turn and --entry"),
        ("play-from game.takujo --turn 1 --seat 0", "The seats are: red, blue"),
        ("play-from game.takujo --turn 1 --bot best", "--bot: 'best' is not a bot"),
        ("play-from game.takujo --turn 1 --save game.takujo", "game.takujo"),
        ("play-from game.takujo --entry 15", "nothing left to play"),
        ("play-from dice.takujo --turn 1", "Use --entry N"),
    ],
)
def test_what_cannot_be_done_is_refused(takujo, finished, command, fragment):
    waiting = library.load(saved(*TO_THE_DICE))
    waiting.auto_deal = False
    waiting.play("2 assault")
    records = {"game": finished, "dice": waiting, "robo": robo.new_match()}
    for name, match in (records | {"battle": arcs.new_battle(position())}).items():
        library.save(match, f"{name}.takujo")
    Path("broken.takujo").write_text(finished.record().replace("build ship 4c", "build ship 9z"))
    assert_refused(takujo("arcs", *command.split()), fragment)
    assert not Path("records").exists()
    assert Path("game.takujo").read_text("utf-8") == finished.record()


@pytest.mark.slow
def test_a_review_shared_among_processes_is_the_same(takujo, monkeypatch):
    monkeypatch.setattr("os.cpu_count", lambda: 2)
    review = arcs.review(conceded_after(8))
    turns = json.loads(takujo("arcs", "review", "game.takujo", "--json").out)["turns"]
    assert [turn["cost"] for turn in turns] == [turn.cost for turn in review.turns]


@pytest.mark.slow
def test_expert_plays_and_gives_its_reasons(takujo):
    out = takujo("resume", saved("pass", players=("", "expert")), typed=["why"]).out
    assert out.split("\n> \n")[1].startswith("Blue: ")


@pytest.mark.slow
@pytest.mark.skipif(sys.platform == "win32", reason="needs POSIX signals")
def test_ctrl_c_stops_a_review_after_its_chart():
    command = [sys.executable, "-m", "takujo", "arcs", "review", WHOLE_GAME, "--lang", "en"]
    pipes = {"stdout": subprocess.PIPE, "stderr": subprocess.PIPE, "encoding": "utf-8"}
    with subprocess.Popen(command, start_new_session=True, **pipes) as process:
        assert any("several players" in line for line in process.stdout)
        with pytest.raises(subprocess.TimeoutExpired):
            process.wait(timeout=0.5)
        os.killpg(process.pid, signal.SIGINT)
        out, err = process.communicate(timeout=20)  # It waits for every worker's pipes to close.
    assert (process.returncode, out, err) == (130, "", "The review was stopped.\n")
