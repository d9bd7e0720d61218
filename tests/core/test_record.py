import pytest
from hypothesis import given
from hypothesis import strategies as st

import takujo
from takujo import TakujoError, robo
from takujo.core.problems import DocumentProblem, MatchProblem, RecordProblem
from takujo.robo.deck_file import write_stand_in
from takujo.robo.problems import Rule
from tests.helpers import refused
from tests.robo.helpers import play_first_moves

MATCH = play_first_moves(robo.new_match(["あき", 'B"en: 1'], seed=1), 6)
RECORD = MATCH.record()
LINES = RECORD.splitlines()
FIRST_MOVE = next(n for n, line in enumerate(LINES, start=1) if line.startswith("1: "))


def with_line(number, text):
    return "\n".join([*LINES[: number - 1], text, *LINES[number:]])


def test_a_record_replays_without_its_seed():
    assert takujo.replay(RECORD.replace("seed: 1\n", "")).state == MATCH.state


def test_a_record_holds_a_custom_deck_in_full():
    deck = robo.read_deck(write_stand_in(False).replace("red", "紫").replace("5", "7"))
    match = play_first_moves(robo.new_match(deck=deck), 5)
    assert takujo.replay(match.record()).options.deck == deck


def test_a_record_survives_an_editor():
    edited = "# our game\r\n" + RECORD.replace("\n", " \r\n\r\n").replace("place", "PLACE").rstrip()
    assert takujo.replay(edited).record() == RECORD


def test_a_record_cut_anywhere_is_refused():
    for length in range(len("takujo record 1"), len(RECORD) - 1):
        with refused(RecordProblem.CUT_OFF, line=len(RECORD[:length].rstrip().splitlines())):
            takujo.replay(RECORD[:length])


def test_the_advice_for_a_cut_off_record_works():
    assert len(takujo.replay("\n".join([*LINES[:FIRST_MOVE], "end"])).view().own.lab.cards) == 1


@pytest.mark.parametrize(
    ("number", "text", "problem"),
    [
        (1, "color,kind", RecordProblem.NOT_A_RECORD),
        (1, "takujo record 3", RecordProblem.NEWER_FORMAT),
        (2, 'game: "chess"', RecordProblem.UNKNOWN_GAME),
        (2, "game: robo", DocumentProblem.BAD_JSON),
        (3, "players: [{}]", MatchProblem.PLAYER_COUNT),
        (4, 'options: {"players": 2, "advansed": true}', DocumentProblem.UNKNOWN_KEY),
        (5, "sead: 1", DocumentProblem.UNKNOWN_KEY),
        (5, "seed: " + "9" * 19, MatchProblem.BAD_SEED),
        (7, "1 chance: rH9", Rule.NOT_IN_DECK),
        (7, "2 chance: rH3", RecordProblem.WRONG_SEAT),
        (7, "1: draw", MatchProblem.CHANCE_FIRST),
        (FIRST_MOVE, "1: draw", Rule.NO_CHOICE_OF_CARD),
        (FIRST_MOVE, "3: draw", MatchProblem.NOT_YOUR_MOVE),
        (FIRST_MOVE, "1 chance: rH3", MatchProblem.NO_CHANCE),
        (FIRST_MOVE, "hello", RecordProblem.BAD_LINE),
        (len(LINES) + 1, "1: draw", RecordProblem.AFTER_END),
    ],
)
def test_a_broken_record_names_its_bad_line(number, text, problem):
    with refused(problem, line=number):
        takujo.replay(with_line(number, text))


def test_of_two_bad_lines_the_first_is_named():
    with refused(Rule.NO_CHOICE_OF_CARD, line=FIRST_MOVE):
        takujo.replay(with_line(FIRST_MOVE, "1: draw").replace("\nend", "\nnonsense"))


@given(st.integers(0, len(RECORD)), st.integers(0, 12), st.text(max_size=4))
def test_any_damage_gives_a_match_or_an_error_with_a_line(start, length, noise):
    try:
        assert takujo.replay(RECORD[:start] + noise + RECORD[start + length :]).moves()
    except TakujoError as error:
        assert error.line  # noqa: PT017 - both endings are right
