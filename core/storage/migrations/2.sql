-- Ratings, the puzzles made of the player's mistakes, and the games that were searched for those.

CREATE TABLE IF NOT EXISTS ratings (
    game TEXT NOT NULL,
    track TEXT NOT NULL,
    time REAL NOT NULL,
    subject TEXT NOT NULL,
    opponent TEXT NOT NULL,
    score REAL NOT NULL,
    rating REAL NOT NULL,
    deviation REAL NOT NULL
);

CREATE TABLE IF NOT EXISTS mistakes (
    game TEXT NOT NULL,
    position TEXT NOT NULL,
    plies INTEGER NOT NULL,
    theme TEXT NOT NULL,
    played TEXT NOT NULL,
    source TEXT NOT NULL,
    due TEXT NOT NULL,
    streak INTEGER NOT NULL,
    UNIQUE (game, position)
);

CREATE TABLE IF NOT EXISTS studied (
    game TEXT NOT NULL,
    key TEXT NOT NULL,
    found INTEGER NOT NULL,
    UNIQUE (key)
);
