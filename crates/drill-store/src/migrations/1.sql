CREATE TABLE profiles (
    id INTEGER PRIMARY KEY,
    key TEXT NOT NULL UNIQUE, -- the name in lower case
    name TEXT NOT NULL
);

CREATE TABLE answers (
    id INTEGER PRIMARY KEY,
    profile INTEGER NOT NULL REFERENCES profiles,
    prompt TEXT NOT NULL UNIQUE, -- so that answering twice counts once
    time INTEGER NOT NULL,
    choice INTEGER NOT NULL,
    grade TEXT NOT NULL,
    question TEXT NOT NULL, -- JSON, as it was shown
    solution TEXT NOT NULL
);
CREATE INDEX answers_by_profile ON answers (profile, id);
CREATE INDEX mistakes_by_profile ON answers (profile, id) WHERE grade = 'mistake';

-- The rest are running totals, so that no page needs to read every answer.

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
    last_was_right INTEGER NOT NULL,
    due INTEGER NOT NULL,
    PRIMARY KEY (profile, subject, key)
) WITHOUT ROWID;

CREATE TABLE levels (
    profile INTEGER NOT NULL REFERENCES profiles,
    subject TEXT NOT NULL,
    step INTEGER NOT NULL,
    run INTEGER NOT NULL,
    PRIMARY KEY (profile, subject)
) WITHOUT ROWID;

CREATE TABLE days (
    profile INTEGER NOT NULL REFERENCES profiles,
    time INTEGER NOT NULL,
    answers INTEGER NOT NULL,
    mistakes INTEGER NOT NULL,
    ev_lost REAL NOT NULL,
    PRIMARY KEY (profile, time)
) WITHOUT ROWID;
