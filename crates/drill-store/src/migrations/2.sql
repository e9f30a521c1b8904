-- Skills gain what tells a fresh right answer from a repeat, and recent answers from old ones.
-- They are worked out again from the answers once this has run.
DROP TABLE skills;
CREATE TABLE skills (
    profile INTEGER NOT NULL REFERENCES profiles,
    subject TEXT NOT NULL,
    key TEXT NOT NULL,
    answers INTEGER NOT NULL,
    mistakes INTEGER NOT NULL,
    ev_lost REAL NOT NULL,
    stability REAL NOT NULL,
    difficulty REAL NOT NULL,
    last_time INTEGER NOT NULL,
    sitting_time INTEGER NOT NULL,
    due INTEGER NOT NULL,
    counted INTEGER NOT NULL,
    recent_mistakes INTEGER NOT NULL, -- a bit for each counted answer, the latest lowest
    PRIMARY KEY (profile, subject, key)
) WITHOUT ROWID;

CREATE INDEX answers_by_seed ON answers (profile, question ->> '$.seed', time);
CREATE INDEX answers_by_time ON answers (profile, time, grade);
