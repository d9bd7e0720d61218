import csv
import io
from itertools import product

import pytest

from takujo.core.problems import DocumentProblem
from takujo.robo import read_deck, stand_in_deck
from takujo.robo.deck import PRINTED_COUNTS, ColorName
from takujo.robo.deck_file import read_deck_file, write_stand_in
from takujo.robo.problems import DeckProblem
from tests.helpers import refused

ENGLISH, JAPANESE = write_stand_in(japanese=False), write_stand_in(japanese=True)
HEADER, *ROWS = ENGLISH.splitlines()
FULL_WIDTH = {code: code + 0xFEE0 for code in range(0x21, 0x7F)}


def rewritten(change, **dialect):
    output = io.StringIO()
    csv.writer(output, **dialect).writerows(map(change, csv.reader(io.StringIO(ENGLISH))))
    return output.getvalue()


def with_row(row):
    return "\n".join([HEADER, ROWS[0], row, *ROWS[1:]])


def test_the_stand_in_has_the_printed_counts():
    assert stand_in_deck().counts == PRINTED_COUNTS


SAME_DECK = {
    "japanese": JAPANESE.encode(),
    "japanese excel": JAPANESE.replace("\n", "\r\n").encode("cp932"),
    "excel utf-8": JAPANESE.encode("utf-8-sig"),
    "excel unicode text": JAPANESE.replace(",", "\t").encode("utf-16"),
    "half-width kana": JAPANESE.replace("アーム", "ｱｰﾑ").replace("パーツ", "ﾊﾟｰﾂ").encode("cp932"),
    "old mac line ends": ENGLISH.replace("\n", "\r"),
    "semicolons": ENGLISH.replace(",", ";"),
    "tabs": ENGLISH.replace(",", "\t"),
    "spaces after commas": ENGLISH.replace(",", ", "),
    "capitals": ENGLISH.upper(),
    "full width": ENGLISH.translate(FULL_WIDTH),
    "full width from japanese excel": ENGLISH.translate(FULL_WIDTH).encode("cp932"),
    "british": ENGLISH.replace("color", "Colour").replace("tire", "Tyre"),
    "title and empty rows": "My deck, by color\n\n,,,\n" + ENGLISH.replace("\n", "\n,,,,,,\n\n"),
    "separator hint": "sep=;\n" + ENGLISH.replace(",", ";"),
    "sum row": ENGLISH + "Total,,,,,,64\n",
    "unlabelled sum": ENGLISH + ",,,,,,64\n",
    "numbered rows": "\n".join(["#," + HEADER, *(f"{n},{row}" for n, row in enumerate(ROWS))]),
    "longer words": JAPANESE.replace("色,種類", "カードの色,カード種類").replace(
        "台", "台（ワークベンチ）"
    ),
    "reversed columns": rewritten(reversed),
    "all quoted": rewritten(list, quoting=csv.QUOTE_ALL),
    "empty edge columns": rewritten(lambda row: ["", *row, ""]),
    "zeros": rewritten(lambda row: [cell or "0" for cell in row]),
    "decimals": rewritten(lambda row: [c + ".0" if c.isdigit() else c for c in row]),
    "scientific": rewritten(lambda row: [c + "E+00" if c.isdigit() else c for c in row]),
    "scientific with a decimal comma": rewritten(
        lambda row: [c + ",00E+00" if c.isdigit() else c for c in row], delimiter=";"
    ),
    "dashes from western excel": rewritten(lambda row: [c or "\u2013" for c in row]).encode(
        "cp1252"
    ),
    "a title from western excel": ("Jürgen\u2019s deck \u2013 2025\n" + ENGLISH).encode("cp1252"),
    "powershell's redirection": ENGLISH.replace("\n", "\r\n").encode("utf-16"),
    "rows numbered with a hash": "\n".join(
        ["No.," + HEADER, *(f"#{n},{row}" for n, row in enumerate(ROWS, start=1))]
    ),
    "errors in a column of notes": "\n".join(["id," + HEADER, *("#REF!," + row for row in ROWS)]),
    "comments": with_row("# reds, then blues\n#red,part,9,,,,1\n#1\n#TODO!"),
    "comments with commas": with_row(
        "# v2, checked\n# 2024, by Aki\n#要確認？,あとで\n#TODO!,check"
    ),
    "a total beside a count of colours": "\n".join(
        ["no," + HEADER, *(f"{n},{row}" for n, row in enumerate(ROWS)), "Total,4,,,,,,64"]
    ),
    "a header far down": "\n" * 120 + ENGLISH,
    "notes that say total": "\n".join([HEADER + ",note", *(row + ",total" for row in ROWS)]),
    "copied from markdown": f"```csv\n{ENGLISH}```\n",
    "a quotation mark in the last note": f"{HEADER},note\n" + "\n".join(ROWS) + ',"big\n',
    "a long note": "\n".join([HEADER + ",note", ROWS[0] + "," + "é" * 5000, *ROWS[1:]]),
    "defaults left out": ENGLISH.replace(",part,", ",,").replace(",1\n", ",\n"),
    "a row for each copy": ENGLISH.replace("red,engineer,,,,,2", "red,engineer\nred,engineer"),
}


@pytest.mark.parametrize("content", SAME_DECK.values(), ids=SAME_DECK)
def test_a_deck_reads_the_same_however_it_was_saved(content):
    assert read_deck(content) == stand_in_deck()


