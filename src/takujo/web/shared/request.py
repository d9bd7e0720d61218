"""One request, with what the routes need in order to answer it."""

from collections.abc import AsyncIterator, Iterable
from functools import partial
from hashlib import blake2b
from typing import Any

from litestar import Request, Response
from litestar.datastructures import FormMultiDict, MultiDict, State, UploadFile
from litestar.enums import RequestEncodingType
from litestar.exceptions import InternalServerException
from litestar.exceptions.http_exceptions import RequestEntityTooLarge
from litestar.middleware.rate_limit import get_remote_address
from litestar.response import Redirect, ServerSentEvent
from litestar.status_codes import HTTP_303_SEE_OTHER
from msgspec import Struct

from takujo import files
from takujo.core.errors import TakujoError, located
from takujo.core.match import AnyMatch
from takujo.core.problems import DocumentProblem
from takujo.hosting import guiding, sharing
from takujo.hosting.hosted_game import Credentials, HostedGame
from takujo.hosting.problems import SeatProblem
from takujo.hosting.store.saved import SavedGame, Settings
from takujo.text.words import explain
from takujo.web.shared.addresses import at, link, table_address
from takujo.web.shared.limits import check_form, check_json
from takujo.web.shared.problems import PageProblem
from takujo.web.shared.refusals import status_of
from takujo.web.shared.services import Services
from takujo.web.shared.templating import render
from takujo.workers import in_thread

Page = Response[str]
Fields = MultiDict[str]

ID_BYTES = 12
TOKEN_FIELD = "_csrf_token"
GUIDED_TABLE = "guided_table"
"""The key in a request's state of the table whose lesson its page shows."""
_LOOPBACK = ("127.0.0.1", "localhost", "::1")


class Upload(Struct, frozen=True):
    name: str
    content: bytes


