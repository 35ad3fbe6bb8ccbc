-- The games, the counts of results, and the solved puzzles.

CREATE TABLE IF NOT EXISTS games (
    key TEXT PRIMARY KEY,
    game TEXT NOT NULL,
    date TEXT NOT NULL,
    added REAL NOT NULL,
    result TEXT NOT NULL,
    side TEXT NOT NULL,
    opponent TEXT NOT NULL,
    seats TEXT NOT NULL,
    names TEXT NOT NULL,
    plies INTEGER NOT NULL,
    position TEXT NOT NULL,
    identity TEXT NOT NULL,
    words TEXT NOT NULL,
    text TEXT NOT NULL
);

CREATE INDEX IF NOT EXISTS games_by_identity ON games (identity);

CREATE TABLE IF NOT EXISTS counts (
    game TEXT NOT NULL,
    name TEXT NOT NULL,
    own INTEGER NOT NULL,
    migrated INTEGER NOT NULL,
    UNIQUE (game, name)
);

CREATE TABLE IF NOT EXISTS solved (
    game TEXT NOT NULL,
    position TEXT NOT NULL,
    UNIQUE (game, position)
);
