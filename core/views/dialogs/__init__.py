"""The dialogs. Each is a function that shows one and returns the answer."""
