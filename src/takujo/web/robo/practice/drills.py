"""The pages of drills: the choice of a theme, a question, and its answer."""

import time
from collections.abc import Sequence

from litestar import get, post
from litestar.params import FromPath
from litestar.response import Redirect
from msgspec import Struct

from takujo.core.errors import TakujoError
from takujo.core.typed import number
from takujo.hosting.store.drills import SavedDrill
from takujo.robo.coach.results import Theme
from takujo.robo.game import seat_view
from takujo.robo.moves import Draw, Take
from takujo.text.durations import time_until
from takujo.text.robo import drills as words
from takujo.web.robo import setup
from takujo.web.robo.art import Art
from takujo.web.robo.practice import assessments, jobs
from takujo.web.robo.practice.own_games import own_games
from takujo.web.robo.practice.puzzles import DrillProblem, Puzzle
from takujo.web.robo.targets import misfits, targets
from takujo.web.shared.addresses import at, link
from takujo.web.shared.request import AppRequest, Page, redirect

_BETWEEN_MOVES = ";"


class Tally(Struct, frozen=True):
    drills: Sequence[SavedDrill]

    @property
    def due(self) -> int:
        """Those that were missed, in a game or as a drill, and are to be asked now."""
        return sum(drill.is_due for drill in self.drills if drill.misses)

    @property
    def later(self) -> list[float]:
        return [drill.due for drill in self.drills if drill.due and not drill.is_due]

    @property
    def tries(self) -> int:
        return sum(drill.tries for drill in self.drills)

    @property
    def right(self) -> int:
        return sum(d.tries - d.misses + bool(d.table_id) for d in self.drills if d.tries)


@get("/robo/drills")
async def themes(request: AppRequest) -> Page:
    request.services.slow_workers.wake()
    return await _themes_page(request)


@get("/robo/drills/next")
async def next_drill(request: AppRequest) -> Page | Redirect:
    """One that has come back goes before a new one, which is dealt while a page says so."""
    store, asked = request.services.store, request.query_text("theme")
    try:
        theme = Theme.parse(asked) if asked else None
        due = [
            d for d in await store.drills.of(request.owner) if d.is_due and asked in ("", d.theme)
        ]
        if drill := min(due, key=lambda each: not each.misses, default=None):
            return redirect(_address(request, drill.id, drill.tries))
        if not request.query_text("work"):
            return request.page("robo/practice/dealing.html", theme=asked)
        deck = await setup.usual_deck(request)
        found, puzzle = await request.services.slow_workers.ask(jobs.deal_puzzle, theme, deck)
        drill = SavedDrill(puzzle.id, found, puzzle.as_text(), due=time.time())
        await store.drills.add(request.owner, [drill])
    except TakujoError as error:
        return await _themes_page(request, error, may_work=False)
    return redirect(_address(request, drill.id, drill.tries))


@get("/robo/drills/{id:str}")
async def show_drill(request: AppRequest, id: FromPath[str]) -> Page:
    """The address counts the tries, so Back and a second tab find an answered drill answered."""
    try:
        drill, puzzle = await _open(request, id)
        if not _is_asked(request, drill):
            return await _answer_page(request, drill, puzzle)
        return await _question_page(request, drill, puzzle)
    except TakujoError as error:
        return await _themes_page(request, error, may_work=False)


@post("/robo/drills/{id:str}")
async def answer_drill(request: AppRequest, id: FromPath[str]) -> Page | Redirect:
    move = (await request.fields()).get("move", "")
    try:
        drill, puzzle = await _open(request, id)
    except TakujoError as error:
        return await _themes_page(request, error, may_work=False)
    tries = number(request.query_text("try")) or 0
    if _is_asked(request, drill):
        moves = [*_first_move(request, puzzle), move]
        try:
            puzzle.engineer(*moves)
            if len(moves) < len(puzzle.position.hand):
                return redirect(_address(request, id, tries, move))
            solved = await request.services.slow_workers.ask(jobs.solve, puzzle)
            answer = solved.answer(moves)
            text, is_right = _BETWEEN_MOVES.join(map(str, answer.moves)), solved.is_right(answer)
            await request.services.store.drills.note_answer(request.owner, drill, text, is_right)
        except TakujoError as error:
            return await _question_page(request, drill, puzzle, error)
    return redirect(_address(request, id, tries))


