"""A finished game, turn by turn."""

from collections.abc import Iterator
from itertools import islice, pairwise, starmap

from takujo.arcs.analysis import luck, mistakes
from takujo.arcs.analysis.moments import Moment
from takujo.arcs.analysis.results import WORTH_TELLING, Chart, Turn, TurnStudy
from takujo.arcs.analysis.standing import by_seat
from takujo.arcs.bots.chances.network import shipped_network
from takujo.arcs.bots.chances.win_evaluator import judgement_of
from takujo.arcs.bots.search.quick_player import is_at_card_choice
from takujo.arcs.engine.lookahead import played
from takujo.arcs.flow.concession import Concede
from takujo.arcs.flow.round import Pass
from takujo.arcs.flow.turn import EndTurn
from takujo.arcs.model.game_state import GameState
from takujo.core.match import AnyMatch


def chart(match: AnyMatch) -> Chart:
    assert match.result is not None
    every_turn, seats = [*_turns(match)], range(len(match.players))
    final = tuple(float(seat in match.result.winners) for seat in seats)
    if not every_turn:
        return Chart(final, [])
    states = [every_turn[0][0].state, *starmap(_at_its_end, pairwise(every_turn))]
    first_wins, *wins = map(by_seat, judgement_of(shipped_network(), states, seats).chances)
    turns = [
        Turn(turn[0].seat, turn[0].state.chapter, turn[0].number, turn[-1].number + 1, after)
        for turn, after in zip(every_turn, [*wins, final], strict=True)
    ]
    return Chart(first_wins, turns)


def studies(match: AnyMatch, indices: range) -> list[TurnStudy]:
    every_turn, found = [*islice(_turns(match), indices.stop)], []
    for index in indices:
        turn, start = every_turn[index], every_turn[index][0].state
        made = [*mistakes.in_turn(turn)]
        worst = max(made, key=lambda mistake: mistake.cost, default=None)
        is_dealt = not index or every_turn[index - 1][0].state.chapter < start.chapter
        study = TurnStudy(
            cost=round(min(1.0, sum(mistake.cost for mistake in made)), 6),
            mistake=worst if worst and worst.cost >= WORTH_TELLING else None,
            dice_luck=luck.of_dice(turn),
            card_luck=luck.of_deal(start) if is_dealt else (0.0,) * len(start.boards),
        )
        found.append(study)
    return found


def _turns(match: AnyMatch) -> Iterator[list[Moment]]:
    """Each runs from the choice of a card to the turn's end. A pass is a turn too. So is a
    concession once play has begun, so that no move is blamed for it."""
    state, turn, has_begun = match.opening(), list[Moment](), False
    assert isinstance(state, GameState)
    for number, entry in enumerate(match.entries):
        has_begun |= is_at_card_choice(state)
        if entry.action == Concede() and has_begun:
            yield from filter(None, (turn, [Moment(number, state, entry)]))
            return
        if turn or is_at_card_choice(state):
            turn.append(Moment(number, state.copy(), entry))
        entry.enact(state, None)
        if turn and isinstance(entry.action, EndTurn | Pass):
            yield turn
            turn = []


def _at_its_end(turn: list[Moment], following: list[Moment]) -> GameState:
    match (last := turn[-1]).entry.action:
        case Pass():
            return played(last.state, Pass())
        case EndTurn():
            return last.state
    return following[0].state  # A concession has cut it short.
