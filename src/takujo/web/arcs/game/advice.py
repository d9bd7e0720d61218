"""Odds and hints for the decision on the table. Other processes work them out."""

from functools import partial

from msgspec import Struct

from takujo.arcs.advisor.objective import NET_TROPHIES, Objective
from takujo.arcs.advisor.results import Hint
from takujo.arcs.battle.collect import ChoosePool, Collect
from takujo.arcs.battle.context import Battle
from takujo.arcs.board_battle import position_of
from takujo.arcs.turn.battling import engagement
from takujo.arena.bots import Question
from takujo.core.errors import TakujoError
from takujo.core.protocol import Move
from takujo.hosting import jobs
from takujo.hosting.problems import SeatProblem
from takujo.hosting.table import Table
from takujo.text.arcs import advice as arcs_advice
from takujo.text.arcs.reasons import reason
from takujo.text.words import explain
from takujo.web.arcs.game.scene import Scene
from takujo.web.arcs.setup import advisors_excuse, objective_in
from takujo.web.visit import Visit


class Advice(Struct):
    move: Move | None = None
    note: str = ""
    """Why that move, or why none."""
    objective: Objective = NET_TROPHIES
    hints: list[Hint] = []
    survey: jobs.Survey | None = None


async def advice_for(request: Visit, table: Table) -> Advice:
    """Nothing, if the game has moved on meanwhile."""
    if not table.settings.hints:
        return Advice(note=explain(TakujoError(SeatProblem.NO_HINTS)))
    async with table.lock:
        saved, scene = table.saved, Scene(request, table)
        question = Question.of(table.match) if scene.decision else None
    advice = Advice()
    try:
        if scene.decision and engagement(scene.view.steps):
            await _ask_the_advisor(request, scene, advice)
        if question and not advice.move:
            verdict = await request.host.advisor.ask(partial(question.verdict, "hard"))
            advice.move, advice.note = verdict.move, reason(verdict)
    except TakujoError as refusal:
        advice.note = advisors_excuse(refusal)
    return advice if table.saved is saved else Advice()


async def _ask_the_advisor(request: Visit, scene: Scene, advice: Advice) -> None:
    engaged, ask = engagement(scene.view.steps), request.host.advisor.ask
    assert engaged is not None
    assert scene.decision is not None
    advice.objective = objective = objective_in(request.query_params)
    if isinstance(scene.decision.prompt, ChoosePool):
        position = position_of(Battle(scene.game, engaged.front))
        advice.survey = await ask(jobs.survey, position, objective, request.asked("pool"))
        advice.hints = [Hint(Collect(advice.survey.ranking[0].pool), advice.survey.ranking[0])]
    else:
        advice.hints = await ask(jobs.battle_hints, scene.view, objective)
    if advice.hints:
        advice.move, advice.note = (
            advice.hints[0].move,
            arcs_advice.note_on(advice.hints[0], objective),
        )