def test_other_colour_names_take_the_free_letters_in_order_of_appearance():
    deck = read_deck(
        ENGLISH.replace("red", "Orange").replace("green", "紫").replace("yellow", "red")
    )
    assert [(color.letter, color.name) for color in deck.color_names] == [
        ("g", "Orange"),
        ("y", "紫"),
    ]
    assert deck.cards[0] == "gH3"


@pytest.mark.parametrize(
    ("name", "encoding"),
    [
        *product(["grün", "marrón", "weiß", "doré", "grøn", "añil"], ["cp1252", "utf-8"]),
        *product(["紫", "橙", "茶", "水色", "ピンク"], ["cp932", "utf-8", "utf-16"]),
        *product(["açaí", "黄緑", "©§♪©", "ßññÉüü"], ["utf-8"]),
        ("#00ff00", "ascii"),
    ],
)
def test_a_colour_keeps_its_name_in_every_encoding(name, encoding):
    deck = read_deck(ENGLISH.replace("green", name).encode(encoding))
    assert (deck.cards, deck.color_names) == (stand_in_deck().cards, (ColorName("g", name),))


def test_a_column_of_notes_is_ignored_and_reported():
    file = read_deck_file("\n".join([HEADER + ",メモ", *(row + ",強い、便利" for row in ROWS)]))
    assert (file.deck, file.ignored_columns) == (stand_in_deck(), ("メモ",))


@pytest.mark.parametrize(
    ("row", "problem"),
    [
        ("red,part,x,,,,1", DocumentProblem.NEEDS_NUMBER),
        ("red,part,2.5,,,,1", DocumentProblem.NEEDS_NUMBER),
        ("red,part,1.000,,,,1", DocumentProblem.NEEDS_NUMBER),
        ("red,part,2.5E+00,,,,1", DocumentProblem.NEEDS_NUMBER),
        ("#REF!,part,3,,,,1", DeckProblem.FORMULA_ERROR),
        ("#N/A,part,3,,,,1", DeckProblem.FORMULA_ERROR),
        ("#BEZUG!,part,3,,,,1", DeckProblem.FORMULA_ERROR),
        ("red,part,#DIV/0!,,,,1", DeckProblem.FORMULA_ERROR),
        ("red,part,1E+02,,,,1", DocumentProblem.OUT_OF_RANGE),
        ("red,part,100,,,,1", DocumentProblem.OUT_OF_RANGE),
        ("red,part,1,,,,-1", DocumentProblem.OUT_OF_RANGE),
        ("red,part,1,,,,1000", DeckProblem.TOO_MANY),
        ("red,part,,,,,1", DeckProblem.NO_PARTS),
        ("red,engineer,3,,,,1", DeckProblem.VALUE_ON_TOOL),
        ("red,enginer,,,,,1", DeckProblem.UNKNOWN_KIND),
        (",part,3,,,,1", DeckProblem.NO_COLOR),
        ("red,part,3,,,,1,7", DeckProblem.NO_COLUMN),
        ("yelow,part,3,,,,1", DeckProblem.FIFTH_COLOR),
    ],
)
def test_a_bad_row_is_refused_with_its_line(row, problem):
    with refused(problem, line=3):
        read_deck(with_row(row))


def test_a_note_with_an_open_quotation_mark_does_not_swallow_the_last_cards():
    rows = [*ROWS[:-3], ROWS[-3] + ',"big', *ROWS[-2:]]
    with refused(DeckProblem.BAD_CSV, line=len(ROWS) - 1):
        read_deck("\n".join([HEADER + ",note", *rows]))


def test_a_column_of_comments_is_not_taken_for_a_misspelt_count():
    assert len(read_deck("color,head,comment\n" + "red,3,good\n" * 51).cards) == 51


def test_a_row_that_fails_for_want_of_a_column_names_the_columns_not_understood():
    with refused(DeckProblem.UNREAD_COLUMNS, line=5):
        read_deck(JAPANESE.replace("タイヤ", "足"))


def test_a_misspelt_column_is_not_taken_for_notes():
    with refused(DeckProblem.UNKNOWN_COLUMN, line=1, suggestion="tire"):
        read_deck(ENGLISH.replace("tire", "tite"))


@pytest.mark.parametrize(
    ("content", "problem"),
    [
        (b"", DeckProblem.NO_HEADER),
        ("\n".join(ROWS), DeckProblem.NO_HEADER),
        (ENGLISH.replace("body", "頭", 1), DeckProblem.COLUMN_TWICE),
        (ENGLISH.replace("red", "\x1b[31m"), DeckProblem.BAD_COLOR),
        (f'{HEADER}\n"' + "x" * 200_000, DeckProblem.BAD_CSV),
        (JAPANESE.encode("utf-8-sig").decode("cp437").encode("utf-16"), DeckProblem.GARBLED),
        (b"PK\x03\x04\x14\x00", DeckProblem.WORKBOOK),
        (bytes(range(256)), DocumentProblem.NOT_TEXT),
        (f"{HEADER}\nred,part,3,,,,50", DeckProblem.TOO_FEW),
    ],
    ids=lambda value: getattr(value, "name", ""),
)
def test_a_file_that_is_no_playable_deck_is_refused(content, problem):
    with refused(problem):
        read_deck(content)
