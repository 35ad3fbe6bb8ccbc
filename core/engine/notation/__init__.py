"""Game files: `tokens` cuts the text up, `reader` makes a tree of it, and `writer` goes back."""
