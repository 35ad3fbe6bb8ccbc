"""Whoever can be asked for a move."""
