"""The data folder, and the SQLite file of games and progress in it. Nothing here imports Qt."""
