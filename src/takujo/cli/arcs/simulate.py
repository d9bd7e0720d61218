from takujo import arcs
from takujo.cli.arcs.option_flags import ArcsFlags
from takujo.cli.commands.simulate import DETAILS as DETAILS
from takujo.cli.commands.simulate import simulate_command
from takujo.cli.framework.options import text_flag
from takujo.core.errors import N_

EXAMPLES = (
    "takujo simulate arcs --seats normal,random,random --games 20 --seed 1",
    "takujo simulate arcs --seats hard,normal --setup frontiers",
    "takujo simulate arcs --seats my_bot:MyBot,normal --games 1000 --out games.csv",
    "takujo simulate arcs --leaders all --lore 2 --split-discards --out leaders.csv",
)
_SEATS = N_(
    "Two to four of random, easy, normal, hard, expert and your own module:Name. "
    "By default, three normal."
)

run = simulate_command(arcs.GAME, ArcsFlags, text_flag("A,B", _SEATS), "normal,normal,normal")
