"""What is too large for a record is refused by name, before any work is done on it."""

import json

import pytest

import takujo
from takujo import robo
from takujo.core import record
from takujo.core.problems import DocumentProblem, RecordProblem
from tests.helpers import refused

LINES = robo.new_match(seed=1).record().splitlines()
MARKS = "a" + "\u0301" * 250_000 + "\u0316" * 250_000


@pytest.fixture(autouse=True)
def only_short_text_is_normalized(monkeypatch):
    def checked(text, fold=record.fold):
        assert len(text) <= record.LINE_LIMIT
        return fold(text)

    monkeypatch.setattr(record, "fold", checked)


@pytest.mark.parametrize(
    ("number", "text", "problem"),
    [
        (1, MARKS, RecordProblem.NOT_A_RECORD),
        (3, f'players: [{{"name": "{MARKS}"}}]', RecordProblem.LONG_LINE),
        (3, "players: " + json.dumps([{}] * 250_000), RecordProblem.LONG_LINE),
        (3, "players: " + json.dumps([{}] * 100), RecordProblem.TOO_MANY_PLAYERS),
        (7, f"1 chance: {MARKS}", RecordProblem.LONG_LINE),
        (7, f'1 player: {{"name": "{MARKS}"}}', RecordProblem.LONG_LINE),
    ],
    ids=["first line", "name", "players by length", "players by count", "entry", "change"],
)
def test_an_oversized_line_is_refused(number, text, problem):
    with refused(problem, line=number):
        takujo.replay("\n".join([*LINES[: number - 1], text, *LINES[number:]]))


def test_a_long_comment_is_skipped():
    assert takujo.replay("\n".join([f"# {MARKS}", *LINES])).record().splitlines() == LINES


def test_the_lines_of_a_record_are_limited():
    padding = ["#"] * (record.MOST_LINES - len(LINES))
    assert takujo.replay("\n".join(LINES + padding)).moves()
    with refused(RecordProblem.TOO_MANY_LINES):
        takujo.replay("\n".join([*LINES, *padding, "#"]))


def test_an_endless_header_is_not_read_to_its_end():
    keys = [f"{'x' * length}: 1" for length in range(1, 9)]
    with refused(DocumentProblem.UNKNOWN_KEY, line=5):
        takujo.replay("\n".join([*LINES[:4], *keys, "unread: {", *LINES[4:]]))


def test_the_largest_deck_fits_in_a_header():
    deck = robo.Deck(("rH99B99A99T99",) * 1000)
    assert takujo.replay(robo.new_match(deck=deck).record()).options.deck == deck
