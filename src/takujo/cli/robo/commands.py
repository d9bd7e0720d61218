"""What Robo Rescue adds to the command line. `--help` imports this, so it imports no rules."""

from takujo.cli.framework.tree import GameCommands, Group, LazyCommand
from takujo.core.errors import N_


def _command(module: str, summary: str) -> LazyCommand:
    return LazyCommand(f"takujo.cli.robo.{module}", summary)


COMMANDS = GameCommands(
    _command("play", N_("Play Robo Rescue: Origins, alone or with up to eight players.")),
    _command("simulate", N_("Have bots play many games of Robo Rescue: Origins.")),
    Group(
        N_("Tools for Robo Rescue: Origins."),
        "takujo robo score lab.toml",
        {
            "score": _command("score", N_("Score a lab from your real table.")),
            "advise": _command("advise", N_("Rank the moves in a position.")),
            "review": _command(
                "review", N_("See what each move of a game cost, and what was luck.")
            ),
            "deck": _command("deck", N_("Print the stand-in deck, or check your own.")),
        },
    ),
    _command("tournament", N_("Rate bots of Robo Rescue: Origins against each other.")),
)
