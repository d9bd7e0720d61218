"""The battle advisor's answers in words."""

from takujo.arcs.advisor.objective import (
    CONTROL,
    NET_TROPHIES,
    NO_OUTRAGE,
    WIPE_OUT,
    Goal,
    Objective,
)
from takujo.arcs.advisor.results import Caveats, Hint, Outlook
from takujo.core.errors import N_
from takujo.text.language import _
from takujo.text.numbers import percent
from takujo.text.words import label, name

TERM_NAMES = {
    "attacker_ships": N_("Attacking ships left"),
    "attacker_fresh": N_("Fresh attacking ships"),
    "attacker_lost": N_("Attacking ships lost"),
    "defender_ships": N_("Defending ships left"),
    "defender_fresh": N_("Fresh defending ships"),
    "ships_destroyed": N_("Defending ships destroyed"),
    "cities_destroyed": N_("Cities destroyed"),
    "starports_destroyed": N_("Starports destroyed"),
    "trophies": N_("Trophies taken"),
    "keys": N_("Usable keys"),
    "control": N_("Control of the system"),
}
_NAMED = {
    CONTROL: N_("take control"),
    WIPE_OUT: N_("wipe out the fleet"),
    NO_OUTRAGE: N_("provoke no Outrage"),
}


def objective_sentence(objective: Objective) -> str:
    if not isinstance(objective, Goal):
        wanted = _("Trophies less losses") if objective == NET_TROPHIES else str(objective)
        return _("Maximize: {sum}").format(sum=wanted)
    parts = [_("steal {loot}").format(loot=name(objective.loot))] if objective.loot else []
    parts += [_(_NAMED[each]) if each in _NAMED else str(each) for each in objective.conditions]
    return _("Goal: {conditions}").format(conditions=name(parts))


def value_text(value: float, objective: Objective) -> str:
    return percent(value) if isinstance(objective, Goal) else f"{round(value, 2) + 0.0:.2f}"


def figures(outlook: Outlook, objective: Objective) -> dict[str, str]:
    """An outlook's numbers under their headings."""
    heading = _("Chance") if isinstance(objective, Goal) else _("Expected")
    return {
        heading: value_text(outlook.value, objective),
        _("Outrage"): percent(outlook.outrage),
        _("Control"): percent(outlook.control),
        _("All lost"): percent(outlook.wiped_out),
        _("Trophies"): f"{outlook.trophies:.2f}",
        _("Losses"): f"{outlook.losses:.2f}",
        _("Keys"): f"{outlook.keys:.2f}",
    }


def headline(outlook: Outlook, objective: Objective) -> str:
    return " ".join(next(iter(figures(outlook, objective).items())))


def note_on(hint: Hint, objective: Objective) -> str:
    figure = [headline(hint.outlook, objective)] if hint.outlook else []
    return " · ".join([_("The advisor's choice"), *figure])


def figures_line(outlook: Outlook, objective: Objective) -> str:
    return name([f"{heading} {figure}" for heading, figure in figures(outlook, objective).items()])


def verdict(value: float, objective: Objective, caveats: Caveats) -> str:
    """Why even the best pool, which has this value, is poor. Nothing if it is not."""
    if caveats.loses:
        return _("Even the best pool is worse than not fighting.")
    if caveats.lacks_raid_dice:
        return _("No pool can reach this goal, because no raid dice are allowed here.")
    if not caveats.is_poor:
        return ""
    if not isinstance(objective, Goal):
        return _("Even the best pool gains little over not fighting.")
    if value <= 0:
        return _("No pool can reach this goal.")
    return _("Even the best pool fails more often than it succeeds.")


def opening(caveats: Caveats) -> str:
    if caveats.opening_hit is None:
        return ""
    return _(
        "A hit comes before the dice, and each pool's odds assume that you take it where it suits "
        "that pool. For the best pool: {move}."
    ).format(move=label(caveats.opening_hit))
