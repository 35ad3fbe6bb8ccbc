"""What every game is: its positions, and all that it must supply."""
