"""What the board can be used for. Only `game` touches the game in progress."""
