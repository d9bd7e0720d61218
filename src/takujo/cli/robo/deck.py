import codecs
import sys
from pathlib import Path
from typing import Annotated

from typer import Argument

from takujo import files
from takujo.cli.framework.options import AsJson, text_flag
from takujo.cli.framework.output import notice, show, show_json
from takujo.cli.framework.usage import UsageProblem
from takujo.cli.robo.drawing import deck_table
from takujo.cli.robo.option_flags import chosen_deck
from takujo.core.errors import N_, TakujoError
from takujo.robo import stand_in_deck
from takujo.robo.cards import COLORS
from takujo.robo.deck_file import write_stand_in
from takujo.text.language import _, current_language
from takujo.text.robo.game import deck_summary

DETAILS = N_(
    "To use your real cards, write the stand-in to a file, type over it in a spreadsheet, save it "
    "as CSV and check it. The columns are color, kind, head, body, arm, tire and count, in any "
    "order, in English or Japanese."
)
EXAMPLES = (
    "takujo robo deck --out my-deck.csv",
    "takujo robo deck my-deck.csv",
    "takujo play robo --deck my-deck.csv",
)


def run(
    path: Annotated[str | None, Argument(metavar="FILE", help=N_("A deck to check."))] = None,
    as_json: AsJson = False,
    out: Annotated[
        str | None, text_flag("FILE", N_("Write the stand-in deck to this new file."))
    ] = None,
) -> None:
    if path is not None and out is not None:
        raise TakujoError(UsageProblem.CONFLICT, first=path, second="--out")
    if out is not None:
        _save_stand_in(out)
    own, notices = chosen_deck(path)
    deck = own or stand_in_deck()
    if as_json:
        colors = {color.letter: color.name for color in deck.color_names}
        shades = dict(zip(COLORS, deck.coloring.shades, strict=True))
        show_json(
            {
                "cards": deck.cards,
                "colors": colors,
                "shades": shades,
                "stand_in": not own,
                "notices": notices,
            }
        )
    elif own:
        show(deck_table(deck), "", deck_summary(deck), *notices)
    else:
        if out is None:
            _print_stand_in()
        notice(notices[0])


def _save_stand_in(path: str) -> None:
    # Excel reads a file as UTF-8 only when it starts with a byte order mark.
    with files.using(path), Path(path).open("x", encoding="utf-8-sig") as file:
        file.write(write_stand_in(current_language() == "ja"))
    notice(_("The deck is in {file}").format(file=path))


def _print_stand_in() -> None:
    japanese = current_language() == "ja"
    is_utf_8_file = not sys.stdout.isatty() and codecs.lookup(sys.stdout.encoding).name == "utf-8"
    print("\ufeff" * (japanese and is_utf_8_file) + write_stand_in(japanese), end="", flush=True)
