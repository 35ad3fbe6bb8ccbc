"""Start-up, and the one window in which each game has its session."""
