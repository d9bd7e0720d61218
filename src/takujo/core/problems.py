"""What can be wrong with a move, a file or a record, whatever the game."""

from takujo.core.errors import N_, Problem


class MatchProblem(Problem):
    FINISHED = N_("The game is over.")
    NOT_YOUR_MOVE = N_("It is not this player's move.")
    CHANCE_FIRST = N_("A card must be dealt or dice rolled before the next move.")
    NO_CHANCE = N_("No card is to be dealt and no dice are to be rolled now.")
    NO_SUCH_SEAT = N_("This game has no such seat.")
    NOT_A_MOVE = N_("'{text}' is not a move. A move looks like this: '{example}'.")
    NO_CONCEDING = N_("This game cannot be conceded.")
    NOTHING_TO_UNDO = N_("There is no move to undo.")
    UNDO_AFTER_REVEAL = N_("That move cannot be undone: cards or dice have been revealed since.")
    UNDO_AFTER_RIVAL = N_("That move cannot be undone: another player has moved since.")
    PLAYER_COUNT = N_("The game has {seats} seats, but the players named number {players}.")
    BAD_NAME = N_("'{name}' cannot be a name. Use up to {limit} printable characters.")
    NAME_TWICE = N_("Two players are called '{name}'. Give each a name of their own.")
    TOO_MANY_CHANGES = N_("The seats of one game may change hands up to {limit} times.")
    NO_SUCH_REVISION = N_(
        "This Takujo knows the rules of this game up to revision {newest}, not revision {revision}."
    )
    BAD_SEED = N_("A seed is a whole number of up to {limit} digits.")


class BotProblem(Problem):
    UNKNOWN_BOT = N_("'{text}' is not a bot of this game. The bots are: {bots}.")
    OWN_BOT = N_("'{text}' is someone's own bot. Those play only in the terminal.")


class DocumentProblem(Problem):
    TOO_LARGE = N_("This is larger than the limit of {kilobytes} KB. Is it the right file?")
    TOO_DEEP = N_("This is nested more than {limit} levels deep. Is it the right file?")
    NOT_TEXT = N_("This is not a text file. Save it as text, in UTF-8.")
    BAD_TOML = N_(
        'This is not valid TOML. Write each key once, as key = value, and put text in "quotes".'
    )
    BAD_JSON = N_("This is not valid JSON. Check the quotes, commas and brackets.")
    UNKNOWN_KEY = N_("'{key}' is not a key here. The keys are: {keys}.")
    KEY_TWICE = N_("The key '{key}' is given twice. Keep one.")
    MISSING_KEY = N_("The key '{key}' is missing.")
    NEEDS_NUMBER = N_("This must be a whole number, not '{value}'.")
    NEEDS_TRUTH = N_("This must be true or false, not '{value}'.")
    NEEDS_TEXT = N_("This must be text in quotes, not '{value}'.")
    NEEDS_LIST = N_("This must be a list in [square brackets], not '{value}'.")
    NEEDS_TABLE = N_("This must be a table of keys and values, not '{value}'.")
    OUT_OF_RANGE = N_("This must be from {least} to {most}, not {value}.")


class RecordProblem(Problem):
    NOT_A_RECORD = N_("This is not a Takujo record: a record begins with '{start}'.")
    NOT_A_POSITION = N_("This is a record, not a position. Use 'takujo resume' or 'takujo replay'.")
    NEWER_FORMAT = N_("This record has format {version}. Upgrade Takujo to open it.")
    UNKNOWN_GAME = N_("'{game}' is not a game that Takujo knows.")
    BAD_LINE = N_("'{text}' is not a line of a record.")
    LONG_LINE = N_("This line of a record may have up to {limit} characters.")
    TOO_MANY_LINES = N_("A record may have up to {limit} lines. Is it the right file?")
    TOO_MANY_PLAYERS = N_("A record may name up to {limit} players.")
    CUT_OFF = N_(
        "The record is cut off here. To keep the play before this line, replace it with 'end'."
    )
    AFTER_END = N_("Nothing may follow the line 'end'.")
    WRONG_SEAT = N_("This card or roll belongs to another seat.")
