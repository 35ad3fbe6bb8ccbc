"""The app's sounds, which it makes itself, and the speaker that plays them."""
