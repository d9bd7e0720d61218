"""A deal as a link. It holds everything, so it works on a friend's own Takujo too."""

from takujo.core.documents import build
from takujo.core.limits import check_count
from takujo.core.match import Match
from takujo.robo import Deck, Options, View
from takujo.web.shared.addresses import at, link

_BEFORE_A_SHADE = "."


def deal_address(match: Match[Options, View]) -> str | None:
    if match.seed is None:
        return None
    deck, advanced = match.options.deck, match.options.advanced
    return link(
        at("/robo/deal"), seed=str(match.seed), advanced=int(advanced), cards=deck_text(deck)
    )


def deck_text(deck: Deck | None) -> str:
    """A deck on one line: its cards, its names for the colours and its shades, parted by tabs."""
    if deck is None:
        return ""
    names = [color.letter + color.name for color in deck.color_names]
    shades = [_BEFORE_A_SHADE + shade for shade in deck.shades]
    return "\t".join([".".join(deck.cards), *names, *shades])


def deck_in(text: str) -> Deck | None:
    if not text:
        return None
    cards, *colors = text.split("\t")
    check_count(colors)
    names = [{"letter": c[:1], "name": c[1:]} for c in colors if c[:1] != _BEFORE_A_SHADE]
    shades = [color[1:] for color in colors if color[:1] == _BEFORE_A_SHADE]
    return build({"cards": cards.split("."), "color_names": names, "shades": shades}, Deck)
