"""Drills in words."""

from takujo.core.errors import N_
from takujo.robo.coach.results import Answer, Drill, Theme
from takujo.robo.lab import Lab
from takujo.text.language import _
from takujo.text.words import label, name

_TITLES = {
    Theme.SECOND_CARD: N_("Draw or take"),
    Theme.PLANNING: N_("Planning ahead"),
    Theme.LAST_CARDS: N_("The last two cards"),
    Theme.SCRAPPING: N_("What to scrap"),
}
_LESSONS = {
    Theme.SECOND_CARD: N_("Weigh a sure card in the display against the chances of the deck."),
    Theme.PLANNING: N_("On turn 3, leave room for the cards that turn 4 may bring."),
    Theme.LAST_CARDS: N_("Only your best two areas score, so the biggest gain may not count."),
    Theme.SCRAPPING: N_("A card fits nowhere. Choose what to give up, and which card goes first."),
}


def title(theme: Theme) -> str:
    return _(_TITLES[theme])


def lesson(theme: Theme) -> str:
    return _(_LESSONS[theme])


def task(is_choosing: bool, cards_in_hand: int) -> str:
    if is_choosing:
        return _("Draw or take: which scores most this round, on average?")
    if cards_in_hand > 1:
        return _("Play both cards, to score as much as you can this round.")
    return _("Now play the other card.")


def moves(answer: Answer) -> str:
    first, *second = map(label, answer.moves)
    return _("{first}, then: {second}").format(first=first, second=second[0]) if second else first


def room_left(lab: Lab) -> str:
    """Two answers of the same worth now may differ only in this."""
    if empty := [area.name for area in lab if not area.cards]:
        return _("Left empty, for a card that fits nowhere else: {areas}.").format(
            areas=name(empty)
        )
    return _("No area is left empty for a card that fits nowhere else.")


def verdict(drill: Drill, answer: Answer) -> str:
    cost = drill.cost(answer)
    if not drill.is_right(answer):
        return _("Not the best. It costs {cost:.2f} points.").format(cost=cost)
    if cost:
        return _("Right. It is within {cost:.2f} points of the best.").format(cost=max(cost, 0.01))
    return _("Right. That is the best move.")
