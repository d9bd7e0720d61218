"""Writing a deck with its own colours as CSV."""

import csv

import pytest

from takujo import robo
from takujo.core import documents
from takujo.core.errors import TakujoError
from takujo.robo.deck import Coloring
from takujo.robo.deck_file import read_deck_file, write_cards
from takujo.robo.problems import DeckProblem

CARDS = robo.stand_in_deck().cards
SHADES = ("purple", "sky", "green", "white")
AWKWARD = ["=1+1", "@SUM(A1)", "-2", "a;=B1", 'say "hi", ok', "007", "Mar 1", "TRUE", "#00ff00"]


def written(*names, shades=SHADES, japanese=False):
    return write_cards(CARDS, Coloring((*names, *[""] * (4 - len(names))), shades), japanese)


@pytest.mark.parametrize("japanese", [False, True])
@pytest.mark.parametrize("name", ["Grape", "ぶどう", "色" * 24, *AWKWARD])
def test_a_deck_comes_back_from_its_file(name, japanese):
    file = read_deck_file(written(name, japanese=japanese).encode("utf-8-sig"))
    assert (file.deck.cards, file.ignored_columns) == (CARDS, ())
    assert file.deck.coloring == Coloring((name, "", "", ""), SHADES)


@pytest.mark.parametrize("separator", ",;")
@pytest.mark.parametrize("name", AWKWARD[:4])
def test_no_cell_is_a_formula_whichever_separator_a_spreadsheet_expects(name, separator):
    rows = csv.reader(written(name).splitlines(), delimiter=separator)
    assert not [cell for row in rows for cell in row if cell.strip().startswith(tuple("=+-@"))]


@pytest.mark.parametrize("name", ["007", "Mar 1", "TRUE"])
def test_a_name_cannot_be_taken_for_a_number_a_date_or_a_truth(name):
    assert written(name).splitlines()[1].startswith(f"\u200b{name},")


def test_the_shades_are_comments_which_a_reader_may_skip():
    plain = [line for line in written("Grape").splitlines() if not line.startswith("#")]
    deck = robo.read_deck("\n".join(plain))
    assert (deck.cards, deck.shades) == (CARDS, ())
    assert deck.coloring.names == ("Grape", "light blue", "", "white")


def test_a_colour_called_after_another_letter_takes_that_letter():
    deck = robo.read_deck(written(shades=("blue", "pink", "green", "yellow")))
    assert deck.shades == ("pink", "blue", "green", "yellow")
    assert deck.cards[0] == "b" + CARDS[0][1:]


@pytest.mark.parametrize(
    ("names", "problem"),
    [
        (["Total"], DeckProblem.RESERVED_COLOR),
        (["# one"], DeckProblem.RESERVED_COLOR),
        (["#REF!"], DeckProblem.RESERVED_COLOR),
        (["Ink", "ＩＮＫ"], DeckProblem.COLOR_TWICE),
        (["みどり"], DeckProblem.COLOR_TWICE),
        (["水色"], DeckProblem.COLOR_TWICE),
    ],
)
def test_a_name_that_would_lose_cards_is_refused(names, problem):
    with pytest.raises(TakujoError) as refusal:
        written(*names)
    assert refusal.value.problem is problem


def test_a_misspelt_shade_is_refused_with_its_line():
    with pytest.raises(TakujoError, match=r"line 62: .*Did you mean 'purple'"):
        robo.read_deck(written("Grape").replace("Grape,purple", "Grape,purpel"))


def test_only_a_deck_with_its_own_shades_stores_them():
    assert list(documents.plain(robo.Deck(CARDS, shades=Coloring().shades))) == ["cards"]
    for shades in (["purple"], ["red", "blue", "green", '"><b>']):
        with pytest.raises(TakujoError):
            documents.build({"cards": CARDS, "shades": shades}, robo.Deck)


def test_the_shades_outlive_a_change_of_separator_that_spares_comments():
    lines = written("Grape").splitlines()
    changed = [line if line.startswith("#") else line.replace(",", ";") for line in lines]
    assert robo.read_deck("\n".join(changed)).shades == SHADES
