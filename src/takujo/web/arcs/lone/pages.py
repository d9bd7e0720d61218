"""The page of a lone battle, from its dice to what must change on the real table."""

from collections import Counter
from contextlib import suppress
from typing import Any

from msgspec.structs import replace

from takujo.arcs import BattleView, Position
from takujo.arcs.advisor.objective import Objective
from takujo.arcs.battle.collect import Collect
from takujo.arcs.battle.events import DiceCollected
from takujo.arcs.battle.hits import Hit
from takujo.arcs.battle.roll import DiceRoll, Rolled
from takujo.arcs.effects import events
from takujo.arcs.effects.slots import Arrange, ArrangeSlots
from takujo.arcs.lone.as_given import as_given, second_attack
from takujo.arcs.lone.battle import ATTACKER
from takujo.arcs.lone.position_check import checked
from takujo.arcs.lone.unknowns import unknown_in
from takujo.arcs.model.dice import Face, Pool
from takujo.core.errors import N_, TakujoError
from takujo.core.match import Match
from takujo.core.protocol import Move, Waiting
from takujo.hosting import seating
from takujo.hosting.hosted_game import HostedGame
from takujo.text.arcs import position as arcs_position
from takujo.text.arcs import terms as arcs_terms
from takujo.text.arcs.lone_battle import after_the_battle, left_to_players, sentence_or_check
from takujo.text.language import _
from takujo.web.arcs import battle_taps
from takujo.web.arcs.battle_advice import Answer, ask_for_hints, is_advised
from takujo.web.arcs.battle_parts import STAGES, against_pool, dice_showing
from takujo.web.arcs.battle_plan import BattlePlan
from takujo.web.arcs.lone.log import cards_in, phases
from takujo.web.arcs.lone.setup import ROUTES, setup_address
from takujo.web.shared.addresses import link, table_address
from takujo.web.shared.game_pages import GamePages, LogLines
from takujo.web.shared.request import AppRequest, Page

Battle = Match[Position, BattleView]


class BattlePages(GamePages):
    """Its templates, stylesheets and advisor are those that `ArcsPages` declares."""

    title = N_("An Arcs battle")
    icon = "ship"
    routes = ROUTES

    async def show(self, request: AppRequest, table: HostedGame, error: TakujoError | None) -> Page:
        saved_plan = BattlePlan.of_table(table.settings)
        objective = saved_plan.objective(checked(table.match.options))
        has_odds, is_asked = table.settings.odds, request.query_text("hint")
        answer = await _advice(request, table, objective) if has_odds and is_asked else Answer()
        async with table.lock:
            match: Battle = table.match
            path, view, decision = table_address(table.id), match.view(), match.decision()
            stage, rule = STAGES.get(type(decision.prompt), ("", "")) if decision else ("roll", "")
            gets_advice = has_odds and decision and is_advised(decision, objective, view.position)
            plays = ATTACKER in table.seats_played(request.credentials)
            stamp = seating.stamp(match, ATTACKER)
            collected = [e.pool for e in match.events if isinstance(e, DiceCollected)]
            pools = (*collected, BattlePlan.read(request.query_params).pool, saved_plan.pool)
            plan = replace(saved_plan, pool=next(filter(None, pools), None))
            dice = [("pool", plan.pool)] if plan != saved_plan else []
            picked = _stage_context(request, match, plan)
            kept = [*([] if collected else dice), *picked.pop("kept", ())]
            advised = [hint.move.pool for hint in answer.hints if isinstance(hint.move, Collect)]
            return request.page(
                "arcs/lone/battle.html",
                error,
                link(path, kept),
                table=path,
                action=link(path, [] if collected else dice),
                pool_address=path,
                undo_address=link(path, [*dice, *_faces_last_entered(match)]),
                advice_address=link(path, kept, hint=1),
                revision=table.saved.revision,
                seat=ATTACKER,
                stamp=stamp,
                plays=plays,
                is_shared=table.settings.is_shared,
                undo=plays and (ATTACKER, stamp, table.can_undo(ATTACKER)),
                view=view,
                stage="end" if match.result else stage,
                rule=rule,
                decision=decision,
                legal={str(move): move for move in match.moves()},
                showing=dice_showing(match.events),
                position=view.position,
                carried=(),
                phases=phases(match.events, view.start),
                cards=cards_in(view.start),
                objective=objective,
                preset=None if collected else plan.pool or next(iter(advised), None),
                against_pool=against_pool(match.state, decision, plan.pool),
                hits_against_pool=[] if collected else _hits_against(plan.pool, match),
                awaits_advice=gets_advice and not is_asked,
                hints=answer.hints,
                no_advice=answer.excuse,
                setup=setup_address(as_given(match.options), plan),
                unknown=unknown_in(view.start),
                outrages=[
                    sentence_or_check(e, view.start)
                    for e in match.events
                    if isinstance(e, events.OutrageProvoked)
                ],
                **picked,
            )

    def caption(self, match: Battle, is_shared: bool) -> tuple[str, str]:
        start = match.view().start
        title = _("Battle at {system}").format(system=arcs_terms.system_name(start.planet))
        ships = _("Ships: {attacking} against {defending}").format(
            attacking=start.attacker.ships.total, defending=start.defender.ships.total
        )
        return title, ships

    def log(self, table: HostedGame, seat: int | None) -> LogLines:
        match: Battle = table.match
        return [line for phase in phases(match.events, match.view().start) for line in phase.lines]

    def log_page(self, match: Battle) -> tuple[str, dict[str, Any]]:
        return "arcs/lone/log.html", {"cards": cards_in(match.view().start)}

    def view_as_data(self, view: BattleView) -> dict[str, Any]:
        return {"start": view.start.to_dict(), "position": view.position.to_dict()}


