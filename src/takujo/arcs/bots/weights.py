"""What things are worth to a bot, in Power, while most of the game is still to come."""

from msgspec import Struct


class Weights(Struct, frozen=True, cache_hash=True):
    # The map
    ship: float = 0.6
    damaged_share: float = 0.6
    """Of a fresh ship's worth."""
    city: float = 1.3
    starport: float = 0.35
    first_starport: float = 1.2
    site: float = 0.55
    """A planet where one could build."""
    occupation: float = 0.6
    """Control of a Rival's city."""
    garrison: float = 0.25
    gate: float = 0.15
    mobility: float = 0.05
    """A ship in a gate or at its starport."""
    massing: float = 0.015
    raid_threat: float = 0.12
    battle_threat: float = 0.12

    # The boards and the Court
    resource: float = 0.35
    slot: float = 0.3
    outrage: float = 0.9
    guild: float = 1.0
    court_lead: float = 0.42
    """The share of a card that a lead of one agent is worth."""
    court_icon: float = 0.8
    agent: float = 0.08

    # The ambitions. Gains are counts that a player adds in a turn.
    base_gain: float = 0.06
    tax_gain: float = 0.13
    captive_gain: float = 0.13
    trophy_gain: float = 0.16
    later_chapters: float = 0.45
    unplaced_markers: float = 0.35
    own_declaration: float = 0.6
    rival_declaration: float = 0.5
    declaration_without_initiative: float = 0.4

    # The hand
    card: float = 0.8
    pip: float = 0.15
    rank: float = 0.1
    aggression: float = 0.2
    initiative: float = 0.9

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
