"""Sentences of a log as HTML, in which a word opens its rule.

An update may hold over a hundred such words, so they name no rule. Instead, each section of the
rules lists its words, and `controls.js` looks there.
"""

import re
from collections.abc import Container

from markupsafe import Markup, escape

from takujo.text.arcs import rule_words
from takujo.text.words import Names
from takujo.web.shared.game_pages import LogLines

_NAME_MARK = "\ue000"
_MARKED_NAME = re.compile(rf"{_NAME_MARK}(\d)")
_BUTTON = re.compile("<(/?)button>")


def name_marks(names: Names) -> Names:
    """Placeholders for the players in a sentence, so that no name is taken for a rule's word."""
    return [f"{_NAME_MARK}{seat}" for seat in range(len(names))]


def linked(sentence: str, names: Names = (), rules: Container[str] | None = None) -> Markup:
    """Each rule is linked once. `rules` are those that the page shows, if it has not all."""
    html, seen = [], {""}
    for piece, rule in rule_words.pieces(sentence):
        if rule in seen or (rules is not None and rule not in rules):
            html.append(escape(_MARKED_NAME.sub(lambda mark: names[int(mark[1])], piece)))
        else:
            html.append(Markup("<button>{}</button>").format(piece))
            seen.add(rule)
    return Markup().join(html)


def skipped_by_tab(lines: LogLines) -> LogLines:
    """For lines that stand between a keyboard and the move. The log's sheet has them too."""
    return [(number, Markup(_BUTTON.sub(r"<\1u>", str(line)))) for number, line in lines]
