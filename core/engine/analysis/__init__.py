"""What is made of any game's answers: reviews, puzzles, ratings and matches."""
