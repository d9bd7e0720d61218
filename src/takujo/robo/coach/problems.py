"""Why the coach may refuse, or keep a player waiting."""

from takujo.core.errors import N_, Problem

COMPILING = N_("Compiling the coach. This happens once, and takes under a minute.")
COMPILING_UNCACHED = N_(
    "Compiling the coach, which takes under a minute. To have this happen only once, set "
    "NUMBA_CACHE_DIR to a folder that Takujo may write to."
)


class CoachProblem(Problem):
    TOO_VARIED = N_(
        "This deck is too varied for the coach, which handles up to {kinds} different cards and "
        "{states} different areas. It can still be played, without hints or the expert bot."
    )
    NOTHING_TO_DECIDE = N_("This seat has no move to make now.")
