"""A battle on the map, in the terms of the battle page's own parts."""

from typing import Any

from takujo.arcs.ambitions import ICONS
from takujo.arcs.battle.context import Battle
from takujo.arcs.board import SLOT_COSTS
from takujo.arcs.board_battle import position_of
from takujo.arcs.slots import Arrange, ArrangeSlots
from takujo.arcs.turn.battling import engagement
from takujo.arcs.turn.events import BattleChosen
from takujo.core.protocol import Decision
from takujo.web.arcs import picking
from takujo.web.arcs.battle_parts import dice_showing
from takujo.web.arcs.game.advice import Advice
from takujo.web.arcs.game.scene import Scene
from takujo.web.arcs.setup import OWN_AIM, aims_for, pools_shown


def battle_context(scene: Scene, advice: Advice) -> dict[str, Any]:
    """Empty outside a battle."""
    if (engaged := engagement(scene.view.steps)) is None:
        return {}
    front, fields, happened = engaged.front, scene.request.query_params, scene.happened
    began = next(n for n in reversed(range(len(happened))) if type(happened[n]) is BattleChosen)
    now = position_of(Battle(scene.game, front))
    aims = aims_for(now if advice.survey else None, fields.get("aim", ""))
    return {
        "front": front,
        "now": now,
        "sides": [(scene.names[seat], 0) for seat in (front.attacker, front.defender)],
        "showing": dice_showing(happened[began:]),
        "fields": fields,
        "aims": {aim: title for aim, title in aims.items() if aim != OWN_AIM},
        "shown": pools_shown(advice.survey, fields) if advice.survey else [],
        "preset": advice.survey.chosen.odds.pool if advice.survey else None,
    }


def slot_layout(scene: Scene, decision: Decision, prompt: ArrangeSlots) -> picking.Layout:
    """It starts with what counts for a declared ambition kept, and dearest to steal."""
    scoring = {each for ambition in scene.view.declared for each in ICONS.get(ambition, ())}

    def worth(move: Arrange) -> tuple[int, int]:
        held = [(each, cost) for each, cost in zip(move.slots, SLOT_COSTS, strict=False) if each]
        kept = sum(each in scoring for each, _cost in held)
        return kept, sum(cost * (1 + (each in scoring)) for each, cost in held)

    sensible = max((move for move in decision.moves if isinstance(move, Arrange)), key=worth)
    return picking.layout(prompt, sensible, scene.request.query_params)
