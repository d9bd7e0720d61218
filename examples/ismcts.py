"""Information-set Monte Carlo tree search, for both games.

In this folder: takujo simulate robo --seats ismcts:Ismcts,random --games 10

Each pass guesses the hidden cards afresh, and walks one tree that all the guesses share.
"""

from dataclasses import dataclass, field
from math import log, sqrt
from random import Random
from typing import Any

from takujo import Chance, Decision, Waiting, arcs, robo


@dataclass
class Node:
    """One seat's move, after the moves that lead to it."""

    visits: int = 0
    reward: float = 0.0
    offers: int = 0
    """How often the move was legal. That depends on the guess and on the dice."""
    children: dict[Any, "Node"] = field(default_factory=dict)


class Ismcts:
    passes, exploration = 200, 0.1

    def __call__(self, view: arcs.View | robo.View, decision: Decision, rng: Random) -> Any:
        if len(decision.moves) == 1:
            return decision.moves[0]
        root = Node()
        for _ in range(self.passes):
            self.search(root, view, rng)
        tried = {move: root.children[view.seat, move] for move in decision.moves}
        return max(tried, key=lambda move: (tried[move].visits, tried[move].reward))

    def search(self, node: Node, view: Any, rng: Random) -> None:
        is_arcs = isinstance(view, arcs.View)
        state, path = (arcs.GAME if is_arcs else robo.GAME).imagine(view, rng), []
        while asked := next_decision(state, view, rng):
            move, node = self.select(node, asked, rng)
            state.apply(asked.seat, move)
            path.append((asked.seat, node))
            if not node.visits:
                break
        rewards = (chances_to_win if is_arcs else round_scores)(state, view, rng)
        for seat, node in path:
            node.visits += 1
            node.reward += rewards[seat]

    def select(self, parent: Node, asked: Decision, rng: Random) -> tuple[Any, Node]:
        """A move that was never tried, or else the one with the highest upper bound."""
        nodes = {
            move: parent.children.setdefault((asked.seat, move), Node()) for move in asked.moves
        }
        for node in nodes.values():
            node.offers += 1
        untried = [option for option in nodes.items() if not option[1].visits]
        return rng.choice(untried) if untried else max(nodes.items(), key=self.upper_bound)

    def upper_bound(self, option: tuple[Any, Node]) -> float:
        node = option[1]
        return node.reward / node.visits + self.exploration * sqrt(log(node.offers) / node.visits)


def next_decision(state: Any, view: Any, rng: Random) -> Decision | None:
    """Deal and roll until a seat is asked: the searcher, if it is one of several.

    A search of Robo Rescue ends with its round.
    """
    while isinstance(pending := state.pending(), Chance):
        state.resolve(pending.sample(rng))
    if not isinstance(pending, Waiting):
        return None
    if isinstance(view, robo.View) and state.view(None).round > view.round:
        return None
    return min(pending.decisions, key=lambda asked: asked.seat != view.seat)


def chances_to_win(state: Any, view: arcs.View, rng: Random) -> tuple[float, ...]:
    """Arcs is too long to play out, so the bots' network judges it."""
    next_decision(state, view, rng)
    return arcs.evaluate([state], view.seat)[0]


def round_scores(state: Any, view: robo.View, rng: Random) -> list[float]:
    """Play the round out at random. A good round is worth about 0.5."""
    while asked := next_decision(state, view, rng):
        state.apply(asked.seat, rng.choice(asked.moves))
    return [seat.scores[-1] / 60 for seat in state.view(None).seats]
