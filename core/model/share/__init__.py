"""What is being shared or printed, and how."""
