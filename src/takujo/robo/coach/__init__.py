"""The coach. NumPy is imported with the first question, not with the rules."""

from random import Random

from takujo.core.errors import TakujoError
from takujo.core.match import Match
from takujo.core.protocol import Decision, Move
from takujo.robo.coach.problems import CoachProblem
from takujo.robo.coach.results import Advice, Drill, Review, Theme
from takujo.robo.deck import Deck
from takujo.robo.deck_file import stand_in_deck
from takujo.robo.game import Options
from takujo.robo.position import Position
from takujo.robo.view import View


def advise(situation: View | Position, deck: Deck | None = None) -> list[Advice]:
    """Every legal move, the best first. A view brings its deck; a position has the one given."""
    if isinstance(situation, Position):
        engineer = situation.engineer(deck or stand_in_deck())
    else:
        engineer = situation.engineer(situation.seat or 0)
        if situation.seat is None or engineer.needs_card or not engineer.hand:
            raise TakujoError(CoachProblem.NOTHING_TO_DECIDE)
    from takujo.robo.coach.advice import rank_moves

    return rank_moves(engineer)


def review(match: Match[Options, View], seat: int = 0) -> Review:
    """What each of a seat's decisions cost in the round's score, and how much was luck."""
    from takujo.robo.coach.reviewing import review_seat

    return review_seat(match, seat)


def fresh_drill(
    theme: str | None = None,
    *,
    advanced: bool = False,
    deck: Deck | None = None,
    seed: int | None = None,
) -> Drill:
    """A position from a new deal in which one move is clearly best. A seed gives the same one."""
    from takujo.robo.coach.drills import from_fresh_deals

    wanted = None if theme is None else Theme.parse(theme)
    return from_fresh_deals(wanted, Options(1, advanced, deck), Random(seed))


def drills_from(match: Match[Options, View], seat: int = 0) -> list[Drill]:
    """The positions of a game in which a seat missed a move that was clearly best."""
    from takujo.robo.coach.drills import from_mistakes

    found = from_mistakes(review(match, seat).decisions, match.options.deck or stand_in_deck())
    return [drill for drill, _played in found]


def check_deck(options: Options) -> None:
    """Refuse a deck that the coach cannot work with."""
    from takujo.robo.coach.tables import tables_for

    tables_for((options.deck or stand_in_deck()).cards)


def expert_bot(view: View, decision: Decision, rng: Random) -> Move:
    from takujo.robo.coach.expert import expert_choices

    return decision.moves[0] if len(decision.moves) == 1 else expert_choices(view)[0]
