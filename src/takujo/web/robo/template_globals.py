"""What every Robo Rescue template may use."""

from markupsafe import Markup

from takujo.robo.cards import COLORS, PARTS, Icon
from takujo.robo.deck import Coloring
from takujo.robo.engineer import FIRST_LATE_TURN, TURNS
from takujo.robo.position import Position
from takujo.robo.scoring import AreaScore, Rating, score_round
from takujo.text.robo import advice as robo_advice
from takujo.text.robo import game as robo
from takujo.web.robo.art import Art
from takujo.web.shared.templating import remembered, render


def _example(area: str, cards: str) -> AreaScore:
    details = score_round(Position.from_dict({area: cards.split()}).lab()).details
    return next(detail for detail in details if detail.area.name == area)


@remembered
def _rules_sheet(coloring: Coloring | None = None) -> Markup:
    examples = _example("w1", "rH3 rB2A3 rE"), _example("s1", "bH5 gH3T2 yH4")
    return Markup(render("robo/rules.html", art=Art(coloring), icons=Icon, examples=examples))


TEMPLATE_GLOBALS = {
    "robo": robo,
    "robo_advice": robo_advice,
    "score_round": score_round,
    "COLORS": COLORS,
    "robo_rules": _rules_sheet,
    "PARTS": PARTS,
    "RATINGS": tuple(Rating),
    "TURNS": TURNS,
    "FIRST_LATE_TURN": FIRST_LATE_TURN,
}
