"""The Windows installer, and the Wine prefix in which Linux builds for Windows."""
