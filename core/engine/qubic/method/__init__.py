"""The way to win that the course teaches, and the pupil who plays by it. None needs numpy."""
