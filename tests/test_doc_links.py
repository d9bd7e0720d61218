import re
from pathlib import Path

import pytest

ROOT = Path(__file__).resolve().parents[1]
PAGES = sorted(page for folder in ("", "docs", "training") for page in (ROOT / folder).glob("*.md"))

every_page = pytest.mark.parametrize("page", PAGES, ids=lambda p: p.relative_to(ROOT).as_posix())


def links_of(page):
    """Each link within the project, as a file and the anchor of a heading, which may be empty."""
    links = re.findall(r"\]\((?!https?:)([^)#]*)#?([^)]*)\)", page.read_text("utf-8"))
    return [((page.parent / file).resolve() if file else page, anchor) for file, anchor in links]


def anchors_of(page):
    """As GitHub makes them from the headings."""
    headings = re.findall(r"^#+ (.*)", page.read_text("utf-8"), re.MULTILINE)
    return {re.sub(r"[^\w -]", "", heading.lower()).replace(" ", "-") for heading in headings}


@every_page
def test_every_linked_file_exists(page):
    assert [file for file, _anchor in links_of(page) if not file.exists()] == []


@every_page
def test_every_linked_heading_exists(page):
    links = [(file, anchor) for file, anchor in links_of(page) if anchor]
    assert [(file.name, anchor) for file, anchor in links if anchor not in anchors_of(file)] == []
