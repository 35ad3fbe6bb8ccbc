"""Playing a friend who is elsewhere."""
