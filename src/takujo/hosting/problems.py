"""Why hosting may refuse something: the database, a table, an uploaded deck or a seat."""

from takujo.core.errors import N_, Problem


class DatabaseProblem(Problem):
    NEWER = N_(
        "This database is from a newer Takujo (schema {version}), and was left as it is. "
        "Upgrade Takujo, or choose another folder with --data-dir."
    )
    DAMAGED = N_(
        "This database is damaged, or is not Takujo's, and was left as it is. Restore a backup, "
        "move the file away, or choose another folder with --data-dir."
    )
    SERVED = N_("Takujo already serves this folder, at {address}. Open that, or stop it first.")
    LOCKED = N_("Another program has locked the database, so nothing was changed. Try again.")
    FULL = N_("The disk is full, so nothing was changed. Free some space and try again.")
    FAILED = N_("The database could not be used ({reason}), so nothing was changed.")
    BROWSER_FULL = N_(
        "This browser has no room left, so nothing was changed. Free some space on this device, "
        "or export your games and delete some, and try again."
    )


class TableProblem(Problem):
    NO_SUCH_TABLE = N_(
        "There is no such game here. It may have been deleted, or belong to another browser."
    )
    DAMAGED = N_(
        "This game's saved data is damaged, so it cannot be opened. Under 'All your games' you "
        "can download what is left of it, or delete it."
    )
    STALE = N_("The game had already moved on, so nothing was changed. This is how it stands now.")


class KeptDeckProblem(Problem):
    TOO_MANY = N_("This browser already keeps the limit of {most} decks. Delete one to make room.")
    NAME_TAKEN = N_("This browser already has a deck called '{name}'. Choose another name.")
    DAMAGED = N_("The deck '{name}' is damaged. Delete it, and upload its file again.")


class ExportProblem(Problem):
    NOT_AN_EXPORT = N_(
        "This is not a whole file from 'Export all my games', with up to {most} games. For the "
        "record of one game, use 'Open a record' on the home page."
    )
    NOT_A_RECORD = N_("This file holds many games. Import it under 'All your games'.")
    BAD_ENTRY = N_("It is not as Takujo wrote it.")
    NEWER = N_("This file is from a newer Takujo (format {version}). Update this one first.")


class DeviceProblem(Problem):
    BAD_LINK = N_("This link has been used, cancelled or left too long. Make a new one.")
    OWN_LINK = N_("This device has these games already. Open the link on the other one.")
    TOO_MANY = N_("At most {most} devices can share their games. Remove one first.")
    RIVALS = N_("These two devices hold different seats in one game. Finish or leave it first.")


class SeatProblem(Problem):
    SEEDED = N_("A shared table is always dealt at random. Leave the deal number empty.")
    NEEDS_A_SERVER = N_("Friends on their own devices need a server, which this edition has not.")
    HOST_IS_BOT = N_("The first seat of a shared table is its host's, and cannot be a bot's.")
    TABLE_FULL = N_("Every seat is taken. You can still watch.")
    BAD_TOKEN = N_("This link or token does not open a seat here. The seat may have moved since.")
    MOVED_ON = N_("This table has gone on to a rematch. Use the private link of that game.")
    SECOND_SEAT = N_("This browser already holds another seat at this table.")
    HOST_ONLY = N_("Only the host can change another player's seat, unless the host is away.")
    NOT_GONE = N_("A seat can be freed only once its player has kept you waiting {hours} hours.")
    NO_SUCH_CLAIM = N_("That request for a seat is no longer open.")
    STILL_IN_USE = N_("The player in that seat has the table open now, so it is not lost.")
    TOO_MANY_DEEDS = N_(
        "The seats of this table have been changed {most} times, which is the limit."
    )
    MESSAGE_TOO_LONG = N_("A message may have {most} characters, and this one has {length}.")
    TOO_MANY_MESSAGES = N_("You have sent {most} messages within a minute. Wait a moment.")
    HOLDER_ONLY = N_("Only the player who sat there can take a seat back from a bot.")
    PLAYERS_ONLY = N_("Only a player at this table can do that.")
    NOT_OVER = N_("A rematch can start when this game is over.")
    RECORD_IS_SECRET = N_("The record shows every hand, so it is given out when the game is over.")
    NO_HINTS = N_("This table was opened without hints.")
    NO_ODDS = N_("This table was opened without battle odds.")
