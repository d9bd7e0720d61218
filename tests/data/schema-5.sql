PRAGMA application_id = 1414220367;
PRAGMA user_version = 5;
BEGIN TRANSACTION;
CREATE TABLE announced_endings (
        table_id TEXT PRIMARY KEY REFERENCES tables ON DELETE CASCADE
    );
CREATE TABLE days_begun (
        owner TEXT NOT NULL,
        day TEXT NOT NULL,
        PRIMARY KEY (owner, day)
    );
INSERT INTO "days_begun" VALUES('5b553a4df3a23420a5a29b886f021537d66dcfb1c52740b9a21cd8be2c6538d5','2026-12-31');
CREATE TABLE deck_drafts (
        owner TEXT NOT NULL,
        name TEXT NOT NULL,
        draft TEXT NOT NULL,
        PRIMARY KEY (owner, name)
    );
CREATE TABLE decks (
        owner TEXT NOT NULL,
        name TEXT NOT NULL,
        deck TEXT NOT NULL, is_usual INTEGER NOT NULL DEFAULT 0,
        PRIMARY KEY (owner, name)
    );
CREATE TABLE deliveries (
        id INTEGER PRIMARY KEY AUTOINCREMENT,
        notice INTEGER NOT NULL REFERENCES notices ON DELETE CASCADE,
        kind TEXT NOT NULL,
        device TEXT REFERENCES subscriptions ON DELETE CASCADE,
        webhook TEXT REFERENCES webhooks ON DELETE CASCADE,
        made REAL NOT NULL,
        due REAL NOT NULL,
        tries INTEGER NOT NULL DEFAULT 0
    );
CREATE TABLE device_links (
        owner TEXT PRIMARY KEY,
        token TEXT NOT NULL UNIQUE,
        made REAL NOT NULL
    );
CREATE TABLE devices (
        id TEXT PRIMARY KEY,
        owner TEXT NOT NULL,
        name TEXT NOT NULL,
        joined REAL NOT NULL
    );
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
INSERT INTO "drills" VALUES('5b553a4df3a23420a5a29b886f021537d66dcfb1c52740b9a21cd8be2c6538d5','505f0e26bc1cee56','second-card','{"position":{"w1":["rH2A2","bB2T2"],"w2":["yH2B2T1"],"s1":["bH1T3","rH3"],"s2":["bB3A2"],"hand":["rT5"],"display":["rW","gW","rA5"],"gone":["rB2A1T1","rE","bH5","rH1B2A2","gH1B1T2","yH4","yH2A2","rB2A3"]},"played":["draw"]}','312acd741a26979a1d6c82e3',0.0,0,1,0,'',0.0);
INSERT INTO "drills" VALUES('5b553a4df3a23420a5a29b886f021537d66dcfb1c52740b9a21cd8be2c6538d5','b907857752fedecf','planning','{"position":{"s1":["bH1B2T1","gA3T2"],"s2":["gA3","yH2A2"],"hand":["yH2T3","bB3"],"display":["rW","bH1T3","rE"],"gone":["gH3B1","rT5","yH4","yE","yB3A1","bT5","bA2T3","bH2A2","yH2B1A1","yW","bB2T2","rH3","yB1A1T2","bA4","bB1A2T2","gT4","yA1T3","bH1B3","bE","yH2B2T1","gB2T2","rB2A1T1","yH2B3","rH2A1T1"]}}',NULL,1.79872093068954706186e+09,1,1,0,'place bB3 w2;place yH2T3 w2',1.79872033068954706187e+09);
CREATE TABLE holders (
        table_id TEXT NOT NULL REFERENCES tables ON DELETE CASCADE,
        seat INTEGER NOT NULL,
        token TEXT NOT NULL,
        owner TEXT NOT NULL, seen REAL NOT NULL DEFAULT 0, remarks_read INTEGER NOT NULL DEFAULT 0, waiting_since REAL,
        PRIMARY KEY (table_id, seat)
    );
