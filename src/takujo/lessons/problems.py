"""Why a lesson refuses a move, and what may be wrong with a lesson's file."""

from takujo.core.errors import N_, Problem


class LessonProblem(Problem):
    READ_FIRST = N_("No move is due yet. Read the lesson, then press Next.")
    OTHER_MOVE = N_("The rules allow that, but the lesson's move is “{move}”.")
    OTHER_MOVE_BECAUSE = N_("The rules allow that, but it is not the lesson's move. {reason}")
    ONLY_MOVES = N_("Leave the lesson first, to do that.")


class LessonFileProblem(Problem):
    ONE_PERSON = N_("A lesson's record needs exactly one person, and bots in any other seats.")
    GOAL_NOT_IN_RECORD = N_("The goals must be the person's last moves in the record, in order.")
    NO_GOAL = N_("A lesson needs a step with a goal.")
