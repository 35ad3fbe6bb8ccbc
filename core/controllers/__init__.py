"""The commands, as QActions, and what they and the views' signals do to the models."""
