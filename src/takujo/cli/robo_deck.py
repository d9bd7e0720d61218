import sys
from typing import Annotated

from typer import Argument

from takujo.cli.options import AsJson
from takujo.cli.output import notice, show, show_json
from takujo.cli.robo_deck_choice import chosen_deck
from takujo.cli.terminal.robo_drawing import deck_table
from takujo.core.errors import N_
from takujo.robo import stand_in_deck
from takujo.robo.deck_file import write_stand_in
from takujo.text.language import current_language
from takujo.text.robo.game import deck_summary

DETAILS = N_(
    "To use your real cards, print the stand-in to a file, type over it in a spreadsheet, save it "
    "as CSV and check it. The columns are color, kind, head, body, arm, tire and count, in any "
    "order, in English or Japanese."
)
EXAMPLES = (
    "takujo robo deck > my-deck.csv",
    "takujo robo deck my-deck.csv",
    "takujo play robo --deck my-deck.csv",
)


def run(
    path: Annotated[str | None, Argument(metavar="FILE", help=N_("A deck to check."))] = None,
    as_json: AsJson = False,
) -> None:
    own, notices = chosen_deck(path)
    deck = own or stand_in_deck()
    if as_json:
        colors = {color.letter: color.name for color in deck.color_names}
        show_json({"cards": deck.cards, "colors": colors, "stand_in": not own, "notices": notices})
    elif own:
        show(deck_table(deck), "", deck_summary(deck), *notices)
    else:
        _print_stand_in()
        notice(notices[0])


def _print_stand_in() -> None:
    japanese = current_language() == "ja"
    # Excel reads a file as UTF-8 only when it starts with the mark.
    encoding = "utf-8-sig" if japanese and not sys.stdout.isatty() else "utf-8"
    sys.stdout.buffer.write(write_stand_in(japanese).encode(encoding))
    sys.stdout.flush()
