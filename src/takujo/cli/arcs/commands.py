"""What Arcs adds to the command line. `--help` imports this, so it imports no rules."""

from takujo.cli.framework.tree import GameCommands, Group, LazyCommand
from takujo.core.errors import N_


def _command(module: str, summary: str) -> LazyCommand:
    return LazyCommand(f"takujo.cli.arcs.{module}", summary)


COMMANDS = GameCommands(
    _command("play", N_("Play Arcs, with two to four people and bots.")),
    _command("simulate", N_("Have bots play many games of Arcs.")),
    Group(
        N_("Tools for Arcs."),
        "takujo arcs battle --attacker 4f --defender 1f2d",
        {
            "battle": _command("battle", N_("Fight one battle, step by step.")),
            "odds": _command("odds", N_("Rank the dice that you could roll, with exact odds.")),
            "advise": _command(
                "analysis.advise", N_("Rank the next moves of a saved game by the chance to win.")
            ),
            "review": _command(
                "analysis.review", N_("See where a game was won and lost, and what was luck.")
            ),
            "play-from": _command(
                "analysis.play_from", N_("Play against bots from any moment of a saved game.")
            ),
        },
    ),
    _command("tournament", N_("Rate bots of Arcs against each other.")),
)
BATTLE_COMMANDS = GameCommands()
"""A lone battle adds nothing of its own, because `takujo arcs battle` starts it."""
