"""Going through a game: what each decision cost, and how much of each round was luck."""

from collections.abc import Iterator

from msgspec.structs import replace

from takujo.core.match import Match
from takujo.core.protocol import Move, Outcome
from takujo.robo.coach.advice import rank_moves
from takujo.robo.coach.expert import expert_choices
from takujo.robo.coach.results import Review, RoundReview, Verdict
from takujo.robo.coach.search import Search
from takujo.robo.engineer import TURNS, Engineer
from takujo.robo.game import Options
from takujo.robo.position import Position
from takujo.robo.view import View

_PAR_DEALS = 1200


def review_seat(match: Match[Options, View], seat: int) -> Review:
    scores = match.view(seat).own.scores
    verdicts, pars = [], {}
    for view, move in _decisions(match, seat):
        if not view.own.lab.cards:
            pars[view.round] = _par(view.engineer(seat))
        verdicts.append(_verdict(view, seat, move))
    rounds = (
        RoundReview(n, score, pars[n], sum(v.cost for v in verdicts if v.round == n))
        for n, score in enumerate(scores, start=1)
    )
    return Review(seat, tuple(verdicts), tuple(rounds))


def verdicts_of_round(match: Match[Options, View], seat: int, round: int) -> list[Verdict]:
    """A small piece of a review, for work that must often give way."""
    decisions = _decisions(match, seat)
    return [_verdict(view, seat, move) for view, move in decisions if view.round == round]


def _decisions(match: Match[Options, View], seat: int) -> Iterator[tuple[View, Move]]:
    state = match.opening()
    for entry in match.entries:
        if isinstance(entry.action, Outcome):
            state.resolve(entry.action)
            continue
        assert entry.seat is not None
        if entry.seat == seat:
            yield state.view(seat), entry.action
        state.apply(entry.seat, entry.action)


def _par(engineer: Engineer) -> float:
    """The round's expected score before its first two cards were seen."""
    undealt = replace(engineer, deck=tuple(sorted(engineer.deck + engineer.hand)), hand=())
    return Search(undealt).forecast(TURNS, _PAR_DEALS)


def _verdict(view: View, seat: int, move: Move) -> Verdict:
    own, engineer = view.own, view.engineer(seat)
    advice, position = rank_moves(engineer), Position.of(engineer)
    played = next(each for each in advice if each.move == move)
    verdict = Verdict(
        view.round, own.turn, own.lab, own.hand, own.display, played, advice[0], False, position
    )
    return replace(
        verdict, is_experts_choice=verdict.is_beyond_error and move in expert_choices(view)
    )
