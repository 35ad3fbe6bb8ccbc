"""Start-up, and the window that both games share."""
