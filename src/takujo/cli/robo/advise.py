from msgspec.structs import replace

from takujo import robo
from takujo.cli.framework.flag_groups import with_flag_groups
from takujo.cli.framework.options import AsJson
from takujo.cli.framework.output import show, show_json
from takujo.cli.robo.drawing import lab_table, show_advice
from takujo.cli.robo.option_flags import RoboFlags
from takujo.cli.robo.position_flags import TurnFlags
from takujo.core.errors import N_, located
from takujo.robo.deck import coloring_of
from takujo.text.robo.advice import reasons

DETAILS = N_(
    "Moves are ranked by the expected score of the round: exactly on turns 3 and 4, and as "
    "estimates with their error on turns 1 and 2. The deck holds whatever the position does not "
    "name, so list the cards of earlier rounds as gone."
)
EXAMPLES = (
    "takujo robo advise position.toml",
    'takujo robo advise --w1 "rH3 rB2A3" --s1 "bH5 gH5" --hand rT5 --display "gE rW yH4"',
)


@with_flag_groups
def run(flags: TurnFlags, game_flags: RoboFlags, as_json: AsJson = False) -> None:
    position = flags.position()
    position = replace(position, advanced=game_flags.advanced or position.advanced)
    cards, notices = game_flags.own_deck, game_flags.notices
    with located(file=flags.file):
        engineer = position.engineer(cards or robo.stand_in_deck())
    advice = robo.advise(position, cards)
    if as_json:
        keys = ("value", "exact", "error")
        moves = [
            {
                "move": str(each.move),
                **{key: getattr(each, key) for key in keys},
                "reason": reasons(each),
            }
            for each in advice
        ]
        show_json({"moves": moves, "notices": notices})
        return
    show(*notices, style="dim")
    show(lab_table(engineer.lab, position.advanced, engineer.turn, coloring_of(cards)))
    show_advice(advice, coloring_of(cards))
