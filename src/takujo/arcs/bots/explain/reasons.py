"""Why a move was chosen, as facts for `takujo.text` to put in words."""

from enum import Enum, auto

from msgspec import Struct

from takujo.arcs.model.cards import Card
from takujo.arcs.model.components import Ambition, Resource
from takujo.core.protocol import Move


class Motive(Enum):
    """What a move is made for. Beside each are the fields of `Reason` that it fills in."""

    ONLY_MOVE = auto()
    NOTHING_BETTER = auto()
    NOT_WORTH_IT = auto()
    LEAST_HARM = auto()
    DECLINES_POWER = auto()  # card

    TAKES_LEADER = auto()  # card
    TAKES_LORE = auto()  # card

    DECLARES_AHEAD = auto()  # ambition, amount (Power)
    DECLARES_TO_OVERTAKE = auto()  # ambition, amount (Power)
    DECLARES_IN_REACH = auto()  # ambition, amount (Power)
    TAKES_FIRST = auto()  # ambition, amount (Power), rival
    TAKES_SECOND = auto()  # ambition, amount (Power), rival
    DENIES_FIRST = auto()  # ambition, rival
    WIDENS_LEAD = auto()  # ambition
    GAINS_GROUND = auto()  # ambition
    PREPARES = auto()  # ambition
    IMPROVES_CHANCES = auto()  # ambition
    RAISES_BONUS = auto()  # amount (Power)
    ENDS_CHAPTER = auto()

    BUILDS_CITY = auto()  # system, resource
    BUILDS_GATE_CITY = auto()  # system
    RESHAPES = auto()  # system, resource
    BUILDS_STARPORT = auto()  # system
    ADDS_SHIPS = auto()  # amount
    REPAIRS = auto()
    WEAKENS_RIVAL = auto()
    OCCUPIES_CITY = auto()  # system
    WINS_CONTROL = auto()  # system
    BREAKS_CONTROL = auto()  # system
    GUARDS = auto()  # system
    REACHES_SITE = auto()  # system
    THREATENS = auto()  # system
    HOLDS_GATE = auto()  # system
    REGROUPS = auto()  # system
    DISPLACES_RIVAL = auto()  # system
    REINFORCES = auto()  # system

    GAINS_RESOURCE = auto()  # resource
    CLEARS_OUTRAGE = auto()  # resource
    GAINS_CARD = auto()  # card
    DEPRIVES_RIVAL = auto()
    LEADS_IN_COURT = auto()  # card
    CONTESTS_IN_COURT = auto()  # card
    PROTECTS_RESOURCE = auto()  # resource

    ATTACKS = auto()  # system, amount (hits), risk (hits)
    RAIDS = auto()  # system, amount (keys), risk (hits)
    HOLDS_FIRE = auto()
    SPARES_SHIPS = auto()
    KEEPS_SHIPS_FRESH = auto()
    REROLLS = auto()
    KEEPS_ROLL = auto()

    TAKES_INITIATIVE = auto()
    BIDS_FOR_INITIATIVE = auto()
    KEEPS_CARDS = auto()
    IMPROVES_HAND = auto()
    KEEPS_HAND = auto()
    REDRAWS = auto()
    SEES_MOST = auto()

    GAINS_POWER = auto()  # amount

    # What another choice would lose.
    SAVES_FIRST = auto()  # ambition, amount (Power)
    SAVES_COUNT = auto()  # ambition
    SAVES_CONTROL = auto()  # system
    SAVES_RESOURCE = auto()  # resource
    SAVES_CARD = auto()  # card
    AVOIDS_OUTRAGE = auto()  # resource
    AVOIDS_BATTLE = auto()  # system

    # For a move that advice ranks below the best, and for which nothing else can be said.
    ABOUT_AS_GOOD = auto()
    LESS_GOOD = auto()


_SECRET_MOTIVES = (Motive.KEEPS_CARDS, Motive.KEEPS_HAND, Motive.REDRAWS, Motive.IMPROVES_HAND)
_MOTIVES_OF_THE_BEST = (
    *(Motive.NOTHING_BETTER, Motive.NOT_WORTH_IT, Motive.LEAST_HARM, Motive.DECLINES_POWER),
    *(Motive.TAKES_LEADER, Motive.TAKES_LORE, Motive.HOLDS_FIRE, Motive.REROLLS),
    *(Motive.KEEPS_ROLL, Motive.KEEPS_HAND, Motive.REDRAWS, Motive.KEEPS_CARDS),
)


class Reason(Struct, frozen=True):
    motive: Motive
    ambition: Ambition | None = None
    system: str | None = None
    resource: Resource | None = None
    card: Card | None = None
    amount: float = 0
    risk: float = 0
    is_later: bool = False
    """Whether the move only prepares this gain, which comes later in the same turn."""
    rival: int | None = None
    """The Rival who loses first place in the ambition."""
    is_of_use: bool = True
    """False where an Outrage, a leader or an empty hand rules out the usual use of the gain."""
    avoided_outrage: Resource | None = None
    """The Outrage that another choice would provoke."""

    @property
    def is_secret(self) -> bool:
        """Whether it gives away something about the hand. If not, Rivals may be shown it."""
        return self.motive in _SECRET_MOTIVES

    @property
    def says_it_is_best(self) -> bool:
        """Whether it would be untrue of any move but the best."""
        return self.motive in _MOTIVES_OF_THE_BEST


class Verdict(Struct, frozen=True):
    move: Move
    reason: Reason
