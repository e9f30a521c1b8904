-- A review counts only while it rests on the charts in use and on this release's rules.
ALTER TABLE hands ADD reviewed_on INTEGER; -- a hash of those; NULL until the hand is reviewed
ALTER TABLE hands ADD not_counted INTEGER NOT NULL DEFAULT 0; -- decisions with no grade or only an estimate
ALTER TABLE hands DROP estimated_loss;
ALTER TABLE hands DROP estimated_mistakes;
DROP INDEX hands_to_review;
CREATE INDEX hands_to_review ON hands (profile, pot, reviewed_on);

-- Hands of one tournament whose tables hold the same chips are of one last table, and share their prizes.
ALTER TABLE hands ADD last_table TEXT;
ALTER TABLE hands ADD prizes TEXT; -- as the player typed them
CREATE INDEX hands_by_last_table ON hands (profile, last_table, prizes) WHERE last_table IS NOT NULL;

-- Charts that were saved and then replaced or removed.
CREATE TABLE earlier_charts (
    id INTEGER PRIMARY KEY,
    time INTEGER NOT NULL,
    text TEXT NOT NULL UNIQUE
);

CREATE TABLE paintings (
    id INTEGER PRIMARY KEY,
    profile INTEGER NOT NULL REFERENCES profiles,
    time INTEGER NOT NULL,
    painting TEXT NOT NULL -- JSON
);
CREATE INDEX paintings_by_time ON paintings (profile, time);

-- What is saved under a name that has been renamed or merged away goes to that profile, until the name is taken again.
CREATE TABLE former_names (
    key TEXT PRIMARY KEY,
    profile INTEGER NOT NULL REFERENCES profiles
) WITHOUT ROWID;
