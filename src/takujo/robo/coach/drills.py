"""Drills: positions on turn 3 or 4 in which the exact search finds one move clearly best."""

from collections.abc import Iterator, Sequence
from copy import copy
from random import Random

from takujo.core.errors import TakujoError
from takujo.core.match import Match
from takujo.core.protocol import Move, pick
from takujo.robo.coach.advice import rank_moves
from takujo.robo.coach.problems import CoachProblem
from takujo.robo.coach.results import CLEAR_MARGIN, Answer, Drill, Theme, Verdict, opens_a_drill
from takujo.robo.deck import Deck
from takujo.robo.deck_file import stand_in_deck
from takujo.robo.engineer import TURNS, Engineer
from takujo.robo.game import GAME, Options
from takujo.robo.greedy import greedy
from takujo.robo.lab import Lab
from takujo.robo.moves import Place, Scrap
from takujo.robo.position import Position

_OBVIOUS_MARGIN = 4.0
"""A fresh drill whose answer is further ahead than this would teach nothing."""
_MOST_DEALS = 60
_MOST_SEARCHES = 80


def solve(position: Position, deck: Deck) -> Drill:
    """Every answer to a position on turn 3 or 4, whether or not one is clearly best."""
    engineer = position.engineer(deck)
    answers = sorted(_answers(engineer), key=lambda answer: -round(answer.value, 9))
    return Drill(position, _theme(engineer), tuple(answers))


def from_mistakes(verdicts: Sequence[Verdict], deck: Deck) -> Iterator[tuple[Drill, Answer]]:
    """The drills among a seat's decisions, each with the answer that was played.

    Where both cards of a turn were in hand, the drill is to play both.
    """
    for index, verdict in enumerate(verdicts):
        if not opens_a_drill(verdict.position.engineer(deck)):
            continue
        made = verdicts[index : index + len(verdict.hand)]
        if len(made) == len(verdict.hand) and any(each.is_mistake for each in made):
            drill = solve(verdict.position, deck)
            played = drill.answer([each.played.move for each in made])
            if is_clear(drill) and not drill.is_right(played):
                yield drill, played


def from_fresh_deals(theme: Theme | None, options: Options, rng: Random) -> Drill:
    """The first drill met in new games, in which `greedy` places the cards because it is quick."""
    themes = [theme] if theme else rng.sample(list(Theme), len(Theme))
    for wanted in themes:
        fitting = (each for each in _late_moments(options, rng) if _theme(each) is wanted)
        for _search, engineer in zip(range(_MOST_SEARCHES), fitting, strict=False):
            drill = solve(Position.of(engineer), options.deck or stand_in_deck())
            if is_clear(drill) and _is_worth_asking(drill):
                return drill
    raise TakujoError(CoachProblem.NO_DRILL)


def is_clear(drill: Drill) -> bool:
    """Whether the right answers have one move in common, and all others are well behind.

    They may differ in the order of the cards, or in where a card goes that does not matter.
    """
    lab = drill.position.lab()
    ideas = [{_idea(move, lab) for move in a.moves} for a in drill.answers if drill.is_right(a)]
    return drill.margin >= CLEAR_MARGIN and bool(set.intersection(*ideas))


def _is_worth_asking(drill: Drill) -> bool:
    if drill.theme is Theme.PLANNING:  # Counting the points on the table must not be enough.
        most = max(answer.last.reason.points or 0 for answer in drill.answers)
        if all(drill.is_right(a) for a in drill.answers if a.last.reason.points == most):
            return False
    return drill.margin <= _OBVIOUS_MARGIN


def _idea(move: Move, lab: Lab) -> object:
    """What a move amounts to, so that two empty workshops or storages count as one."""
    if not isinstance(move, Place | Scrap):
        return move
    area = lab.area(move.area)
    return type(move), move.card, area.is_workshop, area.cards


def _answers(engineer: Engineer) -> Iterator[Answer]:
    if len(engineer.hand) == 1:
        yield from (Answer((advice.move,), advice) for advice in rank_moves(engineer))
        return
    for first in engineer.decision().moves:
        after = copy(engineer)
        after.apply(first, None)
        yield from (Answer((first, advice.move), advice) for advice in rank_moves(after))


def _theme(engineer: Engineer) -> Theme:
    if engineer.is_choosing_second_card:
        return Theme.SECOND_CARD
    if any(isinstance(move, Scrap) for move in engineer.decision().moves):
        return Theme.SCRAPPING
    return Theme.LAST_CARDS if engineer.turn == TURNS else Theme.PLANNING


def _late_moments(options: Options, rng: Random) -> Iterator[Engineer]:
    for _deal in range(_MOST_DEALS):
        match = Match(GAME, options, seed=rng.getrandbits(48))
        while decision := match.decision():
            view = match.view()
            if opens_a_drill(engineer := view.engineer(0)):
                yield engineer
            is_choosing = engineer.is_choosing_second_card
            match.play(pick(rng, decision.moves) if is_choosing else greedy(view, decision, rng))
