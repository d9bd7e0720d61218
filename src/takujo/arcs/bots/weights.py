"""What things are worth to a bot, in Power, while most of the game is still to come."""

from msgspec import Struct


class Weights(Struct, frozen=True, cache_hash=True):
    # The map
    ship: float = 1.6
    damaged_share: float = 0.72
    """Of a fresh ship's worth."""
    crowding: float = 0.025
    """Each ship adds less than the one before."""
    city: float = 0.8
    starport: float = 0.25
    first_starport: float = 3
    site: float = 0.3
    """A planet where one could build."""
    occupation: float = 0.2
    """Control of a Rival's city."""
    garrison: float = 0.12
    gate: float = 0.05
    mobility: float = 0.07
    """A ship in a gate."""
    massing: float = 0.06
    raid_threat: float = 0.28
    battle_threat: float = 0.2
    rival_threat: float = 1.1
    """A Rival's threat, beside the same one of one's own."""
    launch: float = 0.1
    """A ship at its starport, from where one Move reaches far."""

    # The boards and the Court
    resource: float = 0.75
    slot: float = 0.8
    outrage: float = 0.9
    guild: float = 1.6
    court_lead: float = 0.52
    """The share of a card that a lead of one agent is worth."""
    court_icon: float = 0.6
    agent: float = 0.12

    # The ambitions. Gains are counts that a player adds in a turn.
    base_gain: float = 0.06
    tax_gain: float = 0.165
    captive_gain: float = 0.13
    trophy_gain: float = 0.08
    fleet_gain: float = 0.04
    slip: float = 0.04
    """The chance to lose a resource in a Rival's turn."""
    siege: float = 0.05
    """The same, on top, where they could raid."""
    later_chapters: float = 0.22
    unplaced_markers: float = 0.25
    own_declaration: float = 0.5
    rival_declaration: float = 0.65
    declaration_without_initiative: float = 0.3

    # The hand
    card: float = 2.3
    early_hand: float = 0.2
    """How much of a hand's worth fades with the chapters left."""
    pip: float = 0.38
    rank: float = 0.08
    aggression: float = 0.3
    initiative: float = 1.5

    patience: float = 1.6
    """In chapters: what is built loses its worth as fewer than this are left."""
    rivalry: float = 0.8
    """How much the Rivals' fortunes count together, where there are several."""


WEIGHTS = Weights()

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
"""A Guild card's powers, without its icon; a Vox card's likely effect."""
