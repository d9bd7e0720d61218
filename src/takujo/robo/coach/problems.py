"""Why the coach may refuse."""

from takujo.core.errors import N_, Problem


class CoachProblem(Problem):
    TOO_VARIED = N_(
        "This deck is too varied for the coach, which handles up to {kinds} different cards and "
        "{states} different areas. It can still be played, without hints or the expert bot."
    )
    NO_DRILL = N_("The coach found no such drill in the deals that it tried with this deck.")
    NO_SUCH_THEME = N_("There is no theme '{theme}'. The themes are: {themes}.")
    NOT_AN_ANSWER = N_("That does not answer this drill. An answer looks like this: {example}.")
    NOTHING_TO_DECIDE = N_("This seat has no move to make now.")
