"""The state behind a window, on QtCore alone. Each model announces its changes with signals."""
