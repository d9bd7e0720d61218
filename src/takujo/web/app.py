"""The application: its routes and its guards."""

from collections.abc import Sequence
from hashlib import blake2b
from typing import Any

from litestar import Litestar, Request, Response, Router
from litestar.config.allowed_hosts import AllowedHostsConfig
from litestar.config.csrf import CSRFConfig
from litestar.datastructures import CacheControlHeader, State
from litestar.middleware.rate_limit import get_remote_address
from litestar.static_files import create_static_files_router
from litestar.types import ASGIApp

from takujo.text.words import explain
from takujo.web import api, home, sharing, tables
from takujo.web.api_shapes import Refusal
from takujo.web.arcs import setup as arcs_setup
from takujo.web.arcs.game import new_game as arcs_new_game
from takujo.web.refusals import as_refusal, status_of
from takujo.web.robo import pad as robo_pad
from takujo.web.robo import setup as robo_setup
from takujo.web.templating import STATIC, STATIC_FOLDER
from takujo.web.visit import Host, Visit
from takujo.web.visitors import receiving_visitors

_A_YEAR = 365 * 24 * 3600
_PAGE_MODULES = (home, tables, sharing, robo_setup, robo_pad, arcs_setup, arcs_new_game)


def create_app(host: Host, host_names: Sequence[str]) -> ASGIApp:
    """`host_names` are the Host headers to answer, each with its port."""
    limits, kept = host.limits, CacheControlHeader(max_age=_A_YEAR, immutable=True)
    pages = [route for module in _PAGE_MODULES for route in module.ROUTES]
    # Browsers share cookies between ports, and a token from another database would never match.
    suffix = blake2b(host.store.secret.encode(), digest_size=4).hexdigest()

    async def within_rate(request: Any, _handler: object) -> None:
        host.quotas.requests.spend(get_remote_address(request))

    counted = [Router("/", route_handlers=pages, include_in_schema=False), api.router()]
    app = Litestar(
        [
            Router("/", route_handlers=counted, guards=[within_rate]),
            create_static_files_router(STATIC, [STATIC_FOLDER], cache_control=kept),
        ],
        state=State({"host": host}),
        request_class=Visit,
        allowed_hosts=AllowedHostsConfig(list(host_names), www_redirect=False),
        csrf_config=CSRFConfig(
            host.store.secret,
            f"takujo_csrf_{suffix}",
            cookie_httponly=True,
            exclude=[f"^{STATIC}/", f"^{api.PATH}/"],
        ),
        request_max_body_size=limits.request_kb * 1024,
        exception_handlers={Exception: _refuse},
        openapi_config=api.openapi(),
        logging_config=None,
    )
    return receiving_visitors(app)


def _refuse(request: Request[Any, Any, Any], error: Exception) -> Response[Any]:
    visit = Visit(request.scope)
    refusal = as_refusal(error, visit.host.limits)
    if visit.url.path.startswith(f"{api.PATH}/"):
        answer = Refusal(refusal.problem.name, explain(refusal))
        return Response(answer, status_code=status_of(refusal), media_type="application/json")
    return visit.page("refusal.html", refusal)
