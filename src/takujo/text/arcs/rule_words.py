"""The words in a sentence of the log that have a rule, or are the name of a card."""

import re
from collections.abc import Iterator
from functools import cache

from takujo.arcs.model.cards import CARDS
from takujo.arcs.model.components import Ambition
from takujo.core.errors import N_
from takujo.text.language import _, current_language
from takujo.text.words import name

WORDS = {
    "goal": N_("Power|wins"),
    "chapter": N_("chapter"),
    "lead": N_("leads|lead card"),
    "follow": N_("Surpasses|Pivots|Copies"),
    "declare": N_("declares|declaring"),
    "initiative": N_("initiative"),
    "prelude": N_("Prelude|spends"),
    "tax": N_("taxes"),
    "build": N_("builds|build"),
    "move": N_("moves|catapult"),
    "repair": N_("repairs"),
    "influence": N_("influences|Court"),
    "secure": N_("secures|captures|Captive|Captives"),
    "battle": N_("battles|dice|hit|hits|self-hit|self-hits|intercepted|damaged|Trophy|Trophies"),
    "outrage": N_("Outrage|ransack|ransacks"),
    "raid": N_("raid|key|keys"),
    "control": N_("controls|controlled"),
    "ambitions": N_("ambition|markers|silent scorer"),
    "leaders": N_("draft|drafts"),
}
"""By the id of a rule in `rules.TERMS`. A translation lists the words of its own sentences."""


def pieces(sentence: str) -> Iterator[tuple[str, str]]:
    """The sentence in pieces, each with the id of its rule or card, or with "" if it has none."""
    pattern, ids = _vocabulary(current_language())
    for piece in filter(None, pattern.split(sentence)):
        yield piece, ids.get(piece, "")


def words_of(id: str) -> str:
    """All the words of a rule or a card, parted by bars."""
    return "|".join(word for word, of in _vocabulary(current_language())[1].items() if of == id)


@cache
def _vocabulary(_language: str) -> tuple[re.Pattern[str], dict[str, str]]:
    ids = {word: id for id, words in WORDS.items() for word in _(words).split("|")}
    ids |= {word[0].upper() + word[1:]: id for word, id in ids.items()}
    ids |= {name(ambition): "ambitions" for ambition in Ambition}
    ids |= {name(card): str(card) for card in CARDS.values()}
    longest_first = "|".join(map(re.escape, sorted(ids, key=len, reverse=True)))
    return re.compile(f"(?<![A-Za-z])({longest_first})(?![A-Za-z])"), ids
