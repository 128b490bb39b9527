-- A journal as format 2 writes it. Users keep theirs for ever, so never edit this.
PRAGMA application_id = 1296974661;
PRAGMA user_version = 2;
BEGIN TRANSACTION;
CREATE TABLE events (
        id INTEGER PRIMARY KEY,
        started TEXT NOT NULL,
        settings TEXT NOT NULL,
        practice_for INTEGER REFERENCES events
    );
INSERT INTO "events" VALUES(1,'2027-01-02T07:33:40+00:00','{"machine": "menace"}',NULL);
INSERT INTO "events" VALUES(2,'2027-01-02T07:33:40+00:00','{"machine": "hexapawn", "title": "Class 5A", "colours": [{"name": "\u00c9cru", "rgb": "#EEEECC"}, {"name": "Ebony", "rgb": "#111111"}, {"name": "red", "rgb": "#D01C1F"}, {"name": "blue", "rgb": "#025BC3"}]}',NULL);
INSERT INTO "events" VALUES(3,'2027-01-02T07:33:41+00:00','{"machine": "hexapawn", "title": "Class 5A", "colours": [{"name": "\u00c9cru", "rgb": "#EEEECC"}, {"name": "Ebony", "rgb": "#111111"}, {"name": "red", "rgb": "#D01C1F"}, {"name": "blue", "rgb": "#025BC3"}]}',2);
INSERT INTO "events" VALUES(4,'2027-01-02T07:33:41+00:00','{"machine": "hexapawn", "title": "Class 5A", "colours": [{"name": "\u00c9cru", "rgb": "#EEEECC"}, {"name": "Ebony", "rgb": "#111111"}, {"name": "red", "rgb": "#D01C1F"}, {"name": "blue", "rgb": "#025BC3"}]}',NULL);
CREATE TABLE steps (
        id INTEGER PRIMARY KEY,
        event INTEGER NOT NULL REFERENCES events,
        time TEXT NOT NULL,
        kind TEXT NOT NULL,
        numbers TEXT NOT NULL,
        games INTEGER NOT NULL
    );
INSERT INTO "steps" VALUES(1,1,'2027-01-02T07:33:40+00:00','open','',0);
INSERT INTO "steps" VALUES(2,2,'2027-01-02T07:33:40+00:00','open','',0);
INSERT INTO "steps" VALUES(3,2,'2027-01-02T07:33:40+00:00','move','7 4',0);
INSERT INTO "steps" VALUES(4,2,'2027-01-02T07:33:41+00:00','draw','2',0);
INSERT INTO "steps" VALUES(5,2,'2027-01-02T07:33:41+00:00','move','4 2',1);
INSERT INTO "steps" VALUES(6,2,'2027-01-02T07:33:41+00:00','next','',1);
INSERT INTO "steps" VALUES(7,2,'2027-01-02T07:33:41+00:00','recount','2 2 1 1 0',1);
INSERT INTO "steps" VALUES(8,2,'2027-01-02T07:33:41+00:00','undo-game','',0);
INSERT INTO "steps" VALUES(9,2,'2027-01-02T07:33:41+00:00','checked','',0);
INSERT INTO "steps" VALUES(10,2,'2027-01-02T07:33:41+00:00','move','7 4',0);
INSERT INTO "steps" VALUES(11,2,'2027-01-02T07:33:41+00:00','stray','3',0);
INSERT INTO "steps" VALUES(12,2,'2027-01-02T07:33:41+00:00','draw','2',0);
INSERT INTO "steps" VALUES(13,2,'2027-01-02T07:33:41+00:00','move','4 2',1);
INSERT INTO "steps" VALUES(14,2,'2027-01-02T07:33:41+00:00','next','',1);
INSERT INTO "steps" VALUES(15,3,'2027-01-02T07:33:41+00:00','open','',0);
INSERT INTO "steps" VALUES(16,3,'2027-01-02T07:33:41+00:00','move','8 5',0);
INSERT INTO "steps" VALUES(17,2,'2027-01-02T07:33:41+00:00','open','',1);
INSERT INTO "steps" VALUES(18,4,'2027-01-02T07:33:41+00:00','open','',0);
INSERT INTO "steps" VALUES(19,4,'2027-01-02T07:33:41+00:00','recount','2 2 1 2 0',0);
INSERT INTO "steps" VALUES(20,4,'2027-01-02T07:33:41+00:00','logged-stray','2 3',0);
INSERT INTO "steps" VALUES(21,4,'2027-01-02T07:33:41+00:00','logged-game','1 0 0 7 4 3 6 4 2',1);
INSERT INTO "steps" VALUES(22,4,'2027-01-02T07:33:41+00:00','logged-game','2 0 3 9 6 1 4 6 2',2);
INSERT INTO "steps" VALUES(23,4,'2027-01-02T07:33:41+00:00','logged-game','4 0 1 7 4 2 4 9 6 4 7',3);
INSERT INTO "steps" VALUES(24,4,'2027-01-02T07:33:41+00:00','reprint','{"machine": "hexapawn", "title": "Class 5B", "colours": [{"name": "\u00c9cru", "rgb": "#EEEECC"}, {"name": "Ebony", "rgb": "#111111"}, {"name": "red", "rgb": "#D01C1F"}, {"name": "blue", "rgb": "#025BC3"}]}',3);
INSERT INTO "steps" VALUES(25,4,'2027-01-02T07:33:41+00:00','open','',3);
INSERT INTO "steps" VALUES(26,4,'2027-01-02T07:33:41+00:00','move','8 5',3);
CREATE INDEX steps_by_event ON steps (event);
COMMIT;
