-- The player's own preflop charts, as text. There is one row or none.
CREATE TABLE charts (
    id INTEGER PRIMARY KEY CHECK (id = 1),
    text TEXT NOT NULL
);
