"""The board, and what is drawn on it. A game's own views build on these."""
