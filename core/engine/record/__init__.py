"""A game as it was played: its tree, its notes and its text."""
