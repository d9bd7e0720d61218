"""What a game or a lone battle puts into the table of events.

Most fields find their column by their type, so the events of a new card need nothing here.
"""

from collections.abc import Iterator
from functools import cache
from types import UnionType
from typing import Annotated, Any, get_args, get_origin, get_type_hints

from msgspec.structs import asdict

from takujo.arcs.battle import events as in_battle
from takujo.arcs.model import events
from takujo.arcs.model.action_cards import ActionCard
from takujo.arcs.model.ambitions import Standing
from takujo.arcs.model.cards import Card
from takujo.arcs.model.components import Ambition, Piece, Pieces, Resource
from takujo.arcs.model.fields import Seat, SystemId
from takujo.arcs.model.turn import Manner
from takujo.core.match import AnyMatch
from takujo.core.protocol import Event
from takujo.games import Facts

_COLUMNS_BY_TYPE: dict[Any, str] = {
    Card: "card",
    ActionCard: "card",
    Piece: "piece",
    Resource: "resource",
    Ambition: "ambition",
    int: "amount",
}
_KEEP_THEIR_NAMES = ("origin", "cause", "unzeroed_by", "guild", "old", "given")
"""Fields that come before the one that their type's column is for, or mean something else."""
_WORDING = ("english", "rule")
_SIDES = ("seat", "other_seat", "system")


def setting(match: AnyMatch, seat: int | None) -> Facts:
    opening = next((each for each in match.events if isinstance(each, events.GameSetUp)), None)
    if opening is None or seat is None:
        return {"setup": opening and opening.setup.name}
    return {
        "setup": opening.setup.name,
        "turn_order": (seat - opening.first) % len(match.players) + 1,
        "leader": match.view(None).boards[seat].leader,
    }


def event_facts(match: AnyMatch) -> Iterator[list[Facts]]:
    clock, sides = _Clock(), dict.fromkeys(_SIDES)
    for event in match.events:
        moment, rows = clock.tick(event), _rows_of(event)
        if _is_of_a_fight(type(event)):
            # A fight is told from the attacker's side, unless its event names a seat.
            if isinstance(event, in_battle.BattleBegan):
                front = event.front
                sides = dict(
                    zip(_SIDES, (front.attacker, front.defender, front.system), strict=True)
                )
            elif isinstance(event, in_battle.BattleEnded):
                outcomes = {sides["seat"]: "attacker", sides["other_seat"]: "defender"}
                rows = [{"kind": outcomes.get(event.controller, "neither")}]
            rows = [
                {"system": sides["system"]} | row if "seat" in row else sides | row for row in rows
            ]
        elif not moment.get("battle"):
            # A card may strike with no battle. Its sides are known if the event before names them.
            is_aimed = rows and all(side in rows[0] for side in _SIDES)
            sides = {side: rows[0][side] if is_aimed else None for side in _SIDES}
        yield [moment | row for row in rows]


class _Clock:
    """When each event happens: its chapter, round, turn and battle, as far as it has them."""

    def __init__(self) -> None:
        self._now: Facts = {}
        self._rounds = self._turns = self._battles = 0

    def tick(self, event: Event) -> Facts:
        now = self._now
        match event:
            case events.ChapterBegan():
                now, self._rounds = {"chapter": event.chapter}, 0
            case events.CardPlayed():
                if event.play.manner is Manner.LEAD:
                    self._rounds, self._turns = self._rounds + 1, 0
                self._turns += 1
                now = now | {"round": self._rounds, "turn": self._turns}
            case events.RoundEnded():
                now = now | {"turn": None}
            case events.Passed() | events.AmbitionScored() | events.ChapterEnded():
                now = now | {"round": None}
            case in_battle.BattleBegan():
                self._battles += 1
                now = now | {"battle": self._battles}
        self._now = now | {"battle": None} if isinstance(event, in_battle.BattleEnded) else now
        return now


def _rows_of(event: Event) -> list[Facts]:
    """One row, or a row for each card, resource or seat of an event that has several."""
    if shape := _SHAPES.get(type(event)):
        return list(shape(event))
    row = {column: getattr(event, field) for field, column in _columns(type(event)).items()}
    if isinstance(ships := row.get("ships"), Pieces):
        del row["ships"]
        row |= {"piece": Piece.SHIP, "amount": ships.total, "damaged": ships.damaged}
    if "faces" in row:
        row |= {"amount": len(row["faces"]), "faces": list(map(str, row["faces"]))}
    if cards := row.pop("cards", ()):
        return [row | {"card": card} for card in cards]
    return [row]


def _scored(standing: Standing) -> Iterator[Facts]:
    awards = {award.seat: award for award in standing.awards}
    for seat, count in enumerate(standing.counts):
        award = awards.get(seat)
        yield {
            "seat": seat,
            "ambition": standing.ambition,
            "kind": ("first" if award.is_first else "second") if award else "unplaced",
            "amount": award.power if award else 0,
            "count": count,
            "city_bonus": award.city_bonus if award else 0,
        }


def _gained(event: events.ResourcesGained) -> Iterator[Facts]:
    for resource in dict.fromkeys(event.gained + event.missed):
        amount, missed = event.gained.count(resource), event.missed.count(resource)
        yield {"seat": event.seat, "resource": resource, "amount": amount, "missed": missed}


def _played(event: events.CardPlayed) -> Iterator[Facts]:
    play = event.play
    yield {
        "seat": play.seat,
        "kind": play.manner,
        "card": play.card,
        "amount": event.pips,
        "suit": event.suit,
    }


_SHAPES: dict[type[Event], Any] = {
    events.GameSetUp: lambda event: [{"seat": event.first}],
    events.ChapterBegan: lambda event: [{"markers": list(map(str, event.markers))}],
    events.CardPlayed: _played,
    events.ResourcesGained: _gained,
    events.AmbitionScored: lambda event: _scored(event.standing),
    events.ChapterEnded: lambda event: [
        {"seat": seat, "amount": power} for seat, power in enumerate(event.power)
    ],
    in_battle.BattleBegan: lambda event: [
        {"attacking": event.attacking, "defending": event.defending}
    ],
    in_battle.DiceCollected: lambda event: [{"amount": event.pool.total, **asdict(event.pool)}],
    in_battle.RollCounted: lambda event: [asdict(event.symbols)],
}


@cache
def _columns(kind: type[Event]) -> dict[str, str]:
    """For each field, its column. One that has none, or whose column is taken, keeps its name."""
    types, columns = get_type_hints(kind, include_extras=True), dict[str, str]()
    for field in kind.__struct_fields__:
        wanted = () if field in _KEEP_THEIR_NAMES else _columns_for(types[field])
        if field not in _WORDING:
            columns[field] = next((each for each in wanted if each not in columns.values()), field)
    return columns


def _columns_for(hint: Any) -> tuple[str, ...]:
    if hint in (Seat, SystemId):
        return ("seat", "other_seat") if hint == Seat else ("system",)
    if get_origin(hint) in (Annotated, UnionType):
        return _columns_for(get_args(hint)[0])
    bases = getattr(hint, "__mro__", ()) if hint is not bool else ()
    return tuple(_COLUMNS_BY_TYPE[base] for base in bases if base in _COLUMNS_BY_TYPE)


@cache
def _is_of_a_fight(kind: type[Event]) -> bool:
    """The battle's own events, and those by which a card changes one. These name no seat."""
    layer = kind.__module__.split(".")[2]
    has_own_place = "system" in _columns(kind).values()
    return not has_own_place and (
        layer == "battle" or (layer == "cards" and "seat" not in _columns(kind).values())
    )
