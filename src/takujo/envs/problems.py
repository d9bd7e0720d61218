"""What an environment refuses. Only programmers read these, so they are not translated."""

from takujo.core.errors import Problem


class EnvProblem(Problem):
    MASKED_OUT = "The mask does not allow action {action} now. It allows: {allowed}."
    ANOTHER_MOVE_BEGUN = "'{move}' cannot follow the actions already taken: {taken}."
    UNKNOWN_RENDER_MODE = "'{mode}' is not a render mode. The modes are: {modes}."
