"""Playing ahead through the turns of a whole game, for a search. Use it only on a copy.

A search plans the main choices of a turn: the card to play, a declaration or seizure, the Prelude
and the actions, with any Move or Battle that a card grants. Any other is a *small choice*, such as
a hit, a theft or what a card's power asks.
"""

from collections.abc import Iterator, Sequence
from functools import lru_cache
from itertools import combinations
from random import Random

from msgspec import Struct
from msgspec.structs import replace

from takujo.arcs.actions.granted import GrantedAction
from takujo.arcs.actions.move import Catapult, MoveShips
from takujo.arcs.battle.roll import RollDice
from takujo.arcs.effects.court import DrawCourtCard, RefillCourt
from takujo.arcs.effects.drawing import DrawCards
from takujo.arcs.effects.slots import Arrange, FitSlots
from takujo.arcs.engine.choices import Asking, Decline, Done
from takujo.arcs.engine.lookahead import next_step, play, run_step, skip_step, take_first_option
from takujo.arcs.flow import prelude
from takujo.arcs.flow.chapter import EndChapter
from takujo.arcs.flow.opening import OpenTurn
from takujo.arcs.flow.round import ChooseFollow, ChooseLead, EndRound, NextRound
from takujo.arcs.flow.running_game import imagine
from takujo.arcs.flow.scoring import score_chapter
from takujo.arcs.flow.spending import TakeBoughtAction
from takujo.arcs.flow.turn import TakeTurn
from takujo.arcs.model.action_cards import Action
from takujo.arcs.model.ambitions import ICONS
from takujo.arcs.model.board import Board, Slots
from takujo.arcs.model.cards import Card
from takujo.arcs.model.game_state import GameState
from takujo.arcs.model.state import RESOURCES_ON_CARDS
from takujo.core.protocol import Decision, Finished, Move

_TAKING_ACTIONS = (TakeTurn, TakeBoughtAction, Catapult)
_MAIN_CHOICES = (ChooseLead, ChooseFollow, OpenTurn, *_TAKING_ACTIONS)
_STOPS = frozenset((*_MAIN_CHOICES, NextRound, EndChapter))


class SmallChoice(Struct, frozen=True):
    seat: int
    moves: Sequence[Move]


class SkippedDraw(Struct, frozen=True):
    """Action cards that a seat would have drawn."""

    seat: int
    count: int


class SkippedLook(Struct, frozen=True):
    """A secret that the acting seat would have been shown."""


class SkippedCourtCard(Struct, frozen=True):
    """A card that the acting seat would have taken from the Court deck."""


Skipped = SkippedDraw | SkippedLook | SkippedCourtCard


def small_choices(state: GameState) -> Iterator[SmallChoice | Skipped]:
    """Run on to the next main choice, to dice that are rolled without a battle, or to the end of
    the round or chapter.

    The caller must `play` one move of each `SmallChoice` before it asks for the next. Nothing is
    drawn, rolled or revealed, because a plan must not count on luck or on a guessed secret.
    """
    while (step := next_step(state)) is not None and type(step) not in _STOPS:
        if isinstance(step, DrawCourtCard):
            skip_step(state)
            is_taken = not isinstance(step, RefillCourt) and (state.court_deck or state.buried)
            yield from [SkippedCourtCard()] if is_taken else ()
        elif granted_action(state) or (isinstance(step, RollDice) and not step.front.is_battle):
            return
        elif isinstance(step, DrawCards):
            skip_step(state)
            yield SkippedDraw(step.seat, step.count)
        elif step.reveals:
            skip_step(state)
            yield SkippedLook()
        elif isinstance(step, FitSlots):
            yield SmallChoice(step.seat, _one_arrangement_each(state, step))
        elif (asking := step.ask(state)) is None:
            run_step(state)
        elif isinstance(asking, Decision):
            if is_free_move(state, asking):
                return
            yield SmallChoice(asking.seat, asking.moves)
        else:
            skip_step(state)


def granted_action(state: GameState) -> Action | None:
    """The Move or Battle that the next step grants to the player on turn, if it grants one."""
    step = next_step(state)
    if isinstance(step, GrantedAction) and step.seat == state.turn.seat:
        return step.action if step.action in (Action.MOVE, Action.BATTLE) else None
    return None


def is_free_move(state: GameState, asking: Decision) -> bool:
    """Whether a choice that is not a turn's own asks the player on turn to move ships."""
    return isinstance(asking.moves[0], MoveShips) and asking.seat == state.turn.seat


def is_battle_due(state: GameState) -> bool:
    """Whether a Battle must follow the Move that is under way."""
    granted = (step for step in state.steps if isinstance(step, GrantedAction))
    return any(step.action is Action.BATTLE and not step.is_optional for step in granted)


