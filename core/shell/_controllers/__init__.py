"""The controllers: they turn what the player does into changes of the model."""
