"""Any bot in one seat of one match: asking it, and checking what it answers."""

import reprlib
from contextlib import suppress
from random import Random
from traceback import format_exception
from weakref import WeakKeyDictionary

from msgspec import Struct

from takujo.arena.bots import BotQuestion, is_own
from takujo.arena.own_bots import Chooser, OwnBot, load, one_line
from takujo.core.errors import N_, IllegalMove, Problem, TakujoError
from takujo.core.match import AnyMatch, Match
from takujo.core.protocol import Move
from takujo.text.language import _
from takujo.text.words import explain

OUT_OF_TIME, PROCESS_ENDED, ENDLESS = "OutOfTime", "ProcessEnded", "EndlessGame"
LONGEST_TRACE = 10_000
_ENTRIES_IN_A_SEED = 20


class AnswerProblem(Problem):
    NOT_A_MOVE = N_("A bot must return one of decision.moves, or its notation.")


class BotFailure(Struct, frozen=True):
    """A decision at which a bot raised, gave an answer that the rules refuse, or gave none."""

    seat: int
    error: str
    """The exception's class, `IllegalMove`, `OutOfTime`, `ProcessEnded` or `EndlessGame`."""
    said: str = ""
    """The exception in one line, the refused answer, the time limit, or how the process ended."""
    refusal: TakujoError | None = None
    trace: str = ""
    record: str = ""
    """The record of the game up to the decision."""

    def worded(self, bot: str) -> str:
        if self.refusal:
            what = _("{bot} played '{move}', which is illegal. {reason}")
            return what.format(bot=bot, move=self.said, reason=explain(self.refusal))
        if self.error == OUT_OF_TIME:
            what = _("{bot} did not move within {seconds} s.")
            return what.format(bot=bot, seconds=self.said)
        if self.error == PROCESS_ENDED:
            return _("{bot} ended its process ({how}).").format(bot=bot, how=self.said)
        if self.error == ENDLESS:
            return _("{bot} made the most moves in a game that would not end.").format(bot=bot)
        return _("{bot} raised {error}").format(bot=bot, error=self.said)


class SeatedBot:
    def __init__(self, bot: OwnBot, seat: int) -> None:
        self._bot, self._seat = bot, seat
        self._instance: Chooser | None = None
        self._times_asked = 0

    def move(self, match: AnyMatch) -> Move:
        return self._legal(match, self._answer(match))

    def try_move(self, match: AnyMatch) -> Move | BotFailure:
        try:
            answer = self._answer(match)
        except KeyboardInterrupt:
            raise
        except BaseException as error:
            kind, trace = type(error).__name__, "".join(format_exception(error))[-LONGEST_TRACE:]
            return BotFailure(self._seat, kind, one_line(error), None, trace, match.record())
        try:
            return self._legal(match, answer)
        except TakujoError as error:
            said = _notation(answer) or reprlib.repr(answer)
            refusal = error.with_traceback(None)
            return BotFailure(
                self._seat, IllegalMove.__name__, said[:80], refusal, "", match.record()
            )

    def _answer(self, match: AnyMatch) -> object:
        if not isinstance(self._bot, type):
            return self._ask(self._bot, match)
        if self._instance is None or self._times_asked != match.move_number(self._seat):
            self._instance = self._caught_up(self._bot(), match)
        self._times_asked = match.move_number(self._seat) + 1
        return self._ask(self._instance, match)

    def _caught_up(self, instance: Chooser, match: AnyMatch) -> Chooser:
        """An instance may remember, so one that joins late is first asked all that it missed."""
        if match.move_number(self._seat):
            past = Match(
                match.game, match.options, seed=match.seed, auto_deal=False, revision=match.revision
            )
            for entry in match.entries:
                if not isinstance(entry.action, Move):
                    past.enter(entry.action)
                    continue
                if entry.seat == self._seat:
                    with suppress(Exception, SystemExit):
                        self._ask(instance, past)
                past.play(entry.action, entry.seat)
        return instance

    def _ask(self, choose: Chooser, match: AnyMatch) -> object:
        question = BotQuestion.of(match, self._seat)
        if match.seed is not None:
            return choose(question.view, question.decision, question.rng())
        # With no seed, the latest entries serve as one, so that a record still repeats the call.
        latest = " ".join(str(entry.action) for entry in match.entries[-_ENTRIES_IN_A_SEED:])
        return choose(question.view, question.decision, Random(f"{self._seat}/{latest}"))

    def _legal(self, match: AnyMatch, answer: object) -> Move:
        offered = match.moves(self._seat)
        if found := next((move for move in offered if move is answer), None):
            return found
        if not (notation := _notation(answer)):
            raise IllegalMove(AnswerProblem.NOT_A_MOVE)
        move = match.state.read(self._seat, notation)
        if move not in offered:
            match.state.copy().apply(self._seat, move)
        return move


def _notation(answer: object) -> str:
    if isinstance(answer, Move | str):
        with suppress(Exception):  # A move built from the wrong parts may have no notation.
            return str(answer)
    return ""


_instances: WeakKeyDictionary[AnyMatch, dict[tuple[int, type], SeatedBot]] = WeakKeyDictionary()


def bot_move(match: AnyMatch, bot: str | OwnBot, seat: int | None = None) -> Move:
    """What this bot would play for a seat. In a seeded match, the same every time.

    `bot` is a built-in bot's name, or your own: a function, a class, or `"module:Name"`, which is
    imported. What it raises is passed on, and an answer against the rules is an `IllegalMove`.
    """
    if isinstance(bot, str):
        if not is_own(bot):
            return BotQuestion.of(match, seat).answer(bot)
        bot = load(bot)
    if (decision := match.decision(seat)) is None:
        raise TakujoError(match.why_not_asked())
    seated = SeatedBot(bot, decision.seat)
    if isinstance(bot, type):
        seated = _instances.setdefault(match, {}).setdefault((decision.seat, bot), seated)
    return seated.move(match)
