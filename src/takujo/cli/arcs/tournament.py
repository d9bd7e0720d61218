from takujo import arcs
from takujo.cli.arcs.option_flags import ArcsFlags
from takujo.cli.commands.tournament import DETAILS as DETAILS
from takujo.cli.commands.tournament import tournament_command
from takujo.cli.framework.options import text_flag
from takujo.core.errors import N_

EXAMPLES = (
    "takujo tournament arcs --bots random,easy,normal --players 3 --games 60 --out games.csv",
    "takujo tournament arcs --bots my_bot:MyBot,easy --leaders all --until-clear",
)
_BOTS = N_("Two or more of random, easy, normal, hard, expert and your own module:Name.")

run = tournament_command(arcs.GAME, ArcsFlags, text_flag("A,B", _BOTS))
