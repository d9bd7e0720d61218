"""A game of Robo Rescue in which the seats make one move each in turn."""

from collections.abc import Sequence

from takujo.core.protocol import Chance, Finished, Move
from takujo.envs.episode import Episode, shares_of_the_win
from takujo.envs.layout import Observation
from takujo.envs.robo.actions import numbered
from takujo.envs.robo.observing import Observer
from takujo.envs.robo.picture import picture
from takujo.robo.game import GAME, Options, RoboState


class RoboEpisode(Episode):
    """A move changes one seat, so only that seat is dealt to, and looked at afresh."""

    state: RoboState
    allowed: dict[int, Move]

    def __init__(self, options: Options, observer: Observer, seed: int) -> None:
        super().__init__(GAME, options, seed)
        self.state = GAME.new(options)
        self._observer = observer
        self._begin_round()

    def act(self, action: int) -> Sequence[float] | None:
        state, seat, move = self.state, self.seat, self.allowed[action]
        engineers, round = state.engineers, state.round
        state.apply(seat, move)
        self.played.append((seat, move))
        if state.round == round and not state.is_over:
            self._deal(seat)
            # Every seat makes as many moves in a round as the next, so that one has a move left.
            self._ask((seat + 1) % len(engineers))
            return None
        self._begin_round()
        if len(engineers) == 1:
            return [float(engineers[0].scores[-1])]
        return shares_of_the_win(self.result) if self.result else None

    def observe(self, seat: int) -> Observation:
        state, public = self.state, self._public
        seats = self._seen(seat, seat), *public[seat + 1 :], *public[:seat]
        return self._observer.observation(state.round, state.is_over, seats)

    def routes(self) -> dict[Move, tuple[int, ...]]:
        return {move: (action,) for action, move in self.allowed.items()}

    def picture(self, seat: int) -> str:
        return picture(self.state.view(seat), self.allowed if seat == self.seat else {})

    def _begin_round(self) -> None:
        self._public = [b""] * len(self.state.engineers)
        for seat in range(len(self._public)):
            self._deal(seat)
        if self.state.is_over:
            result = self.state.pending()
            assert isinstance(result, Finished)
            self.result, self.allowed = result, {}
        else:
            self._ask(0)

    def _deal(self, seat: int) -> None:
        state = self.state
        while state.engineers[seat].needs_card:
            chance = state.pending()
            assert isinstance(chance, Chance)
            state.resolve(self.dealer.deal(chance))
        if len(self._public) > 1:
            self._public[seat] = self._seen(seat, None)

    def _ask(self, seat: int) -> None:
        engineer = self.state.engineers[seat]
        self.seat = seat
        self.allowed = numbered(engineer.decision().moves, engineer.hand, engineer.display)

    def _seen(self, seat: int, viewer: int | None) -> bytes:
        """One seat of the viewer's view, without the cost of the other seats."""
        (seen,) = RoboState([self.state.engineers[seat]]).view(viewer).seats
        return self._observer.seat(seen)
