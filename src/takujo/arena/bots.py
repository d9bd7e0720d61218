"""The bots of each game, and how one takes its turn in a match."""

from random import Random, SystemRandom
from typing import Any

from takujo import arcs, robo
from takujo.arcs.bots import hard, normal
from takujo.core.errors import N_, Problem, TakujoError
from takujo.core.match import Match
from takujo.core.protocol import AnyGame, Bot, Decision, Event, Move, pick
from takujo.core.typed import fold
from takujo.robo.coach import expert_bot
from takujo.robo.greedy import greedy


class BotProblem(Problem):
    UNKNOWN_BOT = N_("'{text}' is not a bot of this game. The bots are: {bots}.")


def random_bot(view: Any, decision: Decision, rng: Random) -> Move:
    return pick(rng, decision.moves)


_OWN_BOTS: dict[str, dict[str, Bot]] = {
    robo.GAME.name: {"greedy": greedy, "expert": expert_bot},
    arcs.GAME.name: {"normal": normal, "hard": hard},
}


def bots_of(game: AnyGame) -> dict[str, Bot]:
    return {"random": random_bot, **_OWN_BOTS.get(game.name, {})}


def bot_id(game: AnyGame, text: str) -> str:
    bots = bots_of(game)
    if fold(text) not in bots:
        error = TakujoError(BotProblem.UNKNOWN_BOT, text=text, bots=list(bots))
        raise error.suggest(fold(text), bots)
    return fold(text)


def bot_move(match: Match[Any, Any], bot: str, seat: int | None = None) -> Move:
    """What this bot would play for a seat. In a seeded match, the same every time."""
    decision = match.decision(seat)
    if decision is None:
        raise TakujoError(match.why_not_asked())
    place = f"{match.seed}/bot/{decision.seat}/{match.move_number(decision.seat)}"
    rng = SystemRandom() if match.seed is None else Random(place)
    return bots_of(match.game)[bot_id(match.game, bot)](match.view(decision.seat), decision, rng)


def play_bot(match: Match[Any, Any], seat: int) -> list[Event]:
    """Have the bot in this seat make one move."""
    return match.play(bot_move(match, match.players[seat].bot, seat), seat)
