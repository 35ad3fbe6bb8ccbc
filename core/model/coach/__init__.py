"""The coach: hints, marks, the explorer and reviews."""
