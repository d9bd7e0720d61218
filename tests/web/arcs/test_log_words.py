"""Words in a log open their rule."""

import html
import re

import pytest

import takujo
from takujo.text.arcs import rule_words, rules
from takujo.text.language import LANGUAGES, _, speaking
from takujo.web.arcs.rule_links import linked, name_marks
from tests.text.test_catalogue import CATALOGUE
from tests.web.serving import Visitor


def rules_opened(page):
    """The rule of each word in the page's logs, found as its script finds it."""
    sections = re.findall('id="rule-([^"]*)" data-words="([^"]*)"', page.text)
    ids = {word: id for id, words in sections for word in html.unescape(words).split("|")}
    logs = "".join(re.findall('class="log.*?</ol>', page.text, re.DOTALL))
    return {ids[html.unescape(word)] for word in re.findall("<(?:button|u)>(.*?)</", logs)}


@pytest.fixture(scope="module")
def record():
    match = takujo.arcs.new_match(3, leaders="all", seed=1)
    while not match.result:
        match.play(takujo.bot_move(match, "random"))
    return match.record()


@pytest.mark.parametrize("language", LANGUAGES)
def test_each_word_of_a_games_log_and_its_playback_has_its_rule(site, record, language):
    with Visitor(site.address, language) as visitor:
        path = visitor.upload(record).url.path
        opened = rules_opened(visitor.get(f"{path}/log"))
        assert opened >= set(rule_words.WORDS) - {"outrage", "raid"}
        assert opened - set(rules.TERMS)  # These are cards.
        playback = visitor.get(f"{path}?at=120")
        assert rules_opened(playback)
        assert "<u>" in re.search('id="news".*?</ol>', playback.text, re.DOTALL)[0]


@pytest.mark.parametrize("language", LANGUAGES)
def test_a_lone_battle_links_only_what_its_own_rules_have(site, language):
    position = {
        "attacker": {"ships": "6f", "cards": ["skirmishers"]},
        "defender": {"cities": {"damaged": 1}},
        "planet": "fuel",
        "court": [{"card": "farseers", "agents": {"defender": 1}}],
    }
    match = takujo.arcs.new_battle(takujo.arcs.Position.from_dict(position), seed=1)
    match.play("collect 3 assault 3 raid")
    while not match.result:
        match.play(takujo.bot_move(match, "random"))
    with Visitor(site.address, language) as visitor:
        page = visitor.upload(match.record())
        for each in (page, visitor.get(f"{page.url.path}/log")):
            assert rules_opened(each) >= {"battle", "outrage", "raid", "control", "farseers"}


def test_a_name_is_never_a_word_and_a_rule_is_linked_once():
    names = ["<u>Power", "taxes"]
    first, second = name_marks(names)
    assert linked(f"{first} taxes {second} and taxes Tyrant's Authority, hitting.", names) == (
        "&lt;u&gt;Power <button>taxes</button> taxes and taxes "
        "<button>Tyrant&#39;s Authority</button>, hitting."
    )


@pytest.mark.parametrize("language", LANGUAGES)
def test_spending_a_resource_opens_the_prelude_and_spending_keys_does_not(language):
    def opened(sentence):
        return {id for _piece, id in rule_words.pieces(_(sentence))}

    with speaking(language):
        assert "prelude" in opened("{seat} spends a {resource}.")
        assert "prelude" in opened("{seat} spends a {resource} for nothing.")
        assert "prelude" not in opened("Spent: {keys}, with {left} left.")


@pytest.mark.parametrize("language", LANGUAGES)
def test_every_listed_word_is_in_use(language):
    said = [
        japanese if language == "ja" else english
        for english, japanese in CATALOGUE.items()
        if english not in rule_words.WORDS.values()
    ]
    with speaking(language):
        words = [word for id in rule_words.WORDS for word in rule_words.words_of(id).split("|")]
    text = " ".join(said).lower()
    assert [word for word in words if word.lower() not in text] == []
