from typing import Annotated

from typer import Option

from takujo import robo
from takujo.arena.simulation import Simulation
from takujo.arena.statistics import SeatTally
from takujo.cli import simulating
from takujo.cli.coach import ready_coach
from takujo.cli.options import Advanced, AsJson, DeckPath, Seed
from takujo.cli.output import bar, show, show_json, table
from takujo.cli.robo_deck_choice import chosen_deck
from takujo.cli.simulating import Games, Jobs
from takujo.core.errors import N_
from takujo.robo.scoring import Rating, rate
from takujo.text.language import _
from takujo.text.numbers import percent
from takujo.text.words import name

DETAILS = simulating.DETAILS
EXAMPLES = (
    "takujo simulate robo --seats expert --games 400 --seed 1",
    "takujo simulate robo --seats greedy,expert --advanced --deck my-deck.csv",
)


def run(
    seats: Annotated[
        str,
        Option(metavar="A,B", help=N_("The bots: random, greedy or expert. By default, greedy.")),
    ] = "greedy",
    games: Games = None,
    seed: Seed = None,
    jobs: Jobs = None,
    advanced: Advanced = False,
    deck: DeckPath = None,
    as_json: AsJson = False,
) -> None:
    cards, notices = chosen_deck(deck)
    bots = simulating.chosen_bots(robo.GAME, seats)
    options = robo.Options(len(bots), advanced, cards)
    robo.GAME.new(options)
    chosen_seed, sizes = simulating.chosen_seed(seed), simulating.sizes(games, jobs)
    if "expert" in bots:
        ready_coach(cards)
    tally, seconds = simulating.simulate(Simulation(robo.GAME, options, bots, chosen_seed), *sizes)
    ratings = _ratings(tally.seats[0]) if len(bots) == 1 else {}
    if as_json:
        data = simulating.as_data(tally, seconds, chosen_seed)
        if ratings:
            data["seats"][0]["ratings"] = {r.name.lower(): share for r, share in ratings.items()}
        show_json(data | {"notices": notices})
        return
    show(*notices, style="dim")
    simulating.show_tally(tally, seconds, chosen_seed)
    if ratings:
        show("", _("Ratings"), style="bold")
        show(table([(name(r), percent(p), bar(p)) for r, p in ratings.items()], right=[1]))


def _ratings(seat: SeatTally) -> dict[Rating, float]:
    return {
        rating: sum(times for score, times in seat.scores.items() if rate(score) is rating)
        / seat.scores.total()
        for rating in Rating
    }
