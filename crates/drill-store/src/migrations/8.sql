-- These follow from a hand's PHH, and are filled in once this has run.
ALTER TABLE hands ADD format TEXT; -- NULL until then
ALTER TABLE hands ADD currency TEXT; -- the sign of a cash game's money
ALTER TABLE hands ADD big_blind REAL NOT NULL DEFAULT 0; -- in the history's own unit
ALTER TABLE hands ADD depth REAL NOT NULL DEFAULT 0;
ALTER TABLE hands ADD all_in_net REAL; -- NULL where hero was in no all-in with cards to come
ALTER TABLE hands ADD chances INTEGER NOT NULL DEFAULT 0; -- a bit for each statistic
ALTER TABLE hands ADD taken INTEGER NOT NULL DEFAULT 0;
ALTER TABLE hands ADD moment INTEGER NOT NULL DEFAULT 0; -- when it was played, or else added, in seconds; 0 for a site's hand with no date

DROP INDEX hands_to_review;
CREATE INDEX hands_to_review ON hands (profile, reviewed_on, moment / 86400, pot);

-- A review's graded decisions.
CREATE TABLE marks (
    hand INTEGER NOT NULL,
    turn INTEGER NOT NULL,
    street TEXT NOT NULL,
    position TEXT NOT NULL,
    pot_kind TEXT NOT NULL,
    played TEXT NOT NULL,
    best TEXT NOT NULL,
    grade TEXT NOT NULL,
    basis TEXT NOT NULL,
    ev_lost REAL,
    PRIMARY KEY (hand, turn)
) WITHOUT ROWID;
INSERT OR IGNORE INTO marks
SELECT hands.id, value ->> 'turn', value ->> 'street', value ->> 'position', value ->> 'pot_kind', value ->> 'played',
    value ->> 'best', value ->> 'grade', value ->> 'basis', value ->> 'ev_lost'
FROM hands, json_each(hands.marks) WHERE reviewed_on IS NOT NULL;
ALTER TABLE hands DROP marks;

-- Hero's chances for each statistic, beside how often the solver takes them.
CREATE TABLE comparisons (
    hand INTEGER NOT NULL,
    statistic TEXT NOT NULL,
    turn INTEGER NOT NULL,
    is_taken INTEGER NOT NULL,
    solver REAL NOT NULL,
    cost REAL NOT NULL,
    PRIMARY KEY (hand, statistic)
) WITHOUT ROWID;
CREATE INDEX answers_to_own_mistakes ON answers (profile, solution ->> '$.key', time)
WHERE question ->> '$.subject' GLOB 'my-*';

-- Each hand's latest change, so that a reader who holds the hands' figures needs only what is new.
CREATE TABLE hand_changes (
    serial INTEGER PRIMARY KEY AUTOINCREMENT,
    hand INTEGER NOT NULL UNIQUE
);
CREATE TRIGGER hand_added AFTER INSERT ON hands BEGIN
    INSERT INTO hand_changes (hand) VALUES (new.id);
END;
CREATE TRIGGER hand_changed AFTER UPDATE ON hands BEGIN
    DELETE FROM hand_changes WHERE hand = new.id;
    INSERT INTO hand_changes (hand) VALUES (new.id);
END;
CREATE TRIGGER hand_deleted AFTER DELETE ON hands BEGIN
    DELETE FROM marks WHERE hand = old.id;
    DELETE FROM comparisons WHERE hand = old.id;
    DELETE FROM hand_changes WHERE hand = old.id;
    INSERT INTO hand_changes (hand) VALUES (old.id);
END;
UPDATE hands SET moment = coalesce(unixepoch(played_at), added);

-- Running totals of the others in a profile's hands. The name of a pool is empty.
CREATE TABLE opponents (
    profile INTEGER NOT NULL REFERENCES profiles,
    name TEXT NOT NULL,
    source TEXT NOT NULL,
    format TEXT NOT NULL,
    hands INTEGER NOT NULL,
    counts TEXT NOT NULL, -- a list of whole numbers
    PRIMARY KEY (profile, name, source, format)
) WITHOUT ROWID;
CREATE INDEX opponents_by_hands ON opponents (profile, hands);

CREATE TABLE tournaments (
    profile INTEGER NOT NULL REFERENCES profiles,
    site TEXT NOT NULL,
    number TEXT NOT NULL,
    place INTEGER NOT NULL, -- 0 where it is unknown; a re-entry has a row of its own
    added INTEGER NOT NULL,
    currency TEXT,
    cost REAL NOT NULL,
    won REAL,
    moment INTEGER NOT NULL,
    has_unused_prizes INTEGER NOT NULL, -- until its hands have been given them
    summary TEXT NOT NULL, -- JSON
    UNIQUE (profile, site, number, place)
);
CREATE INDEX tournaments_by_moment ON tournaments (profile, moment, site, currency, cost, won);

-- The files of watched folders, as they were when they were last read.
CREATE TABLE watched_files (
    profile INTEGER NOT NULL REFERENCES profiles,
    path TEXT NOT NULL,
    stamp TEXT NOT NULL,
    PRIMARY KEY (profile, path)
) WITHOUT ROWID;
