"""The application: its routes and its guards."""

import mimetypes
from collections.abc import Sequence
from typing import Any

from litestar import Litestar, Request, Response, Router
from litestar.config.allowed_hosts import AllowedHostsConfig
from litestar.datastructures import CacheControlHeader, State
from litestar.middleware.rate_limit import get_remote_address
from litestar.static_files import create_static_files_router
from litestar.types import ASGIApp, ControllerRouterHandler

from takujo.text.words import explain
from takujo.web import lesson_routes
from takujo.web.api import routes as api
from takujo.web.api.schemas import Refusal
from takujo.web.people import absence_routes, chat_routes, device_routes
from takujo.web.shared import home, moving_routes, seat_routes, table_routes
from takujo.web.shared.addresses import Prefixes, at
from takujo.web.shared.csrf import FormTokens, require_form_token
from takujo.web.shared.game_pages import all_pages
from takujo.web.shared.limits import MOST_FIELDS, check_form
from takujo.web.shared.middleware import under_path, with_browser_context
from takujo.web.shared.problems import PageProblem
from takujo.web.shared.refusals import as_refusal, status_of
from takujo.web.shared.request import AppRequest
from takujo.web.shared.services import Services
from takujo.web.shared.templating import static_folders, static_path

_WITH_OTHER_DEVICES = (
    *seat_routes.ROUTES,
    *chat_routes.ROUTES,
    *absence_routes.ROUTES,
    *device_routes.ROUTES,
)
_A_YEAR = 365 * 24 * 3600
_STATIC_TYPES = {".js": "text/javascript", ".css": "text/css", ".svg": "image/svg+xml"}


def create_app(
    services: Services, prefixes: Prefixes, *more_routes: Router, **settings: Any
) -> ASGIApp:
    """The pages, with any other routes, and more `settings` for Litestar."""
    limits = services.limits
    largest_import = limits.request_kb * moving_routes.EXPORT_SIZE_IN_REQUESTS * 1024
    pages: list[ControllerRouterHandler] = [
        *home.ROUTES,
        *table_routes.ROUTES,
        *lesson_routes.ROUTES,
        *moving_routes.ROUTES,
        Router(
            "/", route_handlers=[moving_routes.import_all], request_max_body_size=largest_import
        ),
        *([home.friends] if services.is_pocket else _WITH_OTHER_DEVICES),
        *(route for game in all_pages().values() for route in game.routes),
    ]
    app = Litestar(
        [_guarded(pages), *more_routes],
        state=State({"services": services}),
        request_class=AppRequest,
        request_max_body_size=limits.request_kb * 1024,
        multipart_form_part_limit=MOST_FIELDS,
        exception_handlers={Exception: _refuse},
        logging_config=None,
        **settings,
    )
    return with_browser_context(
        app, FormTokens(services.store.secret), services.store.devices, prefixes
    )


def create_served_app(
    services: Services, host_names: Sequence[str], base_path: str, notice_hosts: Sequence[str]
) -> ASGIApp:
    """The pages, their static files and the API. `host_names` are the Host headers to answer."""
    from takujo.web.notices import routes as notices  # The pocket edition lacks its libraries.

    # On Windows, Python takes these from the registry, where any program may have changed them.
    for suffix, media_type in _STATIC_TYPES.items():
        mimetypes.add_type(media_type, suffix)
    kept = CacheControlHeader(max_age=_A_YEAR, immutable=True)
    app = create_app(
        services,
        Prefixes(base_path, base_path + static_path()),
        _guarded(notices.set_up(services, notice_hosts)),
        Router("/", route_handlers=[api.router()], guards=[within_limits]),
        create_static_files_router(static_path(), [*static_folders()], cache_control=kept),
        allowed_hosts=AllowedHostsConfig(list(host_names), www_redirect=False),
        openapi_config=api.openapi(base_path),
    )
    return under_path(app, base_path) if base_path else app


def _guarded(pages: Sequence[ControllerRouterHandler]) -> Router:
    guards = [within_limits, require_form_token]
    return Router("/", route_handlers=pages, guards=guards, include_in_schema=False)


async def within_limits(request: Any, _handler: object) -> None:
    request.services.quotas.requests.spend(get_remote_address(request))
    query = request.scope["query_string"]
    check_form(query.count(b"&") + 1, len(query))


def _refuse(failed: Request[Any, Any, Any], error: Exception) -> Response[Any]:
    request = AppRequest(failed.scope)
    refusal = as_refusal(error)
    if request.url.path.startswith(f"{api.PATH}/"):
        answer = Refusal(refusal.problem.name, explain(refusal))
        return Response(answer, status_code=status_of(refusal), media_type="application/json")
    is_unread = refusal.problem is PageProblem.FORM_TOO_LARGE
    return request.page("refusal.html", refusal, at("/") if is_unread else None)