async def _advice(request: AppRequest, table: HostedGame, objective: Objective) -> Answer:
    """The advisor's answer, unless the battle has moved on meanwhile."""
    async with table.lock:
        saved, view = table.saved, table.match.view()
    answer = await ask_for_hints(request.services.quick_workers, view, objective)
    return answer if table.saved is saved else Answer(refusal=answer.refusal)


def _keeping_the_loot(match: Battle) -> Arrange:
    """Of the arrangements that keep most of what was stolen, the one that moves least."""
    stolen = Counter(e.resource for e in match.events if isinstance(e, events.ResourceStolen))
    moves = [move for move in match.moves() if isinstance(move, Arrange)]
    return max(moves, key=lambda move: (Counter(filter(None, move.slots)) & stolen).total())


def _hits_against(pool: Pool | None, match: Battle) -> list[Move]:
    """The ways to take a hit before the dice after which this pool could not be collected."""
    against: list[Move] = []
    for move in match.moves():
        if pool and isinstance(move, Hit):
            after = match.state.copy()
            after.apply(ATTACKER, move)
            asked = after.pending()
            if not (isinstance(asked, Waiting) and Collect(pool) in asked.decisions[0].moves):
                against.append(move)
    return against


def _faces_last_entered(match: Battle) -> list[tuple[str, Face]]:
    """The real dice just entered. Undo puts them back, so that one slip is one die to mend."""
    last = match.entries[-1].action if match.entries else None
    return [("face", face) for face in last.faces] if isinstance(last, Rolled) else []


def _stage_context(request: AppRequest, match: Battle, plan: BattlePlan) -> dict[str, Any]:
    """What only this stage needs. Under `kept` are the taps that the address must hold."""
    query, decision = request.query_params, match.decision()
    if isinstance(match.pending, DiceRoll):
        entered = battle_taps.real_dice(match.pending.pool, query)
        kept = [("face", face) for faces in entered.values() for face in faces]
        return {"pool": match.pending.pool, "entered": entered, "kept": kept}
    if decision and isinstance(decision.prompt, ArrangeSlots):
        layout = battle_taps.layout(decision.prompt, _keeping_the_loot(match), query)
        return {"layout": layout, "kept": [("token", token or "-") for token in layout.tokens]}
    if decision:
        return {}
    view, again = match.view(), None
    with suppress(TakujoError):
        following = second_attack(match.options, view.position)
        again = setup_address(following, plan.following(checked(following)))
    return {
        "changes": arcs_position.changes(view.start, view.position),
        "outcome": sentence_or_check(match.events[-1], view.start),
        "to_do": left_to_players(match.events, view.start) + after_the_battle(view),
        "again": again,
    }
