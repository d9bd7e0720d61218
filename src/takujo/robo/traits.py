"""What simulating and hosting need to know of Robo Rescue, beyond its rules."""

from takujo.core.match import Match
from takujo.games import Columns, OptionsCheck, Traits
from takujo.robo.coach import check_deck, expert_bot
from takujo.robo.event_facts import event_facts, setting
from takujo.robo.game import Options
from takujo.robo.greedy import greedy
from takujo.robo.scoring import rate
from takujo.robo.view import View


def _bot_check(bot: str, options: Options) -> OptionsCheck | None:
    """The expert can play the stand-in deck, but not every deck that someone may bring."""
    return check_deck if bot == "expert" and options.deck else None


def _row_columns(match: Match[Options, View]) -> Columns:
    if len(match.players) > 1:
        return {}
    return {"rating": rate(match.result.scores[0]).name.lower() if match.result else None}


def _turn_order(match: Match[Options, View], seat: int) -> int:
    """People take a turn each, so that nobody plays a whole round knowing the score to beat."""
    return match.view(None).seats[seat].turn


TRAITS = Traits(
    bots={"greedy": greedy, "expert": expert_bot},
    bot_check=_bot_check,
    row_columns=_row_columns,
    event_facts=event_facts,
    setting=setting,
    turn_order=_turn_order,
    has_solo_score=True,
)
