"""A game of Arcs at the prompt."""

import json
import re
from pathlib import Path

import pytest
from rich.cells import cell_len

import takujo as library
from takujo import arcs
from takujo.core.record import Player
from tests.helpers import DATA, assert_refused

HANDS = "adm2 agg2 con2 con3 con4 mob2", "mob3 mob4 mob5 mob6 con5 con6"


def saved(*moves, players=("", "random")):
    """Red is to lead at Frontiers, next to Blue's city in 3a."""
    seats = [Player(bot=bot) for bot in players]
    match = arcs.new_match(seats, setup="frontiers", seed=1, auto_deal=False)
    for outcome in ("red", "mining-interest", "farseers", "gatekeepers", *HANDS):
        match.enter(outcome)
    match.auto_deal = True
    for move in ("decline", *moves):
        match.play(move)
    library.save(match, "game.takujo")
    return "game.takujo"


@pytest.mark.slow
def test_a_whole_game_is_played_from_the_menu_and_replays(takujo):
    flags = "--seats", "me,random", "--seed", 2, "--save", "g.takujo", "--lang", "ja"
    ran = takujo("play", "arcs", *flags, typed=["1"] * 400)
    result = json.loads(takujo("replay", "g.takujo", "--json").out)
    assert (ran.status, result["game"], result["finished"]) == (0, "arcs", True)
    assert re.search(f"{max(result['scores'])}パワー.*勝ち", ran.out)


def test_the_board_shows_pieces_control_the_court_and_only_ones_own_hand(takujo):
    out = " ".join(takujo("resume", saved()).out.split())
    assert "3a Material C 3f* 2c 3g 3b" in out
    assert "Farseers [Psionic] When you declare" in out
    assert "Construction 3 ooo Tyrant" in out
    assert "Mobilization 5" not in out


def test_the_board_fits_a_phone(takujo, monkeypatch):
    monkeypatch.setenv("COLUMNS", "45")
    monkeypatch.setenv("TTY_COMPATIBLE", "1")
    monkeypatch.setenv("NO_COLOR", "1")
    out = re.sub(r"\x1b\[[\d;]*m", "", takujo("resume", saved(), "--lang", "ja").out)
    assert max(map(cell_len, out.splitlines()[:-1])) <= 45


def test_hint_reads_a_battle_from_the_board(takujo):
    game = saved("lead agg2", "decline", "move 3g 3a", "battle 3a")
    position = {"attacker": {"ships": "2f"}, "defender": {"ships": "3f", "cities": "1f"}}
    best = arcs.odds(arcs.Position.from_dict(position), goal="keys>=1")[0]
    assert f"Chance {100 * best.value:.1f}%" in takujo("resume", game, typed=["hint keys>=1"]).out


def test_hint_elsewhere_ranks_the_moves_and_why_gives_the_reasons_of_the_bots(takujo):
    game = saved("lead con2", "decline", players=("", "normal"))
    out = takujo("resume", game, typed=["why", "hint", "end", "why"]).out
    before, hinted, _played, why = out.split("\n> \n")[1:5]
    assert "No bot has made a move" in before
    assert "with your chance to win" in hinted
    assert why.startswith("Blue")


def test_people_at_one_terminal_hand_it_over_before_a_hand_is_shown(takujo):
    typed = ["", "lead con2", "decline", "end", ""]
    *_, passing, blues = takujo("resume", saved(players=("", "")), typed=typed).out.split("\n> \n")[
        :-1
    ]
    assert "Blue is next" in passing
    assert "Mobilization" not in passing
    assert ("Mobilization 5" in blues, "Mobilization 2" in blues) == (True, False)


def test_conceding_must_be_confirmed(takujo):
    assert "concedes" not in takujo("resume", saved(), typed=["concede", "no"]).out
    assert "Red concedes, and Blue wins." in takujo("resume", saved(), typed=["concede"] * 2).out


def test_a_bare_arrange_takes_the_first_order(takujo):
    typed = ["lead adm2", "decline", "spend psionic", "tax 5c", "arrange", "tax 5c"]
    assert "only once a turn" in takujo("resume", saved(), typed=typed).out


def test_a_record_of_a_game_is_told_in_full(takujo):
    out = takujo("replay", DATA / "format-1" / "arcs.takujo").out
    assert out.count("Chapter 1 is over.") == out.count(" wins with ") == 1


@pytest.mark.parametrize(
    ("flags", "fragment"),
    [
        (["--seats", "me"], "--seats: Arcs is for 2 to 4 players"),
        (["--players", "5"], "--players: Arcs is for 2 to 4 players"),
        (["--seats", "me,greedy"], "random, easy, normal, hard, expert"),
        (["--setup", "Mix Up 3"], "--setup: 'Mix Up 3' is not a setup card for 3 players"),
        (["--max-dice", "0"], "--max-dice"),
        (["--leaders", "all", "--lore", "4"], "--lore: Each player drafts 1, 2 or 3 lore, not 4."),
        (["--leaders", "all", "--lore", "two"], "--lore: This must be a whole number"),
        (["--lore", "2"], "--lore: Lore is drafted along with leaders"),
        (["--lore", "1"], "--lore: Lore is drafted along with leaders"),
        (["--leaders", "foo"], "--leaders: The leaders are 'base'"),
    ],
)
def test_bad_flags_are_refused_before_a_record_is_made(takujo, flags, fragment):
    assert_refused(takujo("play", "arcs", *flags), fragment)
    assert not list(Path().rglob("*.takujo"))


def test_bots_play_many_games(takujo):
    flags = "--seats", "random,random,random", "--games", 3, "--seed", 1, "--jobs", 1
    report = json.loads(takujo("simulate", "arcs", *flags, "--setup", "ＭＩＸ ＵＰ", "--json").out)
    assert report["games"] == 3
    assert sum(seat["win_rate"] for seat in report["seats"]) == pytest.approx(1)