class AppRequest(Request[Any, Any, State]):
    @property
    def services(self) -> Services:
        services: Services = self.app.state.services
        return services

    @property
    def owner(self) -> str:
        """Whose games and decks these are. Several devices may have one owner."""
        return str(self.state["owner"])

    @property
    def device(self) -> str:
        """The id of the browser."""
        return str(self.state["device"])

    @property
    def credentials(self) -> Credentials:
        return Credentials(self.owner)

    @property
    def public_origin(self) -> str:
        """The scheme and host of a link that is meant for another device."""
        if self.url.hostname in _LOOPBACK and self.services.network_origin:
            return self.services.network_origin
        return f"{self.url.scheme}://{self.url.netloc}"

    @property
    def is_local_only(self) -> bool:
        """Whether no other device could follow a link to this server."""
        return self.url.hostname in _LOOPBACK and not self.services.network_origin

    @property
    def is_swap(self) -> bool:
        """Whether a page's script sent this, in order to swap the answer into that page."""
        return "takujo-swap" in self.headers

    def query_text(self, key: str) -> str:
        return str(self.query_params.get(key, ""))

    async def body(self) -> bytes:
        try:
            return await super().body()
        except RequestEntityTooLarge:
            most = self.route_handler.resolve_request_max_body_size() or 0
            raise TakujoError(DocumentProblem.TOO_LARGE, kilobytes=most // 1024) from None
        except InternalServerException:  # Litestar raises this when the sender has gone.
            raise TakujoError(PageProblem.BAD_REQUEST) from None

    async def json(self) -> Any:
        check_json(await self.body())
        return await super().json()

    async def form(self) -> FormMultiDict:
        """The posted form, which is refused unparsed if it is over the limits."""
        kind, options = self.content_type
        body = await self.body()
        if kind == RequestEncodingType.MULTI_PART:
            check_form(body.count(f"--{options.get('boundary')}".encode()) - 1, 0)
        else:
            check_form(body.count(b"&") + 1, len(body))
        try:
            return await super().form()
        except (UnicodeError, LookupError):  # A part is not in its charset, or names none known.
            raise TakujoError(PageProblem.BAD_REQUEST) from None

    async def fields(self) -> Fields:
        """The text fields of the posted form, without its CSRF token."""
        posted = (await self.form()).multi_items()
        texts = [(key, value) for key, value in posted if isinstance(value, str)]
        check_form(0, sum(len(f"{key}{text}".encode(errors="replace")) for key, text in texts))
        return MultiDict([pair for pair in texts if pair[0] != TOKEN_FIELD])

    async def upload(self, key: str, most_kb: int = files.SIZE_LIMIT_KB) -> Upload | None:
        file = (await self.form()).get(key)
        if not (isinstance(file, UploadFile) and file.filename):
            return None
        with located(file=file.filename):
            return Upload(file.filename, files.within_limit(await file.read(), most_kb))

    async def open_table(self, id: str) -> HostedGame:
        return await self.services.tables.open(id, self.credentials)

    async def start_table(
        self,
        match: AnyMatch,
        settings: Settings,
        identity: object,
        query: Iterable[tuple[str, object]] = (),
    ) -> Redirect:
        """Save a new table and go to it, with this query.

        Its id follows from `identity`, so a form that is posted twice starts only one table.
        """
        id = blake2b(f"{self.owner}/{identity!r}".encode(), digest_size=ID_BYTES).hexdigest()
        if settings.is_shared:
            if self.services.is_pocket:
                raise TakujoError(SeatProblem.NEEDS_A_SERVER)
            saved = sharing.new_table(id, match, self.credentials, settings)
        else:
            saved = SavedGame(id, self.owner, settings, await in_thread(match.record))
        await self.add_table(saved, match)
        return redirect(link(table_address(id), query))

    async def add_table(self, saved: SavedGame, match: AnyMatch) -> None:
        await self.services.tables.check_bots(match, (player.bot for player in match.players))
        self.services.quotas.new_tables.spend(get_remote_address(self))
        await self.services.store.add(saved, match)

    async def rematch(self, table: HostedGame, key: Credentials) -> HostedGame:
        if table.holder(key) and table.match.result and not table.settings.rematch:
            self.services.quotas.new_tables.spend(get_remote_address(self))
        tables = self.services.tables
        following = await tables.open(await tables.rematch(table, key), key)
        holder, match = following.holder(key), following.match
        # Asking for the rematch means wanting to play it, even after a bot stood in.
        if holder and match.players[holder.seat].bot and not match.result:
            await tables.set_bot(following, key, holder.seat, "")
        return following

    def event_stream(self, events: AsyncIterator[Any]) -> ServerSentEvent:
        quotas = self.services.quotas
        return ServerSentEvent(quotas.counted_stream(get_remote_address(self), events))

    def _size_limit(self, most_kb: int = 0) -> tuple[int, str]:
        """The largest upload in bytes, and the refusal that a page shows for a larger file."""
        most = most_kb or min(self.services.limits.request_kb, files.SIZE_LIMIT_KB)
        return most * 1024, explain(TakujoError(DocumentProblem.TOO_LARGE, kilobytes=most))

    def page(
        self,
        template: str,
        error: TakujoError | None = None,
        address: str | None = None,
        status: int | None = None,
        **context: Any,
    ) -> Page:
        """Render a template. `address` is where a reload or a link finds this page again."""
        here = address or link(at(self.url.path), self.query_params.multi_items())
        guided = self.state.get(GUIDED_TABLE)
        html = render(
            template,
            address=here,
            origin=self.public_origin,
            size_limit=self._size_limit,
            is_pocket=self.services.is_pocket,
            why_unsaved=self.services.why_unsaved,
            company=self.state.get("company"),
            lesson=guiding.progress_at(guided) if guided else None,
            error=error,
            csrf_token=self.state["form_token"],
            **context,
        )
        status = status or (status_of(error) if error else 200)
        if status < 500 and self.is_swap:
            status = 200  # A refused move is ordinary play, not an error for the console.
        return Response(html, media_type="text/html", status_code=status)

    async def page_in_thread(
        self,
        template: str,
        error: TakujoError | None = None,
        address: str | None = None,
        **context: Any,
    ) -> Page:
        """As `page`, but off the event loop, for one that grows with a browser's games or decks."""
        return await in_thread(partial(self.page, template, error, address, **context))


def attachment(content: bytes, name: str, media_type: str) -> Response[bytes]:
    headers = {"content-disposition": f'attachment; filename="{name}"'}
    return Response(content, media_type=media_type, headers=headers)


def redirect(address: str) -> Redirect:
    return Redirect(address, status_code=HTTP_303_SEE_OTHER)
