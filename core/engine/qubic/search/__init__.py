"""The searches, from chains of threats up to the whole solver. They need numpy."""
