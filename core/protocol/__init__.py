"""What two computers say to each other to share a game. It knows no Qt and opens no socket."""
