"""What a game of Robo Rescue puts into the table of events."""

from collections import Counter
from collections.abc import Iterator

from takujo.core.match import AnyMatch
from takujo.core.protocol import Event
from takujo.games import Facts
from takujo.robo import events
from takujo.robo.engineer import CARDS_A_TURN


def setting(match: AnyMatch, seat: int | None) -> Facts:
    return {"setup": "advanced" if match.options.advanced else "basic"}


def event_facts(match: AnyMatch) -> Iterator[list[Facts]]:
    round, played = 0, Counter[int]()
    for event in match.events:
        if isinstance(event, events.RoundBegan):
            round, played = event.number, Counter()
        rows = _rows_of(event)
        if isinstance(event, _OF_A_TURN):
            rows[0]["turn"] = played[event.seat] // CARDS_A_TURN + 1
            played[event.seat] += isinstance(event, _PLAYS)
        yield [{"round": round} | row for row in rows]


_PLAYS = (events.CardPlaced, events.AreaScrapped)
_OF_A_TURN = (events.CardDisplayed, events.CardDrawn, events.CardTaken, *_PLAYS)


def _rows_of(event: Event) -> list[Facts]:
    match event:
        case events.RoundBegan():
            return [{"is_tiebreak": event.is_tiebreak}]
        case events.CardPlaced() | events.AreaScrapped():
            return [{"seat": event.seat, "card": event.card, "area": event.area.value}]
        case events.CardDisplayed() | events.CardDrawn() | events.CardTaken():
            return [{"seat": event.seat, "card": event.card}]
        case events.LabScored():
            score = event.score
            return [
                {"seat": event.seat, "amount": score.points, "total": event.total, **score.areas}
            ]
        case events.RoundWon():
            return [{"seat": seat, "amount": event.points} for seat in event.seats]
        case events.GameWon():
            return [{"seat": seat, "amount": event.victory_points} for seat in event.seats]
        case events.SoloEnded():
            return [{"seat": 0, "amount": event.total, "kind": event.rating.name.lower()}]
    return [{}]
