from takujo import arcs
from takujo.cli.arcs.option_flags import ArcsFlags
from takujo.cli.commands.play import play_command
from takujo.cli.framework.options import text_flag
from takujo.core.errors import N_

DETAILS = N_(
    "Two to four players are Red, Blue, Yellow and White, in the order given. "
    "The game is saved after every move. "
    "People who share the terminal hand it over between turns."
)
EXAMPLES = (
    "takujo play arcs",
    "takujo play arcs --seats me,expert --setup frontiers",
    "takujo play arcs --names Aki,Ben,Chie --seed 7",
    "takujo play arcs --leaders all --lore 2 --split-discards",
)
_SEATS = N_(
    "Who plays: 'me' for each person here, the bots random, easy, normal, hard and expert, "
    "or your own as module:Name. By default, me,normal,normal."
)
_PLAYERS = N_("The number of people, from 2 to 4.")

run = play_command(
    arcs.GAME,
    ArcsFlags,
    text_flag("me,normal", _SEATS),
    text_flag("N", _PLAYERS),
    "me,normal,normal",
)
