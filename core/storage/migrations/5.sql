-- The puzzles of a teacher's sets. A set is the rows that share a game and a name.

CREATE TABLE IF NOT EXISTS set_puzzles (
    game TEXT NOT NULL,
    name TEXT NOT NULL,
    number INTEGER NOT NULL,
    solved INTEGER NOT NULL,
    plies INTEGER NOT NULL,
    position TEXT NOT NULL,
    theme TEXT NOT NULL,
    line TEXT NOT NULL,
    UNIQUE (game, name, position)
);
