"""The player's games and progress, in one SQLite file. Nothing here imports Qt."""
