"""All the tables in memory, and their bots. A change counts only once the database has it."""

import asyncio
import time
from collections.abc import AsyncGenerator, AsyncIterator, Callable, Iterable
from contextlib import asynccontextmanager, suppress
from weakref import WeakValueDictionary

from msgspec.structs import replace

from takujo.arena.bots import BotQuestion, checks_of
from takujo.core.errors import TakujoError
from takujo.core.match import AnyMatch
from takujo.core.problems import MatchProblem
from takujo.hosting import guiding, seating, sharing
from takujo.hosting.hosted_game import Credentials, HostedGame, replay_saved, with_waits
from takujo.hosting.problems import SeatProblem, TableProblem
from takujo.hosting.store import remarks
from takujo.hosting.store.queries import Store
from takujo.hosting.store.saved import SavedGame
from takujo.hosting.store.transactions import Work
from takujo.workers import Workers, in_thread
from takujo.workers.askers import Asker, Urgency, working_for

SECONDS_IN_MEMORY = 60
"""How long a table stays in memory after its last request, if no listener or bot still uses it."""
MOST_KEPT_IN_MEMORY = 500
"""How many tables stay so. Those that were asked for longest ago go first."""
SECONDS_BETWEEN_HEARTBEATS = 15
_SECONDS_BETWEEN_VISITS_NOTED = 180
_TOKEN_END = 6
_BOT_TRIES, _SECONDS_BETWEEN_TRIES = 30, 1