CREATE TABLE mentions (
        table_id TEXT NOT NULL REFERENCES tables ON DELETE CASCADE,
        seat INTEGER NOT NULL,
        user_id TEXT NOT NULL,
        PRIMARY KEY (table_id, seat)
    );
CREATE TABLE notices (
        id INTEGER PRIMARY KEY AUTOINCREMENT,
        table_id TEXT REFERENCES tables ON DELETE CASCADE,
        kind TEXT NOT NULL,
        due REAL,
        seat INTEGER,
        moves INTEGER,
        owner TEXT,
        message TEXT
    );
CREATE TABLE push_key (secret BLOB NOT NULL);
INSERT INTO "push_key" VALUES(X'6F1A33E83D08D5A7C478368F7F8B5C8A8A1C90BF947D6F4A3251D9F7EE9D57A8');
CREATE TABLE remarks (
        table_id TEXT NOT NULL REFERENCES tables ON DELETE CASCADE,
        is_message INTEGER NOT NULL,
        remark TEXT NOT NULL
    );
CREATE TABLE reviews (
        table_id TEXT PRIMARY KEY REFERENCES tables ON DELETE CASCADE,
        review TEXT NOT NULL
    );
INSERT INTO "reviews" VALUES('312acd741a26979a1d6c82e3','{"costs":[7.626648310287344,10.233793738805527,7.6661961619410235,5.258938172043006,4.746058825255091,5.690231018211378],"is_done":true}');
CREATE TABLE seat_wishes (
        table_id TEXT NOT NULL REFERENCES tables ON DELETE CASCADE,
        owner TEXT NOT NULL,
        PRIMARY KEY (table_id, owner)
    );
CREATE TABLE server (secret TEXT NOT NULL);
INSERT INTO "server" VALUES('1f6311049933aac692551227484d9c9746464be8555b6328a41dc895aa84628d');
CREATE TABLE subscriptions (
        device TEXT PRIMARY KEY,
        endpoint TEXT NOT NULL UNIQUE,
        p256dh TEXT NOT NULL,
        auth TEXT NOT NULL,
        language TEXT NOT NULL,
        site TEXT NOT NULL
    );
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
    , summary TEXT, bot_is_due INTEGER NOT NULL DEFAULT 0, warned REAL NOT NULL DEFAULT 0);
