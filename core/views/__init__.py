"""The widgets. Each subscribes to the models that it shows, and reports what the player does."""
