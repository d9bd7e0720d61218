from typing import Annotated

from typer import Option

from takujo import arcs
from takujo.arena.simulation import Simulation
from takujo.cli import simulating
from takujo.cli.arcs_options import MaxDice, SetupName, game_options
from takujo.cli.options import AsJson, Seed
from takujo.cli.output import show_json
from takujo.cli.simulating import Games, Jobs
from takujo.core.errors import N_

DETAILS = simulating.DETAILS
EXAMPLES = (
    "takujo simulate arcs --seats normal,random,random --games 20 --seed 1",
    "takujo simulate arcs --seats hard,normal --setup frontiers",
)


def run(
    seats: Annotated[
        str,
        Option(
            metavar="A,B",
            help=N_("Two to four of random, normal and hard. By default, three normal."),
        ),
    ] = "normal,normal,normal",
    games: Games = None,
    seed: Seed = None,
    jobs: Jobs = None,
    setup: SetupName = None,
    max_dice: MaxDice = None,
    as_json: AsJson = False,
) -> None:
    bots = simulating.chosen_bots(arcs.GAME, seats)
    options = game_options(len(bots), setup, max_dice, "--seats")
    simulation = Simulation(arcs.GAME, options, bots, simulating.chosen_seed(seed))
    tally, seconds = simulating.simulate(simulation, *simulating.sizes(games, jobs))
    if as_json:
        show_json(simulating.as_data(tally, seconds, simulation.seed))
    else:
        simulating.show_tally(tally, seconds, simulation.seed)
