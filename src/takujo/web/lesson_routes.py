"""Starting a lesson, and what its own buttons do. Its moves are posted like any others."""

from litestar import post
from litestar.params import FromPath
from litestar.response import Redirect

from takujo.core.errors import TakujoError
from takujo.core.typed import number
from takujo.hosting import guiding
from takujo.lessons.lesson import all_lessons
from takujo.web.shared.addresses import link, table_address
from takujo.web.shared.problems import PageProblem
from takujo.web.shared.request import AppRequest, redirect
from takujo.workers import in_thread


@post("/lessons/{id:str}")
async def start(request: AppRequest, id: FromPath[str]) -> Redirect:
    if (lesson := all_lessons().get(id)) is None:
        raise TakujoError(PageProblem.NOT_FOUND)
    identity = id, (await request.fields()).get("nonce")
    match = await in_thread(lesson.new_match)
    return await request.start_table(match, guiding.settings_for(lesson), identity)


@post("/tables/{id:str}/lesson")
async def go_on(request: AppRequest, id: FromPath[str]) -> Redirect:
    """It leads back to the table, with the query that it was given."""
    table, fields = await request.open_table(id), await request.fields()
    if table.saved.settings.lesson:
        async with request.services.tables.changing(table):
            if "leave" in fields:
                guiding.leave(table)
            else:
                guiding.finish_reading(table, number(fields.get("read", "")))
    return redirect(link(table_address(id), request.query_params.multi_items()))


ROUTES = (start, go_on)
