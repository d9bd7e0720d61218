"""A Japanese page names what is on the screen, and agrees with its English twin."""

import re
import tomllib
from pathlib import Path

import pytest

from tests.test_doc_links import PAGES, ROOT, links_of
from tests.text.test_catalogue import CATALOGUE, SOURCE


def english_of(page: Path) -> Path:
    return page.with_name(page.name.replace(".ja.md", ".md"))


JAPANESE = [page for page in PAGES if page.name.endswith(".ja.md")]
TWINS = [page for page in JAPANESE if english_of(page).exists()]
README = ROOT / "README.ja.md"
MANUAL = [page for page in TWINS if page != README]

QUOTED = "「(.*?)」"
FENCED = re.compile(r"```(\w+)\n(.*?)```", re.DOTALL)
OPTION_OR_VARIABLE = re.compile(r"(?<![\w-])--[a-z][a-z\d-]*|\b[A-Z]+(?:_[A-Z]+)+\b", re.ASCII)


def each(pages):
    return pytest.mark.parametrize("page", pages, ids=lambda page: page.name)


def read(page):
    return page.read_text("utf-8")


def commands(page):
    """The lines of its shell sessions and configuration, without their comments."""
    blocks = [code for kind, code in FENCED.findall(read(page)) if kind in ("sh", "bat", "nginx")]
    lines = (line.partition("# ")[0].strip() for code in blocks for line in code.splitlines())
    return [line for line in lines if line]


def options(page):
    return set(OPTION_OR_VARIABLE.findall(read(page)))


def figures(page):
    """Its numbers above ten. English spells out the smaller ones."""
    numbers = re.findall(r"\d+(?:[.,]\d+)*", read(page))
    return {number for number in numbers if not number.isdigit() or int(number) > 10}


@pytest.fixture(scope="module")
def on_screen():
    """Every message, each of its sentences, what it quotes, and the lessons' titles."""
    messages = {re.sub(r"\{.*?\}", "〇〇", message) for message in CATALOGUE.values()}
    parts = {part for text in messages for part in (*text.split("。"), *re.findall(QUOTED, text))}
    lessons = (SOURCE / "lessons" / "library").glob("*.toml")
    return messages | parts | {tomllib.loads(read(lesson))["title"]["ja"] for lesson in lessons}


@each(JAPANESE)
def test_whatever_is_quoted_is_on_the_screen(page, on_screen):
    language_switch = "日本語"
    assert set(re.findall(QUOTED, read(page))) - on_screen - {language_switch} == set()


@each(TWINS)
def test_twins_link_to_each_other(page):
    assert (english_of(page), "") in links_of(page)
    assert (page, "") in links_of(english_of(page))


@each(JAPANESE)
def test_a_link_stays_in_japanese_where_it_can(page):
    translated = {english_of(twin) for twin in TWINS if twin != page}
    assert [file.name for file, _heading in links_of(page) if file in translated] == []


def test_the_readme_leads_to_every_japanese_page():
    assert set(JAPANESE) - {file for file, _heading in links_of(README)} <= {README}


@each(MANUAL)
def test_twins_give_the_same_commands_and_options(page):
    assert commands(page) == commands(english_of(page))
    assert options(page) == options(english_of(page))


@each(MANUAL)
def test_a_figure_is_the_english_pages_too(page):
    assert figures(page) - figures(english_of(page)) == set()


def test_the_readmes_commands_and_options_are_in_the_english_docs():
    assert set(commands(README)) <= set(commands(english_of(README)))
    examples = " ".join(re.findall("`((?:takujo |--).*?)`", read(README)))
    documented = set().union(*map(options, set(PAGES) - set(JAPANESE)))
    assert set(OPTION_OR_VARIABLE.findall(examples)) - documented == set()
