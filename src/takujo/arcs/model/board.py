"""A player's board, and a card in the Court."""

from functools import lru_cache

from msgspec import Struct

from takujo.arcs.model.cards import Card, CourtCard, DraftedCard, Guild, Leader, Lore
from takujo.arcs.model.components import PIECES_OF_A_PLAYER, Piece, Resource, majority

SLOT_COSTS = (3, 1, 1, 2, 1, 3)
"""Keys to steal from each resource slot that is printed on a board, left to right."""

_OPEN_SLOTS = (2, 3, 4, 6, 6, 6)
"""The resource slots of a player who has taken 0 to 5 cities off their board."""
_CITY_BONUS = (0, 0, 0, 0, 2, 5)
"""The extra Power for winning an ambition, with 0 to 5 cities taken off the board."""
_SUPPLIES = dict(zip(Piece, ("ships", "cities", "starports", "agents"), strict=True))

Slots = tuple[Resource | None, ...]


class Token(Struct, frozen=True):
    """A resource in a slot. Slots that cost the same to raid are alike."""

    resource: Resource
    cost: int

    def __str__(self) -> str:
        return f"{self.resource}@{self.cost}"


class Trophy(Struct, frozen=True):
    owner: int
    piece: Piece


class Board(Struct, gc=False):
    """Every field is immutable, so a shallow copy shares nothing that can change, and no board is
    ever part of a cycle for the garbage collector to find."""

    slots: Slots
    """The resource in each open slot from the left, or None where it is empty. Any slots that
    cards add come first."""
    cards: tuple[Card, ...]
    agents: int
    """The agents in the player's supply."""
    outraged: tuple[Resource, ...] = ()
    agents_owed: int = 0
    """Outrage icons still bare, because the supply had no agent to cover them."""
    trophies: tuple[Trophy, ...] = ()
    captives: tuple[int, ...] = ()
    """For each captured agent, the seat that owns it."""
    power: int = 0
    ships: int = 0
    """The ships in the player's supply. `cities` and `starports` count the supply too."""
    cities: int = 0
    starports: int = 0
    slot_costs: tuple[int, ...] = SLOT_COSTS
    """Keys to steal from each slot, open or not."""
    removed: tuple[Piece, ...] = ()
    """The pieces that have left the game."""

    @property
    def card_slots(self) -> int:
        """How many slots the player's cards add."""
        return len(self.slot_costs) - len(SLOT_COSTS)

    @property
    def open_slots(self) -> int:
        return _OPEN_SLOTS[PIECES_OF_A_PLAYER[Piece.CITY] - self.cities] + self.card_slots

    @property
    def city_bonus(self) -> int:
        return _CITY_BONUS[PIECES_OF_A_PLAYER[Piece.CITY] - self.cities]

    @property
    def tokens(self) -> tuple[Token, ...]:
        """The tokens held, without repeats, the cheapest to steal first."""
        return _tokens(self.slots, self.slot_costs)

    @property
    def cheapest_tokens(self) -> list[Token]:
        """The cheapest token of each type. It stands for the others when the player may rearrange
        straight afterwards, since it then makes no difference which slot was emptied."""
        return [token for token in self.tokens if token == self.cheapest_token(token.resource)]

    @property
    def resources(self) -> list[Resource]:
        return [resource for resource in self.slots if resource]

    @property
    def leader(self) -> Leader | None:
        return next((card for card in self.cards if isinstance(card, Leader)), None)

    @property
    def lore(self) -> list[Lore]:
        return [card for card in self.cards if isinstance(card, Lore)]

    @property
    def drafted_cards(self) -> tuple[DraftedCard, ...]:
        return tuple([card for card in self.cards if isinstance(card, DraftedCard)])

    @property
    def guild_cards(self) -> list[Guild]:
        return [card for card in self.cards if isinstance(card, Guild)]

    def icons(self, suit: Resource) -> int:
        """How many resources and Guild cards of this type the player has."""
        return self.slots.count(suit) + sum(card.suit is suit for card in self.guild_cards)

    def cheapest_token(self, resource: Resource) -> Token | None:
        return next((token for token in self.tokens if token.resource is resource), None)

    def empty_slot(self, slot: int) -> None:
        self.slots = (*self.slots[:slot], None, *self.slots[slot + 1 :])

    def holds(self, token: Token) -> bool:
        """A token with a cost of 0 stands for that resource in any slot."""
        return token in self.tokens if token.cost else token.resource in self.slots

    def remove_token(self, token: Token) -> None:
        slots = list(zip(self.slots, self.slot_costs, strict=False))
        self.empty_slot(slots.index((token.resource, token.cost)))

    def remove_captive(self, owner: int) -> None:
        index = self.captives.index(owner)
        self.captives = self.captives[:index] + self.captives[index + 1 :]

    def in_supply(self, piece: Piece) -> int:
        count: int = getattr(self, _SUPPLIES[piece])
        return count

    def stock(self, piece: Piece, count: int) -> None:
        """Add pieces to the player's supply. A negative count takes them out."""
        setattr(self, _SUPPLIES[piece], self.in_supply(piece) + count)

    def open_uncovered_slots(self) -> None:
        self.slots += (None,) * (self.open_slots - len(self.slots))

    def take_card(self, card: Card) -> None:
        """Take a leader or lore card, with any slots that it adds. The leader is kept first."""
        self.cards = (card, *self.cards) if isinstance(card, Leader) else (*self.cards, card)
        self.slots = (None,) * len(card.adds_slots) + self.slots
        self.slot_costs = card.adds_slots + self.slot_costs

    def remove_trophy(self, trophy: Trophy) -> None:
        index = self.trophies.index(trophy)
        self.trophies = self.trophies[:index] + self.trophies[index + 1 :]

    def remove_card(self, card: Card) -> None:
        self.cards = tuple(other for other in self.cards if other != card)


class CourtSlot(Struct, frozen=True, cache_hash=True):
    card: CourtCard
    agents: tuple[int, ...]
    """How many agents each seat has on the card."""

    @property
    def leader(self) -> int | None:
        """The seat that could secure it."""
        return majority(self.agents)


@lru_cache(maxsize=4096)
def _tokens(slots: Slots, costs: tuple[int, ...]) -> tuple[Token, ...]:
    held = (Token(each, cost) for each, cost in zip(slots, costs, strict=False) if each)
    return tuple(sorted(dict.fromkeys(held), key=lambda token: token.cost))
