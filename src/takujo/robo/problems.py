"""The rules of Robo Rescue that a move, a lab or a deck can break."""

from takujo.core.errors import N_, Problem


class Rule(Problem):
    ICON_REPEATED = N_(
        "{card} cannot go in {area}: a workshop takes each icon only once, "
        "and this one already has {icons}."
    )
    PARTS_ONLY = N_("{card} cannot go in {area}: a storage takes only part cards.")
    COLOR_REPEATED = N_(
        "{card} cannot go in {area}: a storage takes one card of each colour, "
        "and this one already has {other}."
    )
    NO_COMMON_PART = N_(
        "{card} cannot go in {area}: all the cards in a storage must share a part, "
        "and these share only {icons}."
    )
    FACE_DOWN = N_("{area} is face down: it takes only cards that fit nowhere.")
    CLOSED = N_("{area} is closed: the advanced rule closes empty areas on turns 3 and 4.")
    FITS_SOMEWHERE = N_("{card} cannot scrap an area, because it fits in {areas}.")
    NOT_IN_HAND = N_("{card} is not in your hand, which holds {cards}.")
    NOT_IN_DISPLAY = N_("{card} is not in your display, which shows {cards}.")
    NOT_IN_DECK = N_("{card} is not among the cards left in the deck.")
    SECOND_CARD_FIRST = N_("Get your second card first: draw, or take one from the display.")
    NO_CHOICE_OF_CARD = N_(
        "You choose between deck and display only for the second card of turns 3 and 4."
    )


class CardProblem(Problem):
    NOT_A_CARD = N_(
        "'{text}' is not a card. Write a colour (r, b, g, y), then its parts (H, B, A, T) with "
        "values from 1 to 99, or E, or W: rH3B2, bE."
    )
    NOT_AN_AREA = N_("'{text}' is not an area. The areas are w1, w2, s1 and s2.")


class PositionProblem(Problem):
    NOT_IN_DECK = N_(
        "The position names {card} more often than the deck holds it ({copies}). Check the card, "
        "or give the deck that you play with."
    )
    ROUND_OVER = N_("The lab has {placed} cards, so the round is over and no move is left.")
    HAND_SIZE = N_("The lab's cards ({placed}) call for a hand of {size}. Name the cards in hand.")
    HAND_SIZE_LATE = N_(
        "The lab's cards ({placed}) call for a hand of 1 or 2. Name the cards in hand."
    )
    DISPLAY_SIZE = N_("Name the three cards of the display.")
    DECK_RUNS_OUT = N_("Too few cards are left in the deck to finish the round.")


class DeckProblem(Problem):
    NO_HEADER = N_(
        "No header was found. One row must name the columns, such as: "
        "color, kind, head, body, arm, tire, count."
    )
    GARBLED = N_(
        "No header was found. If PowerShell's > wrote this file, it has garbled the Japanese. "
        "Write it with: takujo robo deck --out deck.csv"
    )
    TOO_MANY_CELLS = N_("A deck's table may have up to {most} filled cells. Is it the right file?")
    FORMULA_ERROR = N_("'{value}' is a spreadsheet's error. Mend the formula, or type the value.")
    WORKBOOK = N_("This is a workbook. In the spreadsheet, save it as CSV, and use that file.")
    BAD_CSV = N_("This cannot be read as CSV. Look for a quotation mark that is never closed.")
    UNKNOWN_COLUMN = N_("'{name}' is not a column of a deck.")
    NO_COLOR_COLUMN = N_("The header has no column for the colour. Name one 'color'.")
    UNREAD_COLUMNS = N_(
        "This card has no part and no other kind, perhaps because these columns are not "
        "understood: {names}. The columns are color, kind, head, body, arm, tire and count."
    )
    COLUMN_TWICE = N_("Two columns mean '{name}'. Keep one.")
    NO_COLUMN = N_("'{value}' stands in a column that has no header.")
    NO_COLOR = N_("This card has no colour. Every row needs its own.")
    BAD_COLOR = N_("'{name}' cannot be the name of a colour. Use up to {limit} characters.")
    RESERVED_COLOR = N_(
        "'{name}' cannot be the name of a colour, because a deck file would take its cards for "
        "a total or a comment."
    )
    COLOR_TWICE = N_("Two colours are called '{name}'. Give each a name of its own.")
    UNKNOWN_SHADE = N_("A colour cannot be drawn in '{name}'. The shades are {shades}.")
    SHADE_COUNT = N_("A deck needs a shade for each of its four colours.")
    FIFTH_COLOR = N_("'{name}' would be a fifth colour. A deck has four; here they are {colors}.")
    UNKNOWN_KIND = N_("'{name}' is not a kind of card. The kinds are part, engineer and workbench.")
    NO_PARTS = N_("A part card needs a value for at least one of head, body, arm and tire.")
    VALUE_ON_TOOL = N_("An engineer or a workbench has no part values. Empty those cells.")
    TOO_FEW = N_("Six rounds need at least {least} cards, and this deck has {count}.")
    TOO_MANY = N_("A deck may have up to {most} cards, and this one has more.")