INSERT INTO "tables" VALUES('312acd741a26979a1d6c82e3','5b553a4df3a23420a5a29b886f021537d66dcfb1c52740b9a21cd8be2c6538d5','robo','{"odds":true,"origin":"54bae18cf391cef7"}',60,1700000000.0,1,124,'takujo record 1
game: "robo"
players: [{}]
options: {}
seed: 2

1 chance: rW
1 chance: gW
1 chance: rA5
1 chance: rB2A1T1
1 chance: rE
1: place rB2A1T1 w1
1: place rE w1
1 chance: rH1B2A2
1 chance: bH5
1: place rH1B2A2 w2
1: place bH5 w1
1 chance: gH1B1T2
1: draw
1 chance: yH4
1: place gH1B1T2 s1
1: place yH4 s1
1 chance: yH2A2
1: draw
1 chance: rB2A3
1: place yH2A2 s2
1: place rB2A3 s2
1 chance: rH2A2
1 chance: yH2B2T1
1: place rH2A2 w1
1: place yH2B2T1 w2
1 chance: bB2T2
1 chance: bH1T3
1: place bB2T2 w1
1: place bH1T3 s1
1 chance: rH3
1: draw
1 chance: bB3A2
1: place rH3 s1
1: place bB3A2 s2
1 chance: rT5
1: draw
1 chance: rH2A1T1
1: scrap rT5 w1
1: place rH2A1T1 s2
1 chance: yH2B1A1
1 chance: gB1A3
1: place yH2B1A1 w1
1: place gB1A3 w2
1 chance: gE
1 chance: bB1A2T2
1: place gE w1
1: place bB1A2T2 s1
1 chance: rA3T1
1: draw
1 chance: gH3B1
1: place rA3T1 s1
1: place gH3B1 s2
1 chance: gH3T2
1: draw
1 chance: bH1B3
1: place gH3T2 w2
1: place bH1B3 s2
1 chance: bB3
1 chance: yE
1: place bB3 w1
1: place yE w1
1 chance: yB5
1 chance: bT5
1: place yB5 w2
1: place bT5 w1
1 chance: yB1A1T2
1: draw
1 chance: rB4
1: place yB1A1T2 s1
1: place rB4 s1
1 chance: gA3T2
1: draw
1 chance: gB2T2
1: place gA3T2 w2
1: place gB2T2 s1
1 chance: gH2A1T2
1 chance: yH2T3
1: place gH2A1T2 w1
1: place yH2T3 w2
1 chance: gT4
1 chance: bA4
1: place gT4 s1
1: place bA4 w2
1 chance: yT3
1: draw
1 chance: rB2T2
1: place yT3 s1
1: place rB2T2 s1
1 chance: yA5
1: draw
1 chance: rH3B2
1: place yA5 s2
1: scrap rH3B2 w1
1 chance: gH5
1 chance: bE
1: place gH5 w1
1: place bE w1
1 chance: gH2A2
1 chance: yW
1: place gH2A2 w2
1: place yW w1
1 chance: bH2A2
1: draw
1 chance: gB5
1: place bH2A2 s1
1: place gB5 w1
1 chance: bA2T3
1: draw
1 chance: bH1A2T1
1: place bA2T3 w1
1: place bH1A2T1 s2
end
','{"checksum":1550898198,"game":"robo","captions":{"en":["Solo","124 points · Pretty good"],"ja":["ソロ","124点 · なかなか良い"]},"has_result":true,"has_free_seat":true}',0,0.0);
INSERT INTO "tables" VALUES('7708da4efb33818eb477651e','5b553a4df3a23420a5a29b886f021537d66dcfb1c52740b9a21cd8be2c6538d5','robo','{"odds":true}',0,1798720330.71447,0,NULL,'takujo record 1
game: "robo"
players: [{}]
options: {}
seed: 20261231

1 chance: bH1T3
1 chance: gT4
1 chance: rB2A1T1
1 chance: bA4
1 chance: bH2A2
end
','{"checksum":413506663,"game":"robo","captions":{"en":["Solo","Round 1"],"ja":["ソロ","ラウンド1"]},"has_result":false,"has_free_seat":true}',0,0.0);
CREATE TABLE unchecked_tables (
        table_id TEXT PRIMARY KEY REFERENCES tables ON DELETE CASCADE
    );
CREATE TABLE webhooks (
        table_id TEXT PRIMARY KEY REFERENCES tables ON DELETE CASCADE,
        address TEXT NOT NULL,
        language TEXT NOT NULL,
        site TEXT NOT NULL,
        health TEXT NOT NULL
    );
CREATE INDEX tables_by_owner ON tables (owner);
CREATE INDEX holders_by_owner ON holders (owner);
CREATE INDEX tables_with_a_bot_due ON tables (updated) WHERE bot_is_due;
CREATE INDEX remarks_by_table ON remarks (table_id);
CREATE INDEX seat_wishes_by_owner ON seat_wishes (owner);
CREATE INDEX notices_by_table ON notices (table_id);
CREATE INDEX notices_by_due ON notices (due);
CREATE INDEX deliveries_by_notice ON deliveries (notice);
CREATE TRIGGER check_new_table AFTER INSERT ON tables WHEN NEW.owner = '' BEGIN
        INSERT OR IGNORE INTO unchecked_tables VALUES (NEW.id);
    END;
CREATE INDEX drills_by_table ON drills (table_id);
DELETE FROM "sqlite_sequence";
COMMIT;
