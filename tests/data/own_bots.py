"""Bots as users write them, right and wrong. Tests copy this to their folder as `mine.py`."""

import ctypes
import faulthandler
import os
import re
import signal
import sys
import time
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


def _at_fifth_move(mishap):
    class Bot:
        def __init__(self):
            self.moves = 0

        def __call__(self, view, decision, rng):
            self.moves += 1
            if self.moves == 5:
                mishap()
            return rng.choice(decision.moves)

    return Bot


def _loop():
    while True:
        pass


def _stay_in_c():
    """This never gives up the interpreter's lock."""
    re.match("(a+)+$", "a" * 64 + "b")


def _hang_with_no_alarm():
    faulthandler.cancel_dump_traceback_later()
    time.sleep(600)


def _leave_a_child():
    """The child holds every pipe of its parent open."""
    if child := os.fork():
        Path("child.pid").write_text(str(child))
        os._exit(9)
    time.sleep(600)


Loops = _at_fifth_move(_loop)
StaysInC = _at_fifth_move(_stay_in_c)
StopsTheAlarm = _at_fifth_move(_hang_with_no_alarm)
LeavesAChild = _at_fifth_move(_leave_a_child)
Segfaults = _at_fifth_move(lambda: ctypes.string_at(0))
Quits = _at_fifth_move(lambda: os._exit(0))
IsKilled = _at_fifth_move(lambda: os.kill(os.getpid(), signal.SIGKILL))


def waits(view, decision, rng):
    while Path("wait").exists():
        time.sleep(0.01)
    return decision.moves[-1]
