"""What things are worth to a bot, in Power, in the middle of a game.

The numbers of `Weights` are in weights.json, and those for the draft in draft_worth.json. The
`training` folder of the repository fits both.
"""

from importlib.resources import files

from msgspec import Struct, json
from msgspec.structs import replace


class Weights(Struct, frozen=True, cache_hash=True, forbid_unknown_fields=True):
    # The map
    ship: float
    damaged_share: float
    """A damaged ship's worth, as a share of a fresh one's."""
    crowding: float
    """How fast the worth of one more ship falls as a player has more."""
    city: float
    """A city itself. Its taxes, its bonus and the slots that it opens are counted apart."""
    starport: float
    first_starport: float
    """Added for having a starport at all."""
    building_site: float
    """A planet where one could build."""
    occupation: float
    """Control of a Rival's city."""
    garrison: float
    """A fresh ship beside one's own buildings."""
    gate_control: float
    ship_in_gate: float
    fleet_size: float
    """Multiplies the square of the ships in a system, so that one fleet beats scattered ships."""
    raid_threat: float
    """Ships that could raid where they stand."""
    battle_threat: float
    """Ships that would win a battle where they stand."""
    rival_threat: float
    """How much a Rival's threat counts, beside the same threat of one's own."""
    ship_at_starport: float
    """From there one Move reaches far."""

    # The boards and the Court
    resource: float
    resource_slot: float
    outrage: float
    guild_card: float
    """Multiplies `card_worth`."""
    court_lead: float
    """The share of a Court card's worth that a lead of one agent on it gives."""
    court_icon: float
    """Multiplies what the icon of a card in the Court could add to an ambition."""
    agent_cost: float
    """An agent that is tied up in the Court."""

    # The ambitions. A gain is how much a player adds to an ambition's count in a turn.
    base_gain: float
    tax_gain: float
    """For each city that could be taxed for the ambition's resource."""
    captive_gain: float
    """For each Rival city that could be taxed for a Captive."""
    trophy_gain: float
    """For each battle that could be won."""
    fleet_gain: float
    """In Trophies, for each three ships."""
    loss_chance: float
    """The chance to lose a resource in a Rival's turn."""
    raid_loss_chance: float
    """Added to that chance while a Rival could raid."""
    later_chapters: float
    """How much the ambitions of the next chapter count."""
    unplaced_markers: float
    """How much this chapter's markers count before they are placed."""
    own_declaration: float
    """How much it counts to hold a card that could declare an ambition that one leads."""
    rival_declaration: float
    """How much it counts that a Rival might do the same."""
    declaration_without_initiative: float
    """The chance to declare later in the chapter for someone who does not lead next."""

    # The hand
    action_card: float
    hand_fade: float
    """The share of a hand's worth that fades as the end of the game nears."""
    pip: float
    card_number: float
    """For each step that a card's number is above the middle one."""
    aggression: float
    """Added for an Aggression card."""
    initiative: float

    asset_lifetime: float
    """In chapters. Pieces and cards lose their worth as fewer than this are left."""
    rivalry: float
    """How much the fortunes of all Rivals count together, where there are several."""


WEIGHTS = json.decode(files(__package__).joinpath("weights.json").read_bytes(), type=Weights)

SHORT_SIGHTED = replace(
    WEIGHTS,
    raid_threat=0,
    battle_threat=0,
    rival_threat=0,
    later_chapters=0,
    unplaced_markers=0,
    own_declaration=0,
    rival_declaration=0,
    initiative=0,
)
"""For `easy`, which looks no further than its own turn and the ambitions that are declared."""

USUAL_CARD_WORTH = 1.1
CARD_WORTH = {
    "loyal-engineers": 1.1,
    "loyal-pilots": 0.9,
    "loyal-marines": 1.5,
    "loyal-empaths": 1.1,
    "loyal-keepers": 1.2,
    "mining-interest": 1.1,
    "shipping-interest": 1.0,
    "material-cartel": 1.2,
    "fuel-cartel": 1.2,
    "admin-union": 0.9,
    "construction-union": 0.9,
    "spacing-union": 0.9,
    "arms-union": 1.0,
    "gatekeepers": 1.4,
    "prison-wardens": 1.4,
    "skirmishers": 1.3,
    "court-enforcers": 1.5,
    "lattice-spies": 0.7,
    "farseers": 0.9,
    "secret-order": 0.7,
    "silver-tongues": 1.4,
    "sworn-guardians": 1.0,
    "elder-broker": 1.0,
    "relic-fence": 1.5,
    "galactic-bards": 1.2,
    "mass-uprising": 2.2,
    "populist-demands": 1.6,
    "outrage-spreads": 1.0,
    "song-of-freedom": 1.0,
    "guild-struggle": 2.0,
    "call-to-action": 1.4,
}
CARD_ICONS = {"material-cartel": 3, "fuel-cartel": 3}
"""The icons that a Guild card is likely to bring its holder, where that is more than its own."""


def card_worth(card: str) -> float:
    """A Guild card's powers without its icon, or a Vox card's likely effect.

    A card that is not listed counts as a usual one.
    """
    return CARD_WORTH.get(card, USUAL_CARD_WORTH)


def icons_of(card: str) -> int:
    return CARD_ICONS.get(card, 1)


HELD_LORE_WORTH = 0.3
"""On the scale of `card_worth`: what is lost by discarding a lore card for its Prelude power."""

DRAFT_WORTH = json.decode(
    files(__package__).joinpath("draft_worth.json").read_bytes(), type=dict[str, float]
)
"""The lead in Power that each leader or lore card brings, beyond an average one of its kind."""


def draft_worth(card: str) -> float:
    """A card that is not listed counts as an average one."""
    return DRAFT_WORTH.get(card, 0.0)
