"""A first game's tips: each rule, at the moment when it first matters."""

from collections.abc import Iterator

from takujo.core.errors import N_
from takujo.core.match import Match
from takujo.robo import Options, View
from takujo.robo.engineer import FIRST_LATE_TURN, TURNS
from takujo.robo.events import AreaScrapped, CardPlaced
from takujo.robo.moves import Draw, Scrap

PLAYING = N_(
    "Fill your lab for points, two cards a turn and four turns a round. Pick a card of your "
    "hand, then a lit area."
)
TOOL = N_(
    "Engineers and workbenches have no value, and fit only in workshops. There they earn the "
    "bonus for each card, and count among the six icons."
)
WORKSHOP = N_(
    "A workshop builds one robot: it takes each icon once. From two cards up it scores all its "
    "values, with a bonus for one colour and for all six icons."
)
STORAGE = N_(
    "A storage collects one part: its cards must share it, one card of each colour. "
    "Two, three or four cards score each part that all share, plus 2, 3 or 8."
)
SCORING = N_("Only your best two areas will score, so the others can take what you cannot use.")
DISPLAY = N_(
    "On turns 3 and 4 you choose your second card: take one from the display, or draw blind."
)
CLOSED = N_("The advanced rule has now closed your empty areas.")
SCRAP = N_(
    "A card that fits nowhere must scrap an area, which then scores nothing. Give up your worst."
)
LAST_TURN = N_("The round's last turn: draw or take again. Tap any score to see how it adds up.")
SOLO = N_(
    "Deck and display carry over; played cards never return. Six rounds add up to your rating."
)
RIVALS = N_(
    "Deck and display carry over. Each round's best lab earns a victory point, over five rounds."
)


def tips_now(match: Match[Options, View], seat: int) -> Iterator[str]:
    view, moves = match.view(seat), match.moves(seat)
    own, placed = view.own, len(view.own.lab.cards)
    played = [
        e for e in match.events if isinstance(e, CardPlaced | AreaScrapped) and e.seat == seat
    ]
    has_scrapped = any(isinstance(event, AreaScrapped) for event in played)
    if not has_scrapped and any(isinstance(move, Scrap) for move in moves):
        yield SCRAP
    if view.round == 2 and not placed:
        yield SOLO if len(view.seats) == 1 else RIVALS
    if view.round == 1:
        is_choosing = Draw() in moves
        moments = {
            PLAYING: placed == 0,
            SCORING: placed == 3,
            DISPLAY: own.turn == FIRST_LATE_TURN and is_choosing,
            CLOSED: own.turn == FIRST_LATE_TURN and not is_choosing and view.advanced,
            LAST_TURN: own.turn == TURNS and is_choosing,
        }
        yield from (tip for tip, is_now in moments.items() if is_now)
    if played and isinstance(played[-1], CardPlaced):
        *earlier, last = (own.lab.area(event.area).is_workshop for event in played)
        if last not in earlier:
            yield WORKSHOP if last else STORAGE
    is_new_to_tools = all(event.card.values for event in played)
    if is_new_to_tools and Draw() not in moves and not all(card.values for card in own.hand):
        yield TOOL