async def _open(request: AppRequest, id: str) -> tuple[SavedDrill, Puzzle]:
    store = request.services.store
    for drill in await store.drills.of(request.owner, id):
        try:
            Theme.parse(drill.theme)
            return drill, Puzzle.from_text(drill.puzzle)
        except TakujoError:
            await store.drills.delete(request.owner, id)
            raise TakujoError(DrillProblem.DAMAGED) from None
    raise TakujoError(DrillProblem.GONE)


def _is_asked(request: AppRequest, drill: SavedDrill) -> bool:
    is_this_try = (number(request.query_text("try")) or 0) == drill.tries
    return not drill.tries or (drill.is_due and is_this_try)


def _first_move(request: AppRequest, puzzle: Puzzle) -> list[str]:
    """The card that has been played so far, of two. It lives in the address."""
    first = request.query_text("first")
    legal = map(str, puzzle.engineer().decision().moves)
    return [first] if puzzle.position.hand[1:] and first in legal else []


def _address(request: AppRequest, id: str, tries: int, first: str = "") -> str:
    """It keeps the theme that was chosen, for the drill that follows."""
    query = ("try", tries), ("theme", request.query_text("theme")), ("first", first)
    return link(at(f"/robo/drills/{id}"), query)


async def _themes_page(
    request: AppRequest, error: TakujoError | None = None, *, may_work: bool = True
) -> Page:
    look = assessments.backlog_after_work if may_work else assessments.backlog
    backlog = await look(request, await own_games(request))
    drills = await request.services.store.drills.of(request.owner)
    return request.page(
        "robo/practice/themes.html",
        error or backlog.error,
        at("/robo/drills"),
        backlog=backlog,
        tally=Tally(drills),
        themes={theme: Tally([d for d in drills if d.theme == theme]) for theme in Theme},
        words=words,
        time_until=time_until,
    )


async def _question_page(
    request: AppRequest, drill: SavedDrill, puzzle: Puzzle, error: TakujoError | None = None
) -> Page:
    request.services.slow_workers.wake()
    first = _first_move(request, puzzle)
    engineer = puzzle.engineer(*first)
    decision, is_choosing = engineer.decision(), engineer.is_choosing_second_card
    return await request.page_in_thread(
        "robo/practice/question.html",
        error,
        _address(request, drill.id, drill.tries, *first),
        drill=drill,
        theme=Theme(drill.theme),
        words=words,
        start=_address(request, drill.id, drill.tries) if first else "",
        art=Art(puzzle.deck),
        own=seat_view(engineer, is_own=True),
        stamp=f"{drill.id}-{len(first)}",
        decision=decision,
        is_choosing=is_choosing,
        is_closed=engineer.advanced,
        targets=targets(engineer.lab, engineer.hand, decision.moves),
        misfits=misfits(engineer, decision.moves),
        draw=Draw(),
        take=Take,
    )


async def _answer_page(request: AppRequest, drill: SavedDrill, puzzle: Puzzle) -> Page:
    solved = await request.services.slow_workers.ask(jobs.solve, puzzle)
    given = solved.answer(drill.answer.split(_BETWEEN_MOVES))
    is_right = solved.is_right(given)
    # Of answers that are equally good, the player's own is the one to explain.
    best = given if not solved.cost(given) else solved.best
    other = solved.runner_up if is_right else given
    return request.page(
        "robo/practice/answer.html",
        drill=drill,
        solved=solved,
        given=given,
        best=best,
        other=other,
        in_game=solved.answer(puzzle.played) if puzzle.played else None,
        after=lambda answer: puzzle.engineer(*map(str, answer.moves)),
        onward=link(at("/robo/drills/next"), theme=request.query_text("theme")),
        words=words,
        time_until=time_until,
        art=Art(puzzle.deck),
    )


ROUTES = (themes, next_drill, show_drill, answer_drill)
