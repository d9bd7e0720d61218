"""What a turn gave away, judged only by what its player could know at each point.

A *stretch* is a run of the player's moves in which they learn nothing new. It is judged whole, by
where it ends, so that a good idea which the search would not have found is not blamed.
"""

from collections.abc import Iterator
from itertools import dropwhile, takewhile
from random import Random

from msgspec.structs import replace

from takujo.arcs.actions.attack import Attack
from takujo.arcs.analysis.advice import clipped, ranked_move
from takujo.arcs.analysis.battle_odds import exact_odds
from takujo.arcs.analysis.moments import Moment
from takujo.arcs.analysis.results import WORTH_TELLING, Mistake
from takujo.arcs.battle.raid import StealByRaid
from takujo.arcs.bots.chances.network import shipped_network
from takujo.arcs.bots.explain import choose_reason
from takujo.arcs.bots.ranking.analyst import Analyst
from takujo.arcs.bots.ranking.any_decision import options_in_turn
from takujo.arcs.bots.ranking.replies import lead_after_replies
from takujo.arcs.bots.ranking.turn_options import Effort, finished_after
from takujo.arcs.bots.search.search_node import SearchNode, make_small_choices
from takujo.arcs.bots.search.small_choices import tokens_kept
from takujo.arcs.effects.slots import Arrange
from takujo.arcs.engine.lookahead import next_step
from takujo.arcs.flow.concession import Concede
from takujo.arcs.flow.lookahead import is_main_choice
from takujo.arcs.game import GAME
from takujo.core.protocol import Move

_EFFORT = Effort(first_steps=6)


def in_turn(turn: list[Moment]) -> Iterator[Mistake]:
    """Every choice or stretch for which something better was found."""
    seat = turn[0].seat
    if turn[-1].entry.action == Concede():
        return
    while turn:
        stretch = _stretch_from(turn, seat)
        if stretch:
            yield from _in_stretch(stretch)
        elif turn[0].is_move_by(seat):
            yield from _in_one_choice(turn)
        turn = turn[len(stretch) or 1 :]


def _stretch_from(moments: list[Moment], seat: int) -> list[Moment]:
    """It begins and ends with a main choice. It is empty if the first moment is none."""
    length = 0
    for index, moment in enumerate(moments):
        step = next_step(moment.state)
        if not moment.is_move_by(seat) or (step and step.reveals) or moment.move.reveals:
            break
        if not _is_small_choice(moment):
            length = index + 1
        if not length or isinstance(moment.move, Attack):
            break
    return moments[:length]


def _in_stretch(stretch: list[Moment]) -> Iterator[Mistake]:
    first, last = stretch[0], stretch[-1]
    if all(len(moment.decision.moves) == 1 for moment in stretch):
        return
    analyst = _analyst_at(first)
    best = options_in_turn(analyst, first.decision, Random(0), _EFFORT)[0]
    ending = finished_after(_analyst_at(last), last.move)
    win = clipped(analyst.judge.chance(analyst.values([ending])[0]))
    plan = best.plan
    assert plan is not None
    if (gap := clipped(best.win) - win) >= WORTH_TELLING:
        # A claim that will be told must also survive the Rivals' replies.
        slope = analyst.judge.slope
        confirmed = slope * lead_after_replies(analyst, plan, ending, gap / slope, Random(0))
        best = replace(best, win=win + min(gap, confirmed))
    if clipped(best.win) <= win:
        return
    better, played = ranked_move(analyst.state, best, best), [each.move for each in stretch]
    pairs = zip((better.move, *better.plan), played, strict=False)
    shared = len([*takewhile(lambda pair: pair[0] == pair[1], pairs)])
    if shared == len(played):
        return
    # The mistake is told from where the two lines part, so that its reason is about that point.
    if shared and better.win - win >= WORTH_TELLING:
        if _is_small_choice(stretch[shared]):
            yield from _in_one_choice(stretch[shared:])
        yield from _in_stretch([*dropwhile(_is_small_choice, stretch[shared:])])
        return
    contrast = choose_reason.for_contrast(analyst.planner.evaluator, analyst.root, ending, plan)
    yield Mistake(first.number, tuple(played), win, better, contrast)


def _in_one_choice(moments: list[Moment]) -> Iterator[Mistake]:
    """The choice is the first of these moments."""
    if len((moment := moments[0]).decision.moves) == 1:
        return
    analyst = _analyst_at(moment)
    options = options_in_turn(analyst, moment.decision, Random(0), _EFFORT)
    wins = {_gist(option.move): clipped(option.win) for option in options}
    best = options[0]
    if (win := wins.get(_gist(moment.move), 1.0)) >= clipped(best.win):
        return
    better = ranked_move(analyst.state, best, best)
    mistake = Mistake(moment.number, (moment.move,), win, better, None)
    if mistake.cost < WORTH_TELLING:
        yield mistake
    elif isinstance(moment.move, StealByRaid):
        yield _with_whole_raid(mistake, analyst, moments)
    else:
        odds = exact_odds(moment.state.view(moment.seat)).by_move
        yield replace(mistake, odds=odds.get(moment.move), better_odds=odds.get(better.move))


def _with_whole_raid(mistake: Mistake, analyst: Analyst, moments: list[Moment]) -> Mistake:
    """A theft is told with those that followed it, which may have taken the better one's loot."""
    evaluator, better = analyst.planner.evaluator, mistake.better

    def is_in_raid(moment: Moment) -> bool:
        return moment.is_move_by(analyst.seat) and isinstance(moment.move, StealByRaid | Arrange)

    def after(moves: tuple[Move, ...]) -> SearchNode:
        state = analyst.state.copy()
        for move in moves:
            state.apply(analyst.seat, move)
        make_small_choices(evaluator, state, 0)
        return SearchNode(state, 0.0)

    played = tuple(moment.move for moment in takewhile(is_in_raid, moments))
    ends = after(played), after((better.move, *better.plan))
    contrast = choose_reason.for_contrast(evaluator, analyst.root, *ends)
    return replace(mistake, played=played, contrast=contrast)


def _gist(move: Move) -> object:
    """The network sees which resources are kept, but not in which slots."""
    return tokens_kept(move) if isinstance(move, Arrange) else move


def _is_small_choice(moment: Moment) -> bool:
    return not is_main_choice(moment.state, moment.decision)


def _analyst_at(moment: Moment) -> Analyst:
    known = GAME.imagine(moment.state.view(moment.seat), Random(0))
    return Analyst(known, moment.seat, shipped_network())
