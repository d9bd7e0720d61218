"""A game in progress: a state, its dealer and its record."""

from collections import Counter
from collections.abc import Iterable, Sequence
from contextlib import suppress
from typing import Any, Generic

from takujo.core import documents, record
from takujo.core.dealer import Dealer
from takujo.core.errors import IllegalMove, TakujoError, located
from takujo.core.problems import MatchProblem, RecordProblem
from takujo.core.protocol import (
    FIRST_REVISION,
    AnyGame,
    Chance,
    Decision,
    Event,
    Finished,
    Game,
    Log,
    Move,
    OptionsT,
    Outcome,
    Revised,
    State,
    ViewT,
    Waiting,
)
from takujo.core.record import Entry, Header, Line, Player, SeatChanged, SeatLine, Source


def game_named(name: str, games: Iterable[AnyGame]) -> AnyGame:
    known = {game.name: game for game in games}
    if name not in known:
        raise TakujoError(RecordProblem.UNKNOWN_GAME, game=name).suggest(name, known)
    return known[name]


class Match(Generic[OptionsT, ViewT]):
    """One playing of a game. Seats count from 0; where none is given, the first that may act.

    With `auto_deal` off, the match stops at each card or roll, for `deal` or `enter`.
    It is played under the newest `revision` of the game's rules, unless another is given.
    An entry is a move or an outcome of chance: one line of the record.
    Read `state`, `pending` and `events`, but change them only through the methods.
    """

    def __init__(
        self,
        game: Game[OptionsT, ViewT],
        options: OptionsT,
        *,
        seed: int | None = None,
        players: Sequence[Player | str] = (),
        auto_deal: bool = True,
        revision: int | None = None,
    ) -> None:
        self.game = game
        # Through plain data and back, so that no match starts that its record could not hold.
        self.options = options = documents.build(documents.plain(options), game.options_type)
        self.auto_deal = auto_deal
        with located(key="seed"):
            self._dealer = Dealer(None if seed is None else documents.build(seed, int))
        with located(key="revision"):
            self.revision = _chosen_revision(game, options, revision)
        self.entries: list[Entry] = []
        self.seat_changes: list[SeatChanged] = []
        self._history: list[Entry | SeatChanged] = []
        self._lines: list[str] = []  # Kept, because a record is written again after every move.
        self.events: list[Event] = []
        self.events_before: list[int] = []
        """For each entry, how many events had happened before it."""
        self._moves_made: Counter[int] = Counter()
        self.state = self.opening(self.events)
        self.pending = self.state.pending()
        seats = game.seats(options)
        if players and len(players) != seats:
            error = TakujoError(MatchProblem.PLAYER_COUNT, seats=seats, players=len(players))
            raise error.at(key="players")
        self.players = record.checked_players(players or [""] * seats)
        self._deal_if_automatic()

    @property
    def seed(self) -> int | None:
        return self._dealer.seed

    @property
    def result(self) -> Finished | None:
        """The scores and winners, once the game is over."""
        return self.pending if isinstance(self.pending, Finished) else None

    @property
    def first_players(self) -> tuple[Player, ...]:
        """The players who began the game. `players` are those who have the seats now."""
        first = {change.seat: change.before for change in reversed(self.seat_changes)}
        return tuple(first.get(seat, player) for seat, player in enumerate(self.players))

    def players_by_event(self) -> list[tuple[Player, ...]]:
        """For each of `events`, who had the seats once it had happened."""
        players, by_event = self.first_players, []
        for event in self.events:
            if isinstance(event, SeatChanged):
                players = _with_player(players, event.seat, event.after)
            by_event.append(players)
        return by_event

    def movers(self, seat: int) -> list[Player]:
        """Who made each of this seat's moves, in order."""
        self._check_seat(seat)
        player, movers = self.first_players[seat], []
        for item in self._history:
            if item.seat != seat:
                continue
            if isinstance(item, SeatChanged):
                player = item.after
            elif item.source is Source.MOVE:
                movers.append(player)
        return movers

    def opening(self, log: Log = None) -> State[ViewT]:
        """A new state as it was before the first entry, under this match's revision."""
        if isinstance(self.game, Revised):
            return self.game.new_under(self.revision, self.options, log)
        return self.game.new(self.options, log)

    def view(self, seat: int | None = 0) -> ViewT:
        """What this seat, or a watcher (None), may know."""
        self._check_seat(seat)
        return self.state.view(seat)

    def decision(self, seat: int | None = None) -> Decision | None:
        """What this seat is asked now, if anything."""
        if isinstance(self.pending, Waiting):
            for decision in self.pending.decisions:
                if seat is None or decision.seat == seat:
                    return decision
        return None

    def moves(self, seat: int | None = None) -> tuple[Move, ...]:
        """Every legal move of this seat."""
        decision = self.decision(seat)
        return decision.moves if decision else ()

    def move_number(self, seat: int) -> int:
        """How many moves this seat has made."""
        return self._moves_made[seat]

    def play(self, move: Move | str, seat: int | None = None) -> list[Event]:
        """Make a move, and return what came of it. An `IllegalMove` changes nothing."""
        decision = self.decision(seat)
        if decision is None:
            raise IllegalMove(self.why_not_asked())
        if not isinstance(move, Move):
            move = self.state.read(decision.seat, str(move))
        return self._advance(Entry(decision.seat, Source.MOVE, move))

    def deal(self) -> list[Event]:
        """Have the dealer turn the card or roll the dice that the game waits for."""
        return self._advance(self._dealt(self._chance()))

    def enter(self, outcome: Outcome | str) -> list[Event]:
        """Say what a real card or real dice showed."""
        chance = self._chance()
        if not isinstance(outcome, Outcome):
            outcome = chance.read(str(outcome))
        return self._advance(Entry(chance.seat, Source.ENTERED, outcome))

    def undo(self, seat: int | None = None) -> Move | Outcome:
        """Take back this seat's last move or entered outcome; with no seat, the last of all.

        It is refused if the dealer has since revealed anything to the seat. Changes of seat stay.
        """
        undone = self.entries[self._index_to_undo(seat)]
        place = next(n for n, item in enumerate(self._history) if item is undone)
        rewound = Match(
            self.game,
            self.options,
            players=self.first_players,
            auto_deal=False,
            revision=self.revision,
        )
        try:
            for item in self._history[:place] + self._history[place + 1 :]:
                if isinstance(item, Entry):
                    rewound._append(item)
                else:
                    rewound._change_seat(item.seat, item.after, item.conceded)
        except IllegalMove:
            raise IllegalMove(MatchProblem.UNDO_AFTER_RIVAL) from None
        self.state, self.pending, self.events = rewound.state, rewound.pending, rewound.events
        self.entries, self._moves_made = rewound.entries, rewound._moves_made
        self._history, self.events_before = rewound._history, rewound.events_before
        del self._lines[place:]
        return undone.action

    def can_undo(self, seat: int | None = None) -> bool:
        """Whether there is a move to take back, with nothing revealed since."""
        with suppress(IllegalMove):
            self._index_to_undo(seat)
            return True
        return False

    def record(self) -> str:
        """The game so far as text, which `takujo.replay` reads."""
        header = Header(
            self.game.name,
            self.first_players,
            self.options,
            self.seed,
            self.auto_deal,
            self.revision,
        )
        self._lines += map(record.line_of, self._history[len(self._lines) :])
        return record.write(header, self._lines, changes_seats=bool(self.seat_changes))

    def branch(
        self, entries: int, *, players: Sequence[Player | str] = (), seed: int | None = None
    ) -> "Match[OptionsT, ViewT]":
        """A new match that begins with so many of this one's entries, and then deals by itself."""
        with located(key="entries"):
            entries = documents.build(entries, int)
        documents.check_range(entries, 0, len(self.entries), "entries")
        twin = Match(
            self.game,
            self.options,
            seed=seed,
            players=players or self.first_players,
            auto_deal=False,
            revision=self.revision,
        )
        twin.auto_deal = True
        twin.follow(self.entries[:entries])
        return twin

    def follow(self, entries: Iterable[Entry]) -> None:
        """Go on as another match went on from this moment, with the same cards and dice."""
        for entry in entries:
            if entry.source is Source.DEALT:
                self._dealer.deal(self._chance())  # As a replay of the record will.
            self._append(entry)
        self._deal_if_automatic()

    @staticmethod
    def replay(text: str, games: Iterable[AnyGame], *, deals_on: bool = True) -> "Match[Any, Any]":
        """The match that a record describes, with every line checked against the rules.

        Without `deals_on` it stops where the record does, even if a card or a roll is due.
        """
        parsed = record.read(text)
        header, places = parsed.header, parsed.header_lines
        with located(line=places["game"]):
            game = game_named(header.game, games)
        try:
            match = Match(
                game,
                header.options,
                seed=header.seed,
                players=header.players,
                auto_deal=False,
                revision=header.revision,
            )
        except TakujoError as error:
            raise error.at(line=places.get(error.key or "", places["options"])) from None
        for line in parsed.lines:
            try:
                if isinstance(line, SeatLine):
                    match._change_seat(line.seat, line.player, line.conceded)
                else:
                    match._append(match._read(line))
            except TakujoError as error:
                raise error.at(line=line.number) from None
        match.auto_deal = header.auto_deal and deals_on
        match._deal_if_automatic()
        return match

    def reseat(self, seat: int, player: Player, *, conceded: bool = False) -> None:
        """Someone else, or a bot, plays this seat from now on.

        The record and the events say so, unless it only names a seat that is yet to be played.
        """
        self._check_seat(seat)
        players = record.checked_players(_with_player(self.players, seat, player))
        is_unplayed = not (self._moves_made[seat] or self.seat_changes)
        if is_unplayed and players[seat].bot == self.players[seat].bot:
            self.players = players
        elif players != self.players:
            self._change_seat(seat, players[seat], conceded)

    def _change_seat(self, seat: int, player: Player, conceded: bool) -> None:
        self._check_seat(seat)
        if len(self.seat_changes) >= record.MOST_SEAT_CHANGES:
            raise TakujoError(MatchProblem.TOO_MANY_CHANGES, limit=record.MOST_SEAT_CHANGES)
        change = SeatChanged(seat, self.players[seat], player, conceded)
        self.players = record.checked_players(_with_player(self.players, seat, player))
        self.seat_changes.append(change)
        self._history.append(change)
        if not self.result:  # The last event of a finished game is its result.
            self.events.append(change)

    def _index_to_undo(self, seat: int | None) -> int:
        """The index of the entry that this seat may take back. It raises if there is none."""
        self._check_seat(seat)
        if self.result and self.game.simultaneous and len(self.players) > 1:
            raise IllegalMove(MatchProblem.FINISHED)
        entries = self.entries
        own = [
            index
            for index, entry in enumerate(entries)
            if entry.source is not Source.DEALT and (seat is None or entry.seat in (None, seat))
        ]
        if not own:
            raise IllegalMove(MatchProblem.NOTHING_TO_UNDO)
        undone, later = entries[own[-1]], entries[own[-1] + 1 :]
        if isinstance(undone.action, Move) and undone.action.reveals:
            raise IllegalMove(MatchProblem.UNDO_AFTER_REVEAL)
        for entry in later:
            if entry.source is Source.DEALT and (
                entry.seat in (None, undone.seat) or not self.game.simultaneous
            ):
                raise IllegalMove(MatchProblem.UNDO_AFTER_REVEAL)
        if later and not self.game.simultaneous:
            raise IllegalMove(MatchProblem.UNDO_AFTER_RIVAL)
        return own[-1]

    def _read(self, line: Line) -> Entry:
        if line.source is not Source.MOVE:
            chance = self._chance()
            if chance.seat != line.seat:
                raise IllegalMove(RecordProblem.WRONG_SEAT)
            if line.source is Source.DEALT:
                self._dealer.deal(chance)  # Keeps a seeded deal in step with the record.
            return Entry(line.seat, line.source, chance.read(line.text))
        if line.seat is None or self.decision(line.seat) is None:
            raise IllegalMove(self.why_not_asked())
        return Entry(line.seat, line.source, self.state.read(line.seat, line.text))

    def _advance(self, entry: Entry) -> list[Event]:
        seen = len(self.events)
        self._append(entry)
        self._deal_if_automatic()
        return self.events[seen:]

    def _append(self, entry: Entry) -> None:
        seen = len(self.events)
        entry.enact(self.state, self.events)
        self.events_before.append(seen)
        if entry.source is Source.MOVE and entry.seat is not None:
            self._moves_made[entry.seat] += 1
        self.entries.append(entry)
        self._history.append(entry)
        self.pending = self.state.pending()

    def _deal_if_automatic(self) -> None:
        while self.auto_deal and isinstance(self.pending, Chance):
            self._append(self._dealt(self.pending))

    def _dealt(self, chance: Chance) -> Entry:
        return Entry(chance.seat, Source.DEALT, self._dealer.deal(chance))

    def _check_seat(self, seat: int | None) -> None:
        if seat is not None and seat not in range(len(self.players)):
            raise TakujoError(MatchProblem.NO_SUCH_SEAT)

    def _chance(self) -> Chance:
        if isinstance(self.pending, Chance):
            return self.pending
        raise IllegalMove(MatchProblem.FINISHED if self.result else MatchProblem.NO_CHANCE)

    def why_not_asked(self) -> MatchProblem:
        """Why a seat that has no decision cannot move now."""
        if isinstance(self.pending, Chance):
            return MatchProblem.CHANCE_FIRST
        return MatchProblem.FINISHED if self.result else MatchProblem.NOT_YOUR_MOVE


AnyMatch = Match[Any, Any]


def _chosen_revision(game: AnyGame, options: object, wanted: int | None) -> int:
    newest = game.revision_for(options) if isinstance(game, Revised) else FIRST_REVISION
    revision = newest if wanted is None else documents.build(wanted, int)
    if not FIRST_REVISION <= revision <= newest:
        raise TakujoError(MatchProblem.NO_SUCH_REVISION, revision=revision, newest=newest)
    return revision


def _with_player(players: tuple[Player, ...], seat: int, player: Player) -> tuple[Player, ...]:
    return (*players[:seat], player, *players[seat + 1 :])
