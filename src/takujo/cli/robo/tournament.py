from takujo import robo
from takujo.cli.commands.tournament import DETAILS as DETAILS
from takujo.cli.commands.tournament import tournament_command
from takujo.cli.framework.options import text_flag
from takujo.cli.robo.option_flags import RoboFlags
from takujo.core.errors import N_

EXAMPLES = (
    "takujo tournament robo --bots random,greedy,my_bot:MyBot --games 300 --chart ratings.svg",
    "takujo tournament robo --bots my_bot:MyBot,greedy --players 1 --until-clear",
)
_BOTS = N_("Two or more of random, greedy, expert and your own module:Name.")

run = tournament_command(robo.GAME, RoboFlags, text_flag("A,B", _BOTS))
