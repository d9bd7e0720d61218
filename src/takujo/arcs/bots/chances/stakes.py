"""What one more of a thing, or one fewer, is worth to a seat just now. All is in Power."""

from msgspec import Struct

from takujo.arcs.bots.evaluation.map_value import AMBITION_OF
from takujo.arcs.bots.evaluation.weights import WEIGHTS, card_worth
from takujo.arcs.model.components import Resource

_ICON_IN_LATER_CHAPTERS = 0.4


class Stakes(Struct, frozen=True, cache_hash=True):
    assets: float
    """How much pieces, resources and Guild cards still count."""
    share_of_a_rival: float
    """How much one Rival's loss counts as a gain."""
    one_more: tuple[float, ...]
    """For each ambition, what the seat would gain on its Rivals if its count rose by one."""
    one_fewer: tuple[float, ...]
    """What it would lose if its count fell by one."""

    @property
    def resource(self) -> float:
        """A token's worth as an action."""
        return 0.8 * WEIGHTS.resource * self.assets

    def of_card(self, card: str) -> float:
        return WEIGHTS.guild_card * card_worth(card) * self.assets

    def of_gaining(self, icon: Resource) -> float:
        return self._of_icon(self.one_more, icon)

    def of_losing(self, icon: Resource) -> float:
        return self._of_icon(self.one_fewer, icon)

    def _of_icon(self, by_ambition: tuple[float, ...], icon: Resource) -> float:
        if (ambition := AMBITION_OF.get(icon)) is None:
            return 0.0
        return by_ambition[ambition] + _ICON_IN_LATER_CHAPTERS * self.assets
