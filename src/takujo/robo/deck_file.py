"""Decks as the tables that people type in a spreadsheet."""

import codecs
import csv
import io
import re
from collections import Counter
from collections.abc import Iterable, Iterator, Mapping
from functools import cache
from importlib.resources import files
from typing import TypeVar

from msgspec import Struct

from takujo.core.documents import check_range
from takujo.core.errors import TakujoError, located
from takujo.core.limits import check_count
from takujo.core.problems import DocumentProblem
from takujo.core.typed import cell_number, decode, fold, narrow, unfenced
from takujo.robo import deck_words
from takujo.robo.cards import COLORS, HIGHEST_VALUE, PARTS, Card
from takujo.robo.deck import MOST_CARDS, USUAL_SHADES, Coloring, ColorName, Deck
from takujo.robo.problems import DeckProblem

K = TypeVar("K")

MOST_CELLS = 20 * MOST_CARDS
HEADER_WITHIN_LINES = 1000

_CELL_LIMIT = 200
_SEPARATORS = ",;\t，；、"
_WORKBOOK_SIGNATURES = (b"PK\x03\x04", b"\xd0\xcf\x11\xe0")
_UTF_16_MARK = codecs.BOM_UTF16_LE
_FORMULA_ERROR = re.compile(r"#(?:[^\sa-z]+[!?]|N/?[ADV])")
_NUMBER_OR_COLOR = re.compile(r"# ?[A-Za-z]?-?\d+\.?|#[0-9A-Fa-f]{6}")
# A spreadsheet may make a number, a date, a truth value or a formula of these. It may also part
# cells at another separator than ours, so a formula can begin anywhere.
_NOT_PLAIN_TEXT = re.compile(r"(?i)^(?=\W|.*\d|(?:true|false)$)|(?=[-=+@])")
_KEEPS_IT_TEXT = "\u200b"  # A space of no width, which `narrow` drops again.


class DeckFile(Struct, frozen=True):
    deck: Deck
    ignored_columns: tuple[str, ...]


class _Row(Struct, frozen=True):
    line: int
    color: str
    icons: str
    count: int


@cache
def stand_in_deck() -> Deck:
    """Takujo's own deck, with the printed counts. The real card list is not published."""
    return read_deck(files(__package__).joinpath("stand_in.csv").read_text("utf-8"))


def read_deck(content: bytes | str) -> Deck:
    """The deck in a CSV file's content."""
    return read_deck_file(content).deck


def read_deck_file(content: bytes | str) -> DeckFile:
    if isinstance(content, bytes) and content.startswith(_WORKBOOK_SIGNATURES):
        raise TakujoError(DeckProblem.WORKBOOK)
    text = decode(content) if isinstance(content, bytes) else content
    if (table := _find_table(unfenced(text))) is None:
        is_redirected = isinstance(content, bytes) and content.startswith(_UTF_16_MARK)
        raise TakujoError(DeckProblem.GARBLED if is_redirected else DeckProblem.NO_HEADER)
    header_line, header, body = table
    with located(line=header_line):
        columns, ignored = _name_columns(header)
    rows: list[_Row] = []
    noted_shades: dict[str, str] = {}
    size = 0
    for line, cells in body:
        with located(line=line):
            noted_shades |= _shade_noted_in(cells)
            if cells == header or _is_comment(cells) or _is_total(cells, columns):
                continue
            if row := _read_row(line, cells, header, columns, size):
                rows.append(row)
                size += row.count
            if size > MOST_CARDS:
                raise TakujoError(DeckProblem.TOO_MANY, most=MOST_CARDS)
    letters, names = _assign_color_letters(rows)
    cards = [Card(letters[fold(row.color)] + row.icons) for row in rows for _ in range(row.count)]
    shades = {letters[color]: shade for color, shade in noted_shades.items() if color in letters}
    # A colour that is only called after its shade keeps no name, so each language can word it.
    own = [
        n for n in names if fold(n.name) not in deck_words.SHADES.get(shades.get(n.letter, ""), ())
    ]
    drawn_in = tuple(map(shades.get, COLORS, USUAL_SHADES))
    return DeckFile(Deck(tuple(cards), tuple(own), drawn_in), ignored)


def write_stand_in(japanese: bool) -> str:
    """The stand-in deck as CSV, for an owner of the game to type over."""
    return write_cards(stand_in_deck().cards, Coloring(), japanese)


def write_cards(cards: Iterable[Card], coloring: Coloring, japanese: bool) -> str:
    """A deck as CSV. Its colours keep their letters, unless one is called after another letter."""
    check_color_names(coloring)
    spelling = int(japanese)
    cells = {
        letter: _NOT_PLAIN_TEXT.sub(_KEEPS_IT_TEXT, _written_name(coloring, letter, spelling))
        for letter in COLORS
    }
    copies = Counter(sorted(cards, key=lambda card: COLORS.index(card.color)))
    lines = [[names[spelling] for names in deck_words.COLUMNS.values()]]
    for card, count in copies.items():
        kind = deck_words.KINDS["" if card.values else card[1]][spelling]
        values = [str(card.values.get(part, "")) for part in PARTS]
        lines.append([cells[card.color], kind, *values, str(count)])
    if coloring.shades != USUAL_SHADES:
        for letter in dict.fromkeys(card.color for card in copies):
            shade = deck_words.SHADES[coloring.shade(letter)][spelling]
            lines.append([deck_words.SHADE_NOTE[spelling], cells[letter], shade])
    csv.writer(text := io.StringIO(), lineterminator="\n").writerows(lines)
    return text.getvalue()


