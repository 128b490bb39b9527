-- A journal as format 3 writes it. Users keep theirs for ever, so never edit this.
PRAGMA application_id = 1296974661;
PRAGMA user_version = 3;
BEGIN TRANSACTION;
CREATE TABLE events (
        id INTEGER PRIMARY KEY,
        started TEXT NOT NULL,
        settings TEXT NOT NULL,
        practice_for INTEGER REFERENCES events
    );
INSERT INTO "events" VALUES(1,'2027-01-02T09:03:29.974560+00:00','{"machine": "hexapawn"}',NULL);
INSERT INTO "events" VALUES(2,'2027-01-02T09:03:30.077835+00:00','{"machine": "hexapawn", "rules": "gardner", "beads": [1], "win": 0, "draw": 0, "loss": 1, "when_empty": "resign", "reach": "last-on-loss", "keep_each_colour": false, "cap": 0, "graded": false}',NULL);
CREATE TABLE steps (
        id INTEGER PRIMARY KEY,
        event INTEGER NOT NULL REFERENCES events,
        time TEXT NOT NULL,
        kind TEXT NOT NULL,
        numbers TEXT NOT NULL,
        games INTEGER NOT NULL
    );
INSERT INTO "steps" VALUES(1,1,'2027-01-02T09:03:29.974787+00:00','reprint','{"machine": "hexapawn"}',0);
INSERT INTO "steps" VALUES(2,1,'2027-01-02T09:03:29.974861+00:00','tag','{"key": "MFGD-GMLN", "name": "", "hidden": false, "boxes": "MFGD-GMLN", "number": 0, "wanted": false}',0);
INSERT INTO "steps" VALUES(3,1,'2027-01-02T09:03:29.974883+00:00','open','',0);
INSERT INTO "steps" VALUES(4,2,'2027-01-02T09:03:30.078016+00:00','reprint','{"machine": "hexapawn", "rules": "gardner", "beads": [1], "win": 0, "draw": 0, "loss": 1, "when_empty": "resign", "reach": "last-on-loss", "keep_each_colour": false, "cap": 0, "graded": false}',0);
INSERT INTO "steps" VALUES(5,2,'2027-01-02T09:03:30.078086+00:00','tag','{"key": "PDNM-TFLD", "name": "Class 5A", "hidden": false, "boxes": "PDNM-TFLD", "number": 0, "wanted": false}',0);
INSERT INTO "steps" VALUES(6,2,'2027-01-02T09:03:30.077157+00:00','history','["game 1: 7-4 2-4 8-5 1-5 9-5 3-6 5-2", "game 2: missing", "game 3: abandoned", "game 4: 8-5 1-4 5-3", "box 2 holds 1 1 2 0"]',2);
INSERT INTO "steps" VALUES(7,2,'2027-01-02T09:03:30.078104+00:00','open','',2);
INSERT INTO "steps" VALUES(8,2,'2027-01-02T09:03:30.142674+00:00','recount','1 2 1 0 0',2);
CREATE INDEX steps_by_event ON steps (event);
COMMIT;
