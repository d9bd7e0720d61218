"""Bots as users write them, right and wrong. Tests copy this to their folder as `mine.py`."""

import os
import signal
import sys
from pathlib import Path

number = 7


def any_move(view, decision, rng):
    return rng.choice(decision.moves)


def as_text(view, decision, rng):
    return str(rng.choice(decision.moves)).upper()


class CountsItsMovesAndHasAVeryLongName:
    def __init__(self):
        self.moves = 0

    def __call__(self, view, decision, rng):
        self.moves += 1
        return decision.moves[self.moves % len(decision.moves)]


def chatty(view, decision, rng):
    print("thinking")
    os.write(1, b"still thinking\n")
    return decision.moves[0]


class Tires:
    """Fails in some games, and its message tells all that it has been given."""

    def __init__(self):
        self.rolls = []

    def __call__(self, view, decision, rng):
        self.rolls.append(rng.randrange(100))
        if len(self.rolls) == 7 and self.rolls[-1] < 50:
            raise RuntimeError(f"{self.rolls} {view.own.hand} {len(decision.moves)}")
        return decision.moves[0]


def raises(view, decision, rng):
    raise KeyError(rng.random())


def exits(view, decision, rng):
    sys.exit(3)


def cheats(view, decision, rng):
    return "take rH99"


def forgets(view, decision, rng):
    pass


def dies(view, decision, rng):
    os._exit(1)


def dies_once(view, decision, rng):
    """Takes its process with it, if there is a file to remove."""
    if rng.random() < 0.002:
        try:
            Path(os.environ["FUSE"]).unlink()
        except FileNotFoundError:
            return decision.moves[0]
        os.kill(os.getpid(), signal.SIGKILL)
    return decision.moves[0]


def interrupted(view, decision, rng):
    """Ctrl-C comes as soon as there is a row."""
    if Path("interrupt").exists() and Path("games.csv").stat().st_size:
        raise KeyboardInterrupt
    return decision.moves[0]


def two_arguments(view, decision):
    pass


class NeedsDepth(Tires):
    def __init__(self, depth):
        pass


class NotCallable:
    pass
