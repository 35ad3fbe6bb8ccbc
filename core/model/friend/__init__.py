"""Playing a friend at another computer, over a connection."""
