"""What the board can be used for. Only `play` touches the game in progress."""
