"""What a person reads or hears on a page, and the internal names that should not be in it."""

import re
from html.parser import HTMLParser

from takujo.arcs.model.cards import CARDS
from takujo.arcs.model.setups import SETUPS

_SPOKEN = ("aria-label", "title", "alt", "placeholder", "label")
_SAID_BY_THE_SCRIPT = ("data-says", "data-waiting", "data-offline", "data-too-large")
_UNCLOSED = {"br", "hr", "img", "input", "link", "meta"}

_IDS = [id for id in (*map(str, CARDS.values()), *(setup.name for setup in SETUPS)) if "-" in id]
_INTERNAL = re.compile(
    "|".join(
        [
            *_IDS,
            r"\b(?:administration|aggression|construction|mobilization)-\d",
            r"\b[a-z]+(?:[_.][a-z]{3,})+\b",  # max_dice, attacker.ships
            r"^(?:players|seed|setup|planet|court|hand|display|gone|deck):",
            r"\b[rbgy](?:[EW]|(?:[HBAT]\d+)+)\b|\b[ws][12]\b",  # Robo Rescue's notation
            r"\b\d+f\d+d\b|\b[a-z]+@\d|\bsteal (?:material|fuel|weapon|relic|psionic)\b",
            r"\{\w*\}|\bNone\b|\bTrue\b|\bFalse\b",
        ]
    ),
    re.ASCII,
)
_TO_BE_TYPED = re.compile(
    r"https?://\S+|--host 0\.0\.0\.0|\w+\.csv|2\*keys - attacker_lost|keys>=2, no-outrage"
)
"""Addresses, file names and examples, which are meant to be copied as they stand."""
_AT_HOME_IN_JAPANESE = re.compile(
    "|".join(
        [
            *(re.escape(f"（{card.name}）") for card in CARDS.values()),
            "Takujo|Arcs|Discord|Pierrot|Everland Studio|Cole Wehrle|Leder Games",
            "CPU|CSV|QR|KB|Cookie|Excel|UTF-8",
            r"\b[1-6][abcg]\b|\bR\d|^[ASR]$",  # A system, a round, and the initial on a die.
        ]
    ),
    re.ASCII,
)
_OTHER_EDITIONS_TERMS = re.compile("評議会|宙域|強襲|野望")
_WORD_WITH_A_RULE = re.compile(r"<(u|button)>([^<]*)</\1>")
"""In a log, such a word is part of its sentence."""


class Reading(HTMLParser):
    """A page's `links`, its buttons' `moves`, and its `phrases` but those marked as code or as
    another language's."""

    def __init__(self, page):
        super().__init__()
        self.phrases, self.links, self.moves, self.language = [], [], [], None
        self._open = []
        self.feed(_WORD_WITH_A_RULE.sub(r"\2", page.text))

    def handle_starttag(self, tag, attributes):
        given = dict(attributes)
        self.language = self.language or given.get("lang")
        self.phrases += filter(None, map(given.get, _SPOKEN + _SAID_BY_THE_SCRIPT))
        if tag == "a" and "href" in given:
            self.links.append(given["href"])
        if given.get("name") == "move" and given.get("value"):
            self.moves.append(given["value"])
        if tag not in _UNCLOSED:
            is_foreign = given.get("lang", self.language) != self.language
            self._open.append(is_foreign or tag in ("script", "style", "code"))

    def handle_endtag(self, tag):
        if tag not in _UNCLOSED and self._open:
            self._open.pop()

    def handle_data(self, data):
        if data.strip() and not any(self._open):
            self.phrases.append(" ".join(data.split()))


def is_amiss(phrase, language):
    """Whether it holds an internal name, or words of the other language."""
    phrase = _TO_BE_TYPED.sub("", phrase)
    if language == "ja":
        return bool(re.search("[A-Za-z{}]", _AT_HOME_IN_JAPANESE.sub("", phrase)))
    return bool(
        _INTERNAL.search(phrase) or re.search("[ぁ-ヿ一-鿿]", _OTHER_EDITIONS_TERMS.sub("", phrase))
    )
