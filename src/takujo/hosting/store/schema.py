"""The tables of the database, as the scripts that make them."""

from takujo.hosting.store.notice_schema import NOTICES

MIGRATIONS = (
    """
    CREATE TABLE tables (
        id TEXT PRIMARY KEY,
        owner TEXT NOT NULL,
        game TEXT NOT NULL,
        settings TEXT NOT NULL,
        revision INTEGER NOT NULL,
        updated REAL NOT NULL,
        is_over INTEGER NOT NULL,
        solo_score INTEGER,
        record TEXT NOT NULL
    );
    CREATE INDEX tables_by_owner ON tables (owner);
    CREATE TABLE holders (
        table_id TEXT NOT NULL REFERENCES tables ON DELETE CASCADE,
        seat INTEGER NOT NULL,
        token TEXT NOT NULL,
        owner TEXT NOT NULL,
        PRIMARY KEY (table_id, seat)
    );
    CREATE INDEX holders_by_owner ON holders (owner);
    CREATE TABLE decks (
        owner TEXT NOT NULL,
        name TEXT NOT NULL,
        deck TEXT NOT NULL,
        PRIMARY KEY (owner, name)
    );
    CREATE TABLE server (secret TEXT NOT NULL);
    INSERT INTO server VALUES (lower(hex(randomblob(32))));
    """,
    """
    ALTER TABLE decks ADD COLUMN is_usual INTEGER NOT NULL DEFAULT 0;
    UPDATE decks SET is_usual = 1 WHERE rowid IN (SELECT max(rowid) FROM decks GROUP BY owner);
    """,
    """
    ALTER TABLE holders ADD COLUMN seen REAL NOT NULL DEFAULT 0;
    ALTER TABLE holders ADD COLUMN remarks_read INTEGER NOT NULL DEFAULT 0;
    ALTER TABLE holders ADD COLUMN waiting_since REAL;
    UPDATE holders SET seen = CAST(strftime('%s', 'now') AS REAL);
    ALTER TABLE tables ADD COLUMN summary TEXT;
    ALTER TABLE tables ADD COLUMN bot_is_due INTEGER NOT NULL DEFAULT 0;
    ALTER TABLE tables ADD COLUMN warned REAL NOT NULL DEFAULT 0;
    UPDATE tables SET bot_is_due = 1 WHERE is_over IS NOT 1;
    CREATE INDEX tables_with_a_bot_due ON tables (updated) WHERE bot_is_due;
    CREATE TABLE remarks (
        table_id TEXT NOT NULL REFERENCES tables ON DELETE CASCADE,
        is_message INTEGER NOT NULL,
        remark TEXT NOT NULL
    );
    CREATE INDEX remarks_by_table ON remarks (table_id);
    CREATE TABLE seat_wishes (
        table_id TEXT NOT NULL REFERENCES tables ON DELETE CASCADE,
        owner TEXT NOT NULL,
        PRIMARY KEY (table_id, owner)
    );
    CREATE INDEX seat_wishes_by_owner ON seat_wishes (owner);
    CREATE TABLE devices (
        id TEXT PRIMARY KEY,
        owner TEXT NOT NULL,
        name TEXT NOT NULL,
        joined REAL NOT NULL
    );
    CREATE TABLE device_links (
        owner TEXT PRIMARY KEY,
        token TEXT NOT NULL UNIQUE,
        made REAL NOT NULL
    );
    """
    + NOTICES,
    """
    CREATE TABLE reviews (
        table_id TEXT PRIMARY KEY REFERENCES tables ON DELETE CASCADE,
        review TEXT NOT NULL
    );
    """,
    """
    CREATE TABLE drills (
        owner TEXT NOT NULL,
        id TEXT NOT NULL,
        theme TEXT NOT NULL,
        puzzle TEXT NOT NULL,
        table_id TEXT REFERENCES tables ON DELETE CASCADE,
        due REAL,
        tries INTEGER NOT NULL,
        misses INTEGER NOT NULL,
        run INTEGER NOT NULL,
        answer TEXT NOT NULL,
        answered REAL NOT NULL,
        PRIMARY KEY (owner, id)
    );
    CREATE INDEX drills_by_table ON drills (table_id);
    CREATE TABLE days_begun (
        owner TEXT NOT NULL,
        day TEXT NOT NULL,
        PRIMARY KEY (owner, day)
    );
    CREATE TABLE deck_drafts (
        owner TEXT NOT NULL,
        name TEXT NOT NULL,
        draft TEXT NOT NULL,
        PRIMARY KEY (owner, name)
    );
    """,
)
"""Script N takes the schema from version N to N + 1. A released script never changes.

A `summary` holds words. After rewording a game's caption, add a script that sets them all to NULL.
"""
