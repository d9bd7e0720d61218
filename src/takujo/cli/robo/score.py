from takujo import robo
from takujo.cli.framework.flag_groups import with_flag_groups
from takujo.cli.framework.options import AsJson
from takujo.cli.framework.output import notice, show, show_json
from takujo.cli.robo.drawing import arithmetic_table
from takujo.cli.robo.position_flags import LabFlags
from takujo.core.errors import N_, located
from takujo.robo.deck import Coloring
from takujo.robo.engineer import CARDS_A_ROUND
from takujo.text.language import _

DETAILS = N_(
    "Give the lab as a position file or as flags. Any well-formed card will do, whether or not "
    "it is in the stand-in deck. An area that breaks a rule is refused, with the rule."
)
EXAMPLES = ("takujo robo score lab.toml", 'takujo robo score --w1 "rH3 rB2A3 rE" --s1 "bH5 gH5"')


@with_flag_groups
def run(flags: LabFlags, as_json: AsJson = False) -> None:
    position = flags.position()
    with located(file=flags.file):
        score = robo.score(position)
    notices = []
    if (placed := len(position.lab().cards)) not in range(1, CARDS_A_ROUND + 1):
        notices = [_("A round places eight cards, but this lab has {count}.").format(count=placed)]
        notice(*notices)
    if as_json:
        figures = {"areas": score.areas, "round": score.points, "counted": score.counted}
        show_json(figures | {"notices": notices})
    else:
        show(arithmetic_table(score, Coloring()))
