"""Finding and asking built-in bots. No name given here is ever imported, so any text is safe."""

from collections.abc import Callable, Iterable, Sequence
from random import Random, SystemRandom
from typing import Any, Self, TypeVar

from msgspec import Struct

from takujo.core.errors import TakujoError
from takujo.core.match import AnyMatch
from takujo.core.problems import BotProblem
from takujo.core.protocol import AnyGame, Bot, Decision, Event, Move, pick
from takujo.core.typed import fold
from takujo.games import OptionsCheck, traits_of

T = TypeVar("T")


def told_apart(names: Sequence[str]) -> list[str]:
    """A name that comes again gets `#2`, `#3` and so on."""
    repeats = [names[:place].count(name) for place, name in enumerate(names)]
    return [f"{name}#{n + 1}" if n else name for name, n in zip(names, repeats, strict=True)]


def random_bot(view: Any, decision: Decision, rng: Random) -> Move:
    return pick(rng, decision.moves)


def checks_of(game: AnyGame, options: Any, bots: Iterable[str]) -> list[OptionsCheck]:
    """Slow functions of the options, which raise if one of these bots cannot play with them."""
    check_for, ids = traits_of(game.name).bot_check, {bot_id(game, bot) for bot in bots}
    return [check for id in ids if (check := check_for(id, options))]


def bots_of(game: AnyGame) -> dict[str, Bot]:
    return {"random": random_bot, **traits_of(game.name).bots}


def is_own(text: str) -> bool:
    """Whether this names a user's own bot, as `module:Name`."""
    return ":" in fold(text)


def bot_id(game: AnyGame, text: str) -> str:
    """The id of the built-in bot that this text names. Any other text is refused."""
    if is_own(text):
        raise TakujoError(BotProblem.OWN_BOT, text=text)
    bots = bots_of(game)
    if fold(text) not in bots:
        error = TakujoError(BotProblem.UNKNOWN_BOT, text=text, bots=list(bots))
        raise error.suggest(fold(text), bots)
    return fold(text)


class BotQuestion(Struct, frozen=True):
    """All that a bot is given. It can travel to another process."""

    game: AnyGame
    view: Any
    decision: Decision
    seed: str | None

    @classmethod
    def of(cls, match: AnyMatch, seat: int | None = None) -> Self:
        if (decision := match.decision(seat)) is None:
            raise TakujoError(match.why_not_asked())
        place = f"{match.seed}/bot/{decision.seat}/{match.move_number(decision.seat)}"
        seed = None if match.seed is None else place
        return cls(match.game, match.view(decision.seat), decision, seed)

    def answer(self, bot: str) -> Move:
        """The move of the built-in bot with this name."""
        return self.put_to(bots_of(self.game)[bot_id(self.game, bot)])

    def put_to(self, choose: Callable[..., T], *more: object) -> T:
        """Call something that takes a bot's arguments, and perhaps `more`."""
        return choose(self.view, self.decision, self.rng(), *more)

    def rng(self) -> Random:
        return SystemRandom() if self.seed is None else Random(self.seed)


def play_bot(match: AnyMatch, seat: int) -> list[Event]:
    """Have the built-in bot in this seat make one move."""
    return match.play(BotQuestion.of(match, seat).answer(match.players[seat].bot), seat)
