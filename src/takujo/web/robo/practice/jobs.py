"""What the practice pages ask the coach, in a worker process. Only that needs NumPy."""

from collections.abc import Sequence
from functools import lru_cache

from msgspec import Struct

from takujo import files, robo
from takujo.core.errors import TakujoError
from takujo.robo.coach.results import Drill, Review, Theme, Verdict
from takujo.web.robo import jobs as table_jobs
from takujo.web.robo.practice.puzzles import Puzzle


class Findings(Struct, frozen=True):
    costs: tuple[float, ...]
    """For each of the rounds that were gone through."""
    puzzles: tuple[tuple[Theme, Puzzle], ...]
    is_done: bool


def go_through_round(record: str, seat: int, round: int) -> Findings:
    from takujo.robo.coach.reviewing import verdicts_of_round

    try:
        match = files.replay_stored(record)
        verdicts = verdicts_of_round(match, seat, round)
    except TakujoError:  # The record is damaged, or its deck is too varied. Neither will pass.
        return Findings((), (), is_done=True)
    cost, puzzles = sum(each.cost for each in verdicts), _puzzles(verdicts, match.options.deck)
    return Findings((cost,), puzzles, is_done=round >= match.view(seat).round)


def review_with_findings(record: str, seat: int) -> tuple[Review, Findings]:
    """For the end of a game, whose page needs the whole review anyway."""
    review, deck = table_jobs.review(record, seat), files.replay_stored(record).options.deck
    costs = tuple(each.cost for each in review.rounds)
    return review, Findings(costs, _puzzles(review.decisions, deck), is_done=True)


@lru_cache(maxsize=16)
def solve(puzzle: Puzzle) -> Drill:
    from takujo.robo.coach import drills

    return drills.solve(puzzle.position, puzzle.deck or robo.stand_in_deck())


def deal_puzzle(theme: Theme | None, deck: robo.Deck | None) -> tuple[Theme, Puzzle]:
    drill = robo.fresh_drill(theme, deck=deck)
    return drill.theme, Puzzle(drill.position, deck)


def _puzzles(
    verdicts: Sequence[Verdict], deck: robo.Deck | None
) -> tuple[tuple[Theme, Puzzle], ...]:
    from takujo.robo.coach.drills import from_mistakes

    return tuple(
        (drill.theme, Puzzle(drill.position, deck, tuple(map(str, played.moves))))
        for drill, played in from_mistakes(verdicts, deck or robo.stand_in_deck())
    )