class HostedGames:
    def __init__(self, store: Store, bots: Workers) -> None:
        self._store, self._bot_workers = store, bots
        self._in_use: WeakValueDictionary[str, HostedGame] = WeakValueDictionary()
        self._loading_locks: WeakValueDictionary[str, asyncio.Lock] = WeakValueDictionary()
        self._expiry_timers: dict[HostedGame, asyncio.TimerHandle] = {}
        self._is_closing = False
        self.written_with_changes: list[Callable[[HostedGame], Work[None]]] = []
        """Each is shown a table that has changed, under its lock and with `saved` still as it was.

        It returns what to write in the same transaction, which may yet fail or never run.
        """

    async def open(self, id: str, credentials: Credentials) -> HostedGame:
        """Load a table that this visitor owns, or any shared one, whose id is its invitation."""
        async with self._loading_lock(id):
            table = self._in_use.get(id)
            saved = table.saved if table else await self._store.table(id)
            if saved is None or not (saved.settings.is_shared or saved.owner == credentials.owner):
                raise TakujoError(TableProblem.NO_SUCH_TABLE)
            self._in_use[id] = table = table or await in_thread(HostedGame, saved)
        if credentials.token and not any(map(credentials.opens, table.saved.holders)):
            raise TakujoError(SeatProblem.BAD_TOKEN)
        self._keep_in_memory(table)
        self._wake_bots(table)
        return table

    @asynccontextmanager
    async def changing(self, table: HostedGame) -> AsyncIterator[None]:
        """Saves what is changed inside. If it cannot be saved, the table is as it was."""
        async with table.lock:
            table.new_remarks = []
            yield
            saved = table.next_revision()
            try:
                also = [plan(table) for plan in self.written_with_changes]
                also += [remarks.adding(table.id, table.new_remarks)] if table.new_remarks else []
                was_current = await self._store.update(table.saved, saved, table.match, also)
            except TakujoError:
                await in_thread(table.restore, table.saved)
                raise
            if not was_current:
                await in_thread(table.restore, table.saved)
                await in_thread(table.restore, await self._store.table(table.id) or table.saved)
                raise TakujoError(TableProblem.STALE)
            table.saved, table.holders, table.api_cache = saved, saved.holders, {}
        table.notify_listeners()
        self._wake_bots(table)

    async def act(
        self,
        table: HostedGame,
        credentials: Credentials,
        seat: int,
        stamp: str,
        action: Callable[[AnyMatch], object],
    ) -> None:
        """Act for a seat, if the visitor plays it and `seating.stamp` still gives this stamp.

        An action that raises must have changed nothing: rolling back a card would deal it anew.
        """
        async with self._acting(table, credentials, seat, stamp):
            action(table.match)

    async def undo(
        self, table: HostedGame, credentials: Credentials, seat: int, stamp: str, moves: int = 1
    ) -> None:
        """Take back a move, and as many more as can be, up to `moves`, in one change.

        It has the checks of `act`, but runs in a thread, because an undo replays the whole record.
        """
        async with self._acting(table, credentials, seat, stamp):
            await in_thread(table.match.undo, seat)
            with suppress(TakujoError):
                for _move in range(moves - 1):
                    await in_thread(table.match.undo, seat)

    async def note_hint(self, table: HostedGame) -> None:
        """Remember that a move was suggested."""
        async with table.lock:
            if not table.settings.was_hinted:
                await self._save_quietly(table, settings=replace(table.settings, was_hinted=True))

    async def check_lesson(self, table: HostedGame) -> None:
        """End a lesson that has been rewritten or removed since, and let its game go on."""
        async with table.lock:
            is_lost = await in_thread(guiding.progress_at, table) is None
        if is_lost and table.saved.settings.lesson:
            async with self.changing(table):
                guiding.leave(table)

    async def note_visit(
        self, table: HostedGame, credentials: Credentials, remarks_read: int = 0
    ) -> None:
        """Remember that a player was here. A database that cannot be written keeps nobody out."""
        holder, now = table.holder(credentials), time.time()
        is_news = holder and now - holder.seen > _SECONDS_BETWEEN_VISITS_NOTED
        if not (holder and (is_news or remarks_read > holder.remarks_read)):
            return
        async with table.lock:
            holders = tuple(
                replace(each, seen=now, remarks_read=max(each.remarks_read, remarks_read))
                if credentials.opens(each)
                else each
                for each in table.holders
            )
            with suppress(TakujoError):
                await self._save_quietly(table, holders=holders)

    async def note_program(self, table: HostedGame, key: Credentials) -> None:
        """Log the first use of a browser's token, since its private link shows that to anyone."""
        async with table.lock:
            holder, company, end = table.holder(key), table.company, key.token[-_TOKEN_END:]
            if not (holder and holder.owner) or end in company.tokens_used or table.is_over:
                return
            remark = table.new_remark(remarks.RemarkKind.OPENED_BY_PROGRAM, holder.seat)
            used = (*company.tokens_used, end)
            noted = replace(company, remarks=company.remarks + 1, tokens_used=used)
            settings = replace(table.settings, company=noted)
            await self._save_quietly(table, remarks.adding(table.id, [remark]), settings=settings)

    async def refresh(self, table: HostedGame) -> None:
        """Store again what follows from the record: whose move it is, and the summary."""
        async with table.lock:
            waits = with_waits(table.holders, table.waited_for(), since=table.saved.updated)
            await self._save_quietly(table, holders=waits)

    async def check_bots(self, match: AnyMatch, bots: Iterable[str]) -> None:
        """Refuse bots that could not play this match to its end."""
        playing = () if match.result else filter(None, bots)
        for check in checks_of(match.game, match.options, playing):
            await self._bot_workers.ask(check, match.options)

    async def set_bot(
        self, table: HostedGame, credentials: Credentials, seat: int, bot: str
    ) -> None:
        if table.holder(credentials):
            await self.check_bots(table.match, [bot])
        async with self.changing(table):
            sharing.set_bot(table, credentials, seat, bot)

    async def rematch(self, table: HostedGame, credentials: Credentials) -> str:
        """The id of the table that follows this one. Whoever asks first opens it."""
        known = table.saved.settings.rematch if table.holder(credentials) else ""
        if known and (known in self._in_use or await self._store.table(known)):
            return known
        async with self.changing(table):
            saved, match = sharing.rematch(table, credentials)
            await self._store.add(saved, match)
            table.settings = replace(table.settings, rematch=saved.id)
        return saved.id

    async def delete_or_leave(self, id: str, credentials: Credentials) -> None:
        """Delete one's own table, even a damaged one, or leave a shared one.

        A shared table is deleted when its last player leaves.
        """
        if (saved := await self._store.table(id)) is None:
            return
        if saved.settings.is_shared and await _is_undamaged(saved):
            table = await self.open(id, credentials)
            if table.holder(credentials):
                async with self.changing(table):
                    sharing.leave(table, credentials)
            async with table.lock, self._loading_lock(id):
                if not table.holders:
                    await self._store.delete(id)
                    self._dismiss(id)
        else:
            async with self._loading_lock(id):
                if await self._store.leave(id, credentials.owner):
                    self._dismiss(id)

    async def damaged_record(self, id: str, credentials: Credentials) -> bytes:
        """What is left of the record of one's own damaged table."""
        saved = await self._store.table(id)
        content = await self._store.raw_record(id, credentials.owner)
        if saved is None or content is None or await _is_undamaged(saved):
            raise TakujoError(TableProblem.NO_SUCH_TABLE)
        if table := self._in_use.get(id):  # It plays on from memory, and still has its secrets.
            sharing.public_record(table)
        return content

    async def revisions(
        self, table: HostedGame, listener: Credentials
    ) -> AsyncGenerator[int, None]:
        """The table's revision now, after each change, and as a heartbeat."""
        table.listeners.append(listener)
        try:
            while not self._is_closing and self._in_use.get(table.id) is table:
                changed = table.changed
                self._wake_bots(table)
                await self.note_visit(table, listener)
                yield table.saved.revision
                await changed.wait()
        finally:
            table.listeners.remove(listener)

    def is_looking(self, id: str, seat: int) -> bool:
        """Whether the seat's holder has this table on a screen now."""
        table = self._in_use.get(id)
        return table is not None and table.is_looking(seat)

    async def catch_up(self) -> None:
        """Bring the tables in memory up to date, after another program has changed the database."""
        for table in list(self._in_use.values()):
            async with table.lock:
                if (saved := await self._store.table(table.id)) is None or saved.is_damaged:
                    self._dismiss(table.id)
                elif saved != table.saved:
                    with suppress(TakujoError):  # One whose record is damaged plays on from memory.
                        await in_thread(table.restore, saved)
                    table.notify_listeners()

    async def heartbeat(self) -> None:
        """Keeps every stream open through proxies, and lets each end notice a dead line."""
        while True:
            await asyncio.sleep(SECONDS_BETWEEN_HEARTBEATS)
            for table in self._in_use.values():
                table.notify_listeners()

    def close(self) -> None:
        self._is_closing = True
        for table in self._in_use.values():
            table.dismiss()

    @asynccontextmanager
    async def _acting(
        self, table: HostedGame, credentials: Credentials, seat: int, stamp: str
    ) -> AsyncIterator[None]:
        async with self.changing(table):
            if seat not in table.seats_played(credentials):
                raise TakujoError(MatchProblem.NOT_YOUR_MOVE)
            if stamp != seating.stamp(table.match, seat):
                raise TakujoError(TableProblem.STALE)
            if table.is_final:
                raise TakujoError(MatchProblem.FINISHED)
            yield

    async def _save_quietly(self, table: HostedGame, *also: Work[None], **changes: object) -> None:
        """For a change that no open page waits for, so the revision stays. Hold the lock."""
        saved = replace(table.saved, **changes)
        if await self._store.update(table.saved, saved, table.match, also):
            table.saved, table.settings, table.holders = saved, saved.settings, saved.holders

    def _loading_lock(self, id: str) -> asyncio.Lock:
        """Held to load or delete a table, so it is loaded once, and never after it has gone."""
        return self._loading_locks.setdefault(id, asyncio.Lock())

    def _dismiss(self, id: str) -> None:
        if table := self._in_use.pop(id, None):
            table.dismiss()

    def _keep_in_memory(self, table: HostedGame) -> None:
        if timer := self._expiry_timers.pop(table, None):
            timer.cancel()
        while len(self._expiry_timers) >= MOST_KEPT_IN_MEMORY:
            self._expiry_timers.pop(next(iter(self._expiry_timers))).cancel()
        loop = asyncio.get_running_loop()
        self._expiry_timers[table] = loop.call_later(
            SECONDS_IN_MEMORY, self._expiry_timers.pop, table
        )

    def _wake_bots(self, table: HostedGame) -> None:
        if table.bot_task is None and table.bot_to_move() is not None:
            table.bot_task = asyncio.create_task(self._play_bots(table))

    async def _play_bots(self, table: HostedGame) -> None:
        """Play until no bot is to move. After many failures, wait for a visit or a heartbeat."""
        try:
            for _try in range(_BOT_TRIES):
                try:
                    while await self._play_a_bot(table):
                        table.bot_error = None
                    return
                except TakujoError as error:
                    if error.problem is not TableProblem.STALE:
                        table.bot_error = error
                        table.notify_listeners()
                        await asyncio.sleep(_SECONDS_BETWEEN_TRIES)
        finally:
            table.bot_task, table.bot_error = None, None

    async def _play_a_bot(self, table: HostedGame) -> bool:
        """False if no bot is to move. The table is not locked while the bot thinks."""
        async with table.lock:
            if (seat := table.bot_to_move()) is None:
                return False
            question, bot = BotQuestion.of(table.match, seat), table.match.players[seat].bot
            stamp = seating.stamp(table.match, seat)
        with working_for(Asker(table.id, Urgency.WATCHED if table.listeners else Urgency.UNSEEN)):
            move = await self._bot_workers.ask(question.answer, bot)
        async with self.changing(table):
            match = table.match
            if table.is_over or not match.players[seat].bot or stamp != seating.stamp(match, seat):
                raise TakujoError(TableProblem.STALE)
            match.play(move, seat)
        return True


async def _is_undamaged(saved: SavedGame) -> bool:
    return await in_thread(replay_saved, saved) is not None
