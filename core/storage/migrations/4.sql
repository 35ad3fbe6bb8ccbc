-- When each fact and mistake of the daily practice comes back.

CREATE TABLE IF NOT EXISTS schedules (
    game TEXT NOT NULL,
    item TEXT NOT NULL,
    begun TEXT NOT NULL,
    tried TEXT NOT NULL,
    due TEXT NOT NULL,
    stability REAL NOT NULL,
    difficulty REAL NOT NULL,
    UNIQUE (game, item)
);

-- A missed mistake came back after 1, 3 and then 7 days, by its streak. It keeps its day. That wait
-- is its stability, and its difficulty is the one that FSRS gives after a first miss. A mistake that
-- was learnt has 'never' for its day, and stays so.

INSERT OR IGNORE INTO schedules
SELECT game, 'mistake ' || position, date(due, -days || ' days'), date(due, -days || ' days'),
    due, days, 6.4
FROM (SELECT *, CASE streak WHEN 0 THEN 1 WHEN 1 THEN 3 ELSE 7 END AS days FROM mistakes)
WHERE date(due) = due;
