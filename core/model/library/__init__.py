"""Keeping games: files, autosaves and My Games."""
