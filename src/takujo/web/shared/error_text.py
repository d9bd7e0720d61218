"""Errors in the words of a page.

Someone who filled in a form has seen titles, not keys and ids, so the titles take their place.
An error about a file keeps its keys and ids, because its author needs them to find the mistake.
"""

from collections.abc import Callable
from typing import Any

from takujo.core.errors import N_, IllegalMove, Problem, TakujoError
from takujo.core.problems import BotProblem
from takujo.core.protocol import Move, State
from takujo.text.language import _
from takujo.text.players import bot_title
from takujo.text.words import explain
from takujo.web.shared.game_pages import all_pages


def explain_on_page(error: TakujoError) -> str:
    if error.file or error.line:
        return explain(error)
    field_titles = {"seed": N_("Deal number")}
    id_titles: dict[Problem, Callable[[str], str]] = {BotProblem.UNKNOWN_BOT: bot_title}
    for game in all_pages().values():
        field_titles.update(game.field_titles)
        id_titles.update(game.id_titles)
    title = id_titles.get(error.problem, str)
    told = TakujoError(error.problem, **{k: _titled(v, title) for k, v in error.facts.items()})
    told.suggestion = error.suggestion and title(error.suggestion)
    if error.key in field_titles:
        told.key = _(field_titles[error.key])
    return explain(told)


def why_refused(state: State[Any], seat: int, move: Move) -> str:
    """The rule that this move would break, in words, or "" if it is legal."""
    try:
        state.copy().apply(seat, move)
    except IllegalMove as refusal:
        return explain_on_page(refusal)
    return ""


def _titled(fact: Any, title: Callable[[str], str]) -> Any:
    if isinstance(fact, list):
        return [_titled(each, title) for each in fact]
    return title(fact) if type(fact) is str else fact