def way_to_stop(state: GameState) -> Done | Decline | None:
    """The move that ends a catapult or declines what a card offers, if the rules allow that now."""
    step = next_step(state)
    if isinstance(step, Catapult):
        return None if step.objection(state, Done()) else Done()
    if isinstance(step, GrantedAction):
        return Decline() if step.is_optional else None
    options = step.options(state) if isinstance(step, Asking) else ()
    return next((move for move in options if isinstance(move, Done | Decline)), None)


def _one_arrangement_each(state: GameState, step: FitSlots) -> list[Arrange]:
    """One arrangement for each choice of tokens to keep. The rules offer every order of them."""
    board = state.boards[step.seat]
    size = step.slots_left or len(board.slots)
    tokens = sorted([*board.resources, *step.resources])
    choices = dict.fromkeys(combinations(tokens, min(size, len(tokens))))
    return [Arrange((*kept, *[None] * (size - len(kept))), board.slot_costs) for kept in choices]


def may_move(state: GameState, move: MoveShips) -> bool:
    """Whether the next step would take this Move. It is quicker than listing every legal move."""
    step = next_step(state)
    if isinstance(step, _TAKING_ACTIONS):
        return not step.objection(state, move)
    if isinstance(step, GrantedAction):
        return step.action is Action.MOVE and not step.objection(state, move)
    return isinstance(step, Asking) and move in step.options(state)


def skip_to_next_action(state: GameState) -> None:
    """Drop whatever the last action has begun, such as its battle. The action stays paid for."""
    while not isinstance(next_step(state), TakeTurn):
        skip_step(state)


def run_to_card_choice(
    state: GameState, new_rounds: int
) -> tuple[ChooseLead | ChooseFollow | None, int]:
    """Run on from the end of a turn to the next card to play, beginning at most so many rounds.

    Returns that choice, and how many rounds may still begin. There is no choice if the rounds run
    out, or if the chapter is about to be scored.
    """
    while not isinstance(step := next_step(state), EndChapter):
        if isinstance(step, ChooseLead | ChooseFollow) and state.hand(step.seat):
            return step, new_rounds
        if isinstance(step, NextRound) and not state.passed:
            if not new_rounds:
                break
            new_rounds -= 1
        take_first_option(state)
    return None, new_rounds


def final_result(state: GameState) -> Finished | None:
    """How the game ends if the turn under way ends now. None if a card would still be played."""
    has_ended = state.conceded is not None or not (state.steps or state.turn.actions)
    if has_ended:
        return state.result()
    has_cards = any(map(state.hand, state.seats)) or state.round.claims
    if has_cards and not state.everyone_has_passed:
        return None
    state = state.idle_copy()
    prelude.end(state)
    if state.round.plays:
        EndRound().run(state)
    return None if score_chapter(state) else state.result()


def is_main_choice(state: GameState, asking: Decision) -> bool:
    is_granted = granted_action(state) or is_free_move(state, asking)
    return isinstance(next_step(state), _MAIN_CHOICES) or bool(is_granted)


def guess_hidden_cards(state: GameState, seat: int, rng: Random) -> None:
    """Deal again the action cards that this seat cannot see."""
    # The view is given no steps, because imagining runs them and would play on past a pass.
    state.cards = imagine(replace(state.view(seat), steps=()), rng).cards


def after_drawing(state: GameState, seat: int, count: int, rng: Random) -> GameState:
    """A copy in which the seat has drawn so many of the cards that it cannot see."""
    state = state.copy()
    guess_hidden_cards(state, seat, rng)
    state.push(DrawCards(seat, count))
    while isinstance(step := next_step(state), DrawCards):
        if draw := step.ask(state):
            play(state, draw.sample(rng))
        else:
            run_step(state)
    return state


def ambition_counts(state: GameState) -> list[tuple[int, ...]]:
    """Each seat's count in each ambition, as it will be once the Prelude is over.

    It is a cached form of the rules' `count`, and a test holds it to that.
    """
    counts: list[tuple[int, ...]] = []
    for seat, board in enumerate(state.boards):
        tycoon, keeper, empath, may_hold_more = _icons(board.slots, board.cards)
        if may_hold_more:
            more = _icons(prelude.ended(state).resources_on_cards(seat), ())
            tycoon, keeper, empath = tycoon + more[0], keeper + more[1], empath + more[2]
        counts.append((tycoon, len(board.captives), len(board.trophies), keeper, empath))
    return counts


@lru_cache(maxsize=8192)
def _icons(resources: Slots, cards: tuple[Card, ...]) -> tuple[int, int, int, bool]:
    """The icons for Tycoon, Keeper and Empath, and whether resources may lie on these cards."""
    board = Board(resources, cards, agents=0)
    tycoon, keeper, empath = (sum(map(board.icons, icons)) for icons in ICONS.values())
    return tycoon, keeper, empath, any(map(RESOURCES_ON_CARDS.may_be_changed_by, cards))