def check_color_names(coloring: Coloring) -> None:
    """Refuse the names that a deck file would not give back, in either language."""
    for spelling in range(2):
        taken = set()
        for letter in COLORS:
            name = ColorName(letter, _written_name(coloring, letter, spelling)).name
            is_skipped = _is_comment([name, "1"]) or fold(name) in deck_words.TOTALS
            if is_skipped or _FORMULA_ERROR.fullmatch(name):
                raise TakujoError(DeckProblem.RESERVED_COLOR, name=name)
            meaning = (*_meanings(name, deck_words.COLORS), fold(name))[0]
            if meaning in taken:
                raise TakujoError(DeckProblem.COLOR_TWICE, name=name)
            taken.add(meaning)


def _written_name(coloring: Coloring, letter: str, spelling: int) -> str:
    return _tidy_cell(coloring.name(letter)) or deck_words.SHADES[coloring.shade(letter)][spelling]


def _shade_noted_in(cells: list[str]) -> dict[str, str]:
    """The colour and the shade in a row such as `# drawn in,Grape,purple`."""
    filled = [cell for cell in cells if cell]
    if len(filled) == 1:  # A program that changes a file's separator may leave its comments alone.
        filled = filled[0].split(",")
    if len(filled) != 3 or fold(filled[0]) not in deck_words.SHADE_NOTE:
        return {}
    _note, color, shade = filled
    for found in _meanings(shade, deck_words.SHADES):
        return {fold(color): found}
    spellings = [word for names in deck_words.SHADES.values() for word in names]
    listed = [names[not shade.isascii()] for names in deck_words.SHADES.values()]
    error = TakujoError(DeckProblem.UNKNOWN_SHADE, name=shade, shades=listed)
    raise error.suggest(fold(shade), spellings)


def _rows(lines: list[str], separator: str) -> Iterator[tuple[int, list[str]]]:
    """Each filled row with its line. A long cell can only be a note, so its start is enough."""
    reader = csv.reader([*lines, "\n"], delimiter=separator, skipinitialspace=True)
    start, filled = 1, 0
    try:
        for cells in reader:
            if reader.line_num > len(lines) and any(line.strip() for line in lines[start:]):
                # Only a quotation mark that is never closed runs on into the added last line.
                raise TakujoError(DeckProblem.BAD_CSV).at(line=start)
            if any(cells):
                filled += len(cells) - cells.count("")
                if filled > MOST_CELLS:
                    raise TakujoError(DeckProblem.TOO_MANY_CELLS, most=MOST_CELLS).at(line=start)
                yield start, [cell and _tidy_cell(cell) for cell in cells]
            start = reader.line_num + 1
    except csv.Error:
        raise TakujoError(DeckProblem.BAD_CSV).at(line=start) from None


def _tidy_cell(cell: str) -> str:
    return narrow(cell.strip()[:_CELL_LIMIT])[:_CELL_LIMIT].strip()


def _find_table(text: str) -> tuple[int, list[str], Iterator[tuple[int, list[str]]]] | None:
    """The header is the first row, under any separator, that names two of the columns."""
    spellings = {word for names in deck_words.COLUMNS.values() for word in names}
    lines = list(io.StringIO(text, newline=None))
    for separator in _SEPARATORS:
        for line, cells in _rows(lines[:HEADER_WITHIN_LINES], separator):
            if len(spellings.intersection(map(_core_word, set(cells)))) >= 2:
                return line, cells, (row for row in _rows(lines, separator) if row[0] > line)
    return None


def _is_comment(cells: list[str]) -> bool:
    """A comment begins with #, but so do a formula's error, a row number and a colour code."""
    first, *others = cells
    is_value = _FORMULA_ERROR.fullmatch(first) or _NUMBER_OR_COLOR.fullmatch(first)
    return first.startswith("#") and not (is_value and any(map(_describes_a_card, others)))


def _describes_a_card(cell: str) -> bool:
    is_kind = bool(cell and _meanings(cell, deck_words.KINDS))
    return is_kind or cell_number(cell) is not None or bool(_FORMULA_ERROR.fullmatch(cell))


def _is_total(cells: list[str], columns: dict[str, int]) -> bool:
    """A note that says "total" beside a card does not make the card a sum."""
    if any(cells[columns["color"] :][:1]):
        cells = [cells[index] for index in (0, *columns.values()) if index < len(cells)]
    return any(cell and fold(cell) in deck_words.TOTALS for cell in cells)


