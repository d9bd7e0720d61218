"""Advice and reviews of Arcs in words. The chances are estimates, so they are whole numbers."""

from collections.abc import Sequence

from takujo.arcs.advisor.results import Outlook
from takujo.arcs.analysis.results import Advice, Mistake, SeatTotals
from takujo.arcs.effects.slots import Arrange
from takujo.arcs.engine.choices import Decline, Done
from takujo.arcs.flow.chapter import OfferRedraw
from takujo.arcs.flow.opening import Opening
from takujo.arcs.flow.turn import EndTurn
from takujo.core.protocol import Move
from takujo.text.arcs.advice import outcome_line
from takujo.text.arcs.reasons import reason_in_words
from takujo.text.language import _
from takujo.text.words import label, titled

_UNTOLD = Arrange, Decline, Done, EndTurn


def chance(win: float) -> str:
    if 0 < win < 0.005:
        return "<1%"
    return ">99%" if 0.995 <= win < 1 else f"{win:.0%}"


def points(change: float) -> str:
    """A change in a chance, with its sign."""
    whole = round(100 * change)
    return f"{whole:+}".replace("-", "−") if whole else "0"


def steps(moves: Sequence[Move]) -> list[str]:
    """A plan or a played line, without the moves that only tidy up or stop."""
    return [label(move) for move in moves if not isinstance(move, _UNTOLD)]


def telling(moves: Sequence[Move]) -> list[Move]:
    """The moves of `steps`. Where there are none, the one that says most."""
    told = [move for move in moves if not isinstance(move, _UNTOLD)]
    ending: list[Move] = [move for move in moves if isinstance(move, EndTurn)]
    return told or (ending or [*moves])[-1:]


def line(moves: Sequence[Move]) -> str:
    """The same on one line. Where nothing else is done, it says that the turn ends."""
    return " → ".join(map(label, telling(moves)))


def closeness(advice: Advice) -> str:
    """Empty if the best move stands out."""
    if (count := sum(move.is_close for move in advice.moves)) < 2:
        return ""
    return _("The first {count} moves are too close to tell apart.").format(count=count)


def odds_line(outlook: Outlook | None) -> str:
    return titled(_("Exact odds"), outcome_line(outlook)) if outlook else ""


def answer_label(move: Move, prompt: object) -> str:
    """A move's label, for where the question that a bare "No" would answer is out of sight."""
    if move == Decline() and isinstance(prompt, Opening):
        return _("Go on to the actions")
    if move == Decline() and isinstance(prompt, OfferRedraw):
        return _("Keep the hand")
    return label(move)


def why_better(mistake: Mistake) -> str:
    return reason_in_words(mistake.contrast or mistake.better.reason)


def luck_and_skill(totals: SeatTotals) -> dict[str, str]:
    """Each heading with its figure, in points of the chance to win."""
    return {
        _("Mistakes"): points(-totals.cost),
        _("Dice"): points(totals.dice_luck),
        _("Cards dealt"): points(totals.card_luck),
    }
