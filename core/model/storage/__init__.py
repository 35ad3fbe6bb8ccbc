"""What is kept in the data folder: autosaves, settings and progress."""
