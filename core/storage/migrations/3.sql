-- The puzzles that have had a hint, and the unfinished games that have had no help.

CREATE TABLE IF NOT EXISTS hinted (
    game TEXT NOT NULL,
    position TEXT NOT NULL,
    day TEXT NOT NULL,
    UNIQUE (game, position)
);

CREATE TABLE IF NOT EXISTS unaided (key TEXT PRIMARY KEY);

-- The main lines of the player's own games, for the explorer.

CREATE TABLE IF NOT EXISTS lines (
    key TEXT PRIMARY KEY,
    game TEXT NOT NULL,
    outcome TEXT NOT NULL,
    positions BLOB NOT NULL,
    moves TEXT NOT NULL
);

CREATE INDEX IF NOT EXISTS own_games ON games (game, side, result, key)
WHERE side != '' AND result != '*';

-- A search ignores accents. Only words that are not all ASCII can have any.

UPDATE games SET words = folded(words) WHERE length(words) < length(CAST(words AS BLOB));
