"""One decision, from the view to the move."""

from random import Random

from msgspec import Struct

from takujo.arcs.battle.collect import Collect, CollectDice
from takujo.arcs.battle.roll import OfferReroll
from takujo.arcs.board import SLOT_COSTS
from takujo.arcs.bots import battles
from takujo.arcs.bots.card_play import openings
from takujo.arcs.bots.hands import unseen_card_worth
from takujo.arcs.bots.judge import Judge
from takujo.arcs.bots.lines import Line, after, worth
from takujo.arcs.bots.planner import Breadth, Planner
from takujo.arcs.bots.weights import WEIGHTS, Weights
from takujo.arcs.cards.guild_steps import ChooseHandToSee, Look
from takujo.arcs.game import GAME
from takujo.arcs.slots import Arrange, FitSlots
from takujo.arcs.turn.chapter import OfferRedraw, Redraw
from takujo.arcs.turn.moving import Catapult
from takujo.arcs.turn.opening import OpenTurn
from takujo.arcs.turn.prelude import TakeBoughtAction
from takujo.arcs.turn.rounds import ChooseFollow, ChooseLead
from takujo.arcs.turn.steps import Decline
from takujo.arcs.turn.taking_turns import TakeTurn
from takujo.arcs.view import View
from takujo.core.protocol import Decision, Move


class Style(Struct, frozen=True):
    cards: Breadth
    """For the turn that each card would give."""
    turn: Breadth
    weights: Weights = WEIGHTS


STYLES = {
    "normal": Style(Breadth(1, 2, 1), Breadth(2, 3, 2)),
    "hard": Style(Breadth(2, 3, 2), Breadth(5, 6, 4)),
}


def think(view: View, decision: Decision, rng: Random, style: Style) -> Move:
    moves = decision.moves
    if len(moves) == 1:
        return moves[0]
    table = GAME.imagine(view, rng)
    judge = Judge(table, decision.seat, style.weights)
    start, step = Line(table, judge.value(table)), table.steps[-1]
    match step:
        case ChooseLead() | ChooseFollow() | OpenTurn():
            return openings(Planner(judge), start, moves, style.cards)[0].line.moves[0]
        case TakeTurn() | TakeBoughtAction() | Catapult():
            plan = Planner(judge).finish(start, style.turn)
            return plan.moves[0] if plan.moves else moves[-1]
        case CollectDice():
            return Collect(battles.best_pool(judge, table, step.front)[0])
        case OfferReroll():
            prices = battles.payoffs(judge, table, step.front)
            return max(moves, key=lambda move: battles.reroll_worth(prices, step.showing, move))
        case OfferRedraw():
            return moves[0]
        case ChooseHandToSee():
            return moves[0]
        case FitSlots():
            return moves[0]
    return max([after(judge, start, move) for move in moves], key=worth).moves[0]
