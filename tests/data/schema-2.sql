PRAGMA application_id = 1414220367;
PRAGMA user_version = 2;
BEGIN TRANSACTION;
CREATE TABLE decks (
        owner TEXT NOT NULL,
        name TEXT NOT NULL,
        deck TEXT NOT NULL, is_usual INTEGER NOT NULL DEFAULT 0,
        PRIMARY KEY (owner, name)
    );
INSERT INTO "decks" VALUES('owner','mine.csv','{"cards": ["rH3", "rH3", "rH3", "rH3", "rH3", "rH3", "rH3", "rH3", "rH3", "rH3", "rH3", "rH3", "rH3", "rH3", "rH3", "rH3", "rH3", "rH3", "rH3", "rH3", "rH3", "rH3", "rH3", "rH3", "rH3", "rH3", "rH3", "rH3", "rH3", "rH3", "bH4", "bH4", "bH4", "bH4", "bH4", "bH4", "bH4", "bH4", "bH4", "bH4", "bH4", "bH4", "bH4", "bH4", "bH4", "bH4", "bH4", "bH4", "bH4", "bH4", "bH4", "bH4", "bH4", "bH4", "bH4", "bH4", "bH4", "bH4", "bH4", "bH4"], "color_names": [{"letter": "r", "name": "\u7d2b"}]}',1);
INSERT INTO "decks" VALUES('owner','later.csv','{"cards": ["rH3", "rH3", "rH3", "rH3", "rH3", "rH3", "rH3", "rH3", "rH3", "rH3", "rH3", "rH3", "rH3", "rH3", "rH3", "rH3", "rH3", "rH3", "rH3", "rH3", "rH3", "rH3", "rH3", "rH3", "rH3", "rH3", "rH3", "rH3", "rH3", "rH3", "bH4", "bH4", "bH4", "bH4", "bH4", "bH4", "bH4", "bH4", "bH4", "bH4", "bH4", "bH4", "bH4", "bH4", "bH4", "bH4", "bH4", "bH4", "bH4", "bH4", "bH4", "bH4", "bH4", "bH4", "bH4", "bH4", "bH4", "bH4", "bH4", "bH4"], "color_names": [{"letter": "r", "name": "\u7d2b"}]}',0);
CREATE TABLE holders (
        table_id TEXT NOT NULL REFERENCES tables ON DELETE CASCADE,
        seat INTEGER NOT NULL,
        token TEXT NOT NULL,
        owner TEXT NOT NULL,
        PRIMARY KEY (table_id, seat)
    );
INSERT INTO "holders" VALUES('shared',0,'sample-token','friend');
CREATE TABLE server (secret TEXT NOT NULL);
INSERT INTO "server" VALUES('sample');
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
INSERT INTO "tables" VALUES('solo','owner','robo','{"odds":true,"was_uploaded":true}',0,1.79820226251500439639e+09,1,124,'takujo record 1
game: "robo"
players: [{}]
options: {}
seed: 1

1 chance: yH2B2T1
1 chance: gH1B1T2
1 chance: gH3T2
1 chance: gH5
1 chance: rA5
1: place gH5 w1
1: place rA5 w1
1 chance: bE
1 chance: gB2T2
1: place bE w1
1: place gB2T2 w1
1 chance: rB2A3
1: draw
1 chance: gH2A1T2
1: place rB2A3 w2
1: place gH2A1T2 s1
1 chance: bH2A2
1: draw
1 chance: yA5
1: place bH2A2 s1
1: place yA5 s1
1 chance: yB5
1 chance: gT4
1: place yB5 w1
1: place gT4 w1
1 chance: rB2T2
1 chance: yT3
1: place rB2T2 w2
1: place yT3 s1
1 chance: rW
1: draw
1 chance: bA2T3
1: place rW w1
1: place bA2T3 s1
1 chance: yW
1: draw
1 chance: gE
1: place yW w2
1: place gE w1
1 chance: rA3T1
1 chance: bB3A2
1: place rA3T1 w1
1: place bB3A2 w2
1 chance: gB1A3
1 chance: rE
1: place gB1A3 s1
1: place rE w1
1 chance: bB3
1: draw
1 chance: gA3T2
1: place bB3 w1
1: place gA3T2 s2
1 chance: gH3B1
1: draw
1 chance: bH1T3
1: scrap gH3B1 w1
1: place bH1T3 w2
1 chance: bH1B3
1 chance: bB1A2T2
1: place bH1B3 w1
1: place bB1A2T2 w2
1 chance: rH3B2
1 chance: rE
1: place rH3B2 s1
1: place rE w1
1 chance: yE
1: draw
1 chance: yH2B1A1
1: place yE w2
1: place yH2B1A1 s1
1 chance: yB2T2
1: draw
1 chance: bH1A2T1
1: place yB2T2 s2
1: place bH1A2T1 s1
1 chance: gH2A2
1 chance: yH2B3
1: place gH2A2 w1
1: place yH2B3 w2
1 chance: bW
1 chance: bA4
1: place bW w1
1: place bA4 w2
1 chance: bH5
1: draw
1 chance: gE
1: place bH5 s1
1: place gE w1
1 chance: yH4
1: draw
1 chance: bH1B2T1
1: place yH4 s1
1: place bH1B2T1 s2
1 chance: rT5
1 chance: rB2A1T1
1: place rT5 w1
1: place rB2A1T1 w2
1 chance: gW
1 chance: gB5
1: place gW w1
1: place gB5 w1
1 chance: rH2A2
1: draw
1 chance: gH1B1A2
1: place rH2A2 w1
1: place gH1B1A2 s1
1 chance: yH2T3
1: draw
1 chance: gA3
1: place yH2T3 s1
1: place gA3 s2
end
');
INSERT INTO "tables" VALUES('battle','owner','arcs-battle','{"objective":"control=1"}',0,1.79820226252348089215e+09,0,NULL,'takujo record 1
game: "arcs-battle"
players: [{}, {}]
options: {"attacker": {"ships": {"fresh": 3}}, "defender": {"ships": {"fresh": 1}}}
auto_deal: false

end
');
INSERT INTO "tables" VALUES('shared','','robo','{"is_shared":true,"hints":false,"odds":true}',0,1.79820226253124737739e+09,0,NULL,'takujo record 1
game: "robo"
players: [{"name": "Aki"}, {}]
options: {"players": 2}

1 chance: gH3B1
1 chance: bE
1 chance: yB1A1T2
1 chance: rB4
1 chance: yE
2 chance: bE
2 chance: gB1A3
2 chance: yH2B1A1
2 chance: rW
2 chance: gB5
end
');
CREATE INDEX tables_by_owner ON tables (owner);
CREATE INDEX holders_by_owner ON holders (owner);
COMMIT;
