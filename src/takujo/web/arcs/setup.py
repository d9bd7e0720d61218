"""Setting up a battle, with the odds of every pool."""

from contextlib import suppress

from litestar import get, post
from litestar.datastructures import MultiDict
from litestar.response import Redirect

from takujo import arcs
from takujo.arcs.advisor.objective import NET_TROPHIES, Objective, read_objective
from takujo.arcs.advisor.problems import AdvisorProblem
from takujo.arcs.advisor.results import PoolOdds
from takujo.arcs.battle.raid import loot_on
from takujo.arcs.lone_battle import DEFENDER, LoneBattle
from takujo.arcs.position_check import checked
from takujo.core.errors import IllegalMove, TakujoError
from takujo.hosting import jobs
from takujo.hosting.store import Settings
from takujo.text.language import _
from takujo.text.words import explain, name
from takujo.web.arcs import context  # noqa: F401 - furnishes the templates
from takujo.web.arcs.position_form import field_title, fields_of, position_in
from takujo.web.visit import Fields, Page, Visit, link

PATH = "/arcs/battle"
OWN_AIM = "own"
POOLS_SHOWN = 6

_FIRST_POSITION = (("attacker.ships.fresh", "3"), ("defender.ships.fresh", "2"))


@get(PATH)
async def set_up(request: Visit) -> Page:
    return await _page(request, request.query_params or MultiDict(_FIRST_POSITION))


@post(PATH)
async def fight(request: Visit) -> Page | Redirect:
    fields = await request.fields()
    try:
        match = arcs.new_battle(position_in(fields), auto_deal=False)
        objective = objective_in(fields)
    except TakujoError:
        return await _page(request, fields)
    # Where the pool cannot be collected yet, or no longer, the table asks for one.
    with suppress(IllegalMove):
        match.play(f"collect {request.asked('pool')}")
    wish = request.asked("nonce"), match.record()
    return await request.start(match, Settings(objective=str(objective)), wish)


def setup_address(position: arcs.Position, objective: Objective) -> str:
    aim = {} if objective == NET_TROPHIES else {"aim": OWN_AIM, "own": str(objective)}
    return link(PATH, fields_of(position), **aim)


def advisors_excuse(error: TakujoError) -> str:
    if error.problem is not AdvisorProblem.TOO_MUCH_WORK:
        return explain(error)
    return _(
        "With so many dice and rerolls, exact odds are beyond the advisor. You can still fight."
    )


def objective_in(fields: Fields) -> Objective:
    aim = fields.get("aim", "")
    if aim == OWN_AIM:
        return read_objective(fields.get("own", "").strip() or str(NET_TROPHIES))
    if not aim:
        return NET_TROPHIES
    return read_objective(aim + (", no-outrage" if fields.get("no_outrage") else ""))


def aims_for(position: arcs.Position | None, chosen: str) -> dict[str, str]:
    aims = {
        "": _("Trophies less losses"),
        "control": _("Take control"),
        "wipe-out": _("Wipe out the fleet"),
    }
    if position:
        for steal in loot_on(LoneBattle.set_up(checked(position)).boards[DEFENDER]):
            aims[f"steal {steal.loot}"] = _("Steal {loot}").format(loot=name(steal.loot))
    return aims | {chosen: aims.get(chosen, chosen), OWN_AIM: _("My own objective")}


def pools_shown(survey: jobs.Survey, fields: Fields) -> list[PoolOdds]:
    shown = survey.ranking[: None if fields.get("all") else POOLS_SHOWN]
    is_listed = survey.chosen.odds.pool in [each.pool for each in shown]
    return shown if is_listed else [*shown, survey.chosen.odds]


async def _page(request: Visit, fields: Fields) -> Page:
    position = objective = survey = error = None
    kept = list(fields.multi_items())
    try:
        position = position_in(fields)
        choices = ("aim", "no_outrage", "own", "pool", "all")
        kept = [*fields_of(position), *((key, fields.get(key, "")) for key in choices)]
        objective = objective_in(fields)
        pool = fields.get("pool", "")
        survey = await request.host.advisor.ask(jobs.survey, position, objective, pool)
    except TakujoError as refusal:
        error = refusal
        error.key = field_title(error.key or "")
    return request.page(
        "arcs/setup.html",
        address=link(PATH, kept),
        status=422 if error and request.method == "POST" else None,
        trouble=error and advisors_excuse(error),
        fields=fields,
        aims=aims_for(position, fields.get("aim", "")),
        objective=objective,
        survey=survey,
        shown=pools_shown(survey, fields) if survey else [],
    )


ROUTES = (set_up, fight)