def _name_columns(header: list[str]) -> tuple[dict[str, int], tuple[str, ...]]:
    columns: dict[str, int] = {}
    others = []
    titles = {index: title for index, title in enumerate(header) if title}
    check_count(titles)
    for index, title in titles.items():
        meanings = _meanings(title, deck_words.COLUMNS)
        if meanings and meanings[0] in columns:
            raise TakujoError(DeckProblem.COLUMN_TWICE, name=title)
        if meanings:
            columns[meanings[0]] = index
        else:
            others.append(title)
    missing = [
        w for name, names in deck_words.COLUMNS.items() if name not in columns for w in names
    ]
    for title in others:
        error = TakujoError(DeckProblem.UNKNOWN_COLUMN, name=title).suggest(fold(title), missing)
        if error.suggestion and abs(len(error.suggestion) - len(title)) < 2:
            raise error
    if "color" not in columns:
        raise TakujoError(DeckProblem.NO_COLOR_COLUMN)
    return columns, tuple(others)


def _read_row(
    line: int, cells: list[str], header: list[str], columns: dict[str, int], cards_so_far: int
) -> _Row | None:
    for index, cell in enumerate(cells):
        if cell and index >= len(header):
            raise TakujoError(DeckProblem.NO_COLUMN, value=cell)
    given = {name: cells[index] for name, index in columns.items() if index < len(cells)}
    filled = {name: cell for name, cell in given.items() if cell}
    if filled in ({}, {"count": str(cards_so_far)}):
        return None
    for name, cell in filled.items():
        if _FORMULA_ERROR.fullmatch(cell):
            raise TakujoError(DeckProblem.FORMULA_ERROR, value=cell).at(key=header[columns[name]])

    def read_number(column: str, most: int, default: int) -> int:
        cell = given.get(column, "")
        return (
            default if cell in deck_words.BLANKS else _number(cell, most, header[columns[column]])
        )

    if not given.get("color"):
        raise TakujoError(DeckProblem.NO_COLOR)
    values = {part: read_number(str(part), HIGHEST_VALUE, 0) for part in PARTS}
    parts = "".join(f"{part.value}{value}" for part, value in values.items() if value)
    is_bare_part = not parts and _meanings(given.get("kind", ""), deck_words.KINDS) == [""]
    if is_bare_part and len(columns) < len(deck_words.COLUMNS):
        unread = [title for i, title in enumerate(header) if title and i not in columns.values()]
        if unread:
            raise TakujoError(DeckProblem.UNREAD_COLUMNS, names=unread)
    icons = _icons(given.get("kind", ""), parts)
    return _Row(line, given["color"], icons, read_number("count", MOST_CARDS, 1))


def _number(cell: str, most: int, title: str) -> int:
    if (value := cell_number(cell.removesuffix("枚"))) is None:
        raise TakujoError(DocumentProblem.NEEDS_NUMBER, value=cell).at(key=title)
    check_range(value, 0, most, title)
    return value


def _icons(kind: str, parts: str) -> str:
    meanings = _meanings(kind, deck_words.KINDS)
    if not meanings:
        spellings = [word for names in deck_words.KINDS.values() for word in names]
        raise TakujoError(DeckProblem.UNKNOWN_KIND, name=kind).suggest(fold(kind), spellings)
    tool = meanings[0]
    if bool(tool) == bool(parts):
        raise TakujoError(DeckProblem.VALUE_ON_TOOL if tool else DeckProblem.NO_PARTS)
    return tool or parts


def _assign_color_letters(rows: list[_Row]) -> tuple[dict[str, str], tuple[ColorName, ...]]:
    """Known colours keep their letters. Other names take the free ones, as they appear."""
    first_rows: dict[str, _Row] = {}
    for row in rows:
        first_rows.setdefault(fold(row.color), row)
    letters = {name: found for name in first_rows for found in _meanings(name, deck_words.COLORS)}
    free = [letter for letter in COLORS if letter not in letters.values()]
    others = [name for name in first_rows if name not in letters]
    if len(others) > len(free):
        uses = Counter(fold(row.color) for row in rows)
        odd = min(reversed(others), key=lambda name: uses[name])
        rest = [name for name, _ in uses.most_common() if name != odd][: len(COLORS)]
        error = TakujoError(DeckProblem.FIFTH_COLOR, name=first_rows[odd].color, colors=rest)
        raise error.suggest(odd, rest).at(line=first_rows[odd].line)
    names = []
    for name, letter in zip(others, free, strict=False):
        letters[name] = letter
        with located(line=first_rows[name].line):
            names.append(ColorName(letter, first_rows[name].color))
    return letters, tuple(names)


def _meanings(word: str, vocabulary: Mapping[K, tuple[str, ...]]) -> list[K]:
    folded = _core_word(word)
    return [meaning for meaning, spellings in vocabulary.items() if folded in spellings]


def _core_word(word: str) -> str:
    """A word without the "card" that may stand around it, or a gloss in brackets after it."""
    folded = fold(word)
    if folded.endswith(")") and (gloss := folded.find("(", 1)) > 0:
        folded = folded[:gloss].strip()
    return re.sub(r"^(?:card |カードの?)|(?: card|カード)$", "", folded).strip()
