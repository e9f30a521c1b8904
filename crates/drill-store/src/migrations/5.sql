-- A profile's own hands. Amounts are big blinds.
CREATE TABLE hands (
    id INTEGER PRIMARY KEY AUTOINCREMENT, -- so that a link to a deleted hand never opens another
    profile INTEGER NOT NULL REFERENCES profiles,
    identity TEXT NOT NULL, -- a hash that every copy of the hand shares
    added INTEGER NOT NULL,
    played_at TEXT, -- by the history's own clock
    source TEXT NOT NULL,
    number TEXT NOT NULL,
    position TEXT NOT NULL,
    cards TEXT,
    board TEXT NOT NULL,
    pot_kind TEXT NOT NULL,
    pot REAL NOT NULL,
    net REAL,
    -- These five follow from the review. The last is NULL until then.
    ev_lost REAL NOT NULL DEFAULT 0,
    estimated_loss REAL NOT NULL DEFAULT 0,
    mistakes INTEGER NOT NULL DEFAULT 0,
    estimated_mistakes INTEGER NOT NULL DEFAULT 0,
    marks TEXT, -- JSON, with an item for each graded decision
    phh TEXT NOT NULL,
    UNIQUE (profile, identity)
);
CREATE INDEX hands_to_review ON hands (profile, pot) WHERE marks IS NULL;

-- The decisions that come back as drills.
CREATE TABLE mistakes (
    hand INTEGER NOT NULL REFERENCES hands,
    key TEXT NOT NULL,
    profile INTEGER NOT NULL REFERENCES profiles,
    street TEXT NOT NULL,
    cost REAL NOT NULL,
    PRIMARY KEY (hand, key)
) WITHOUT ROWID;
CREATE INDEX mistakes_by_key ON mistakes (profile, key, street, cost);
