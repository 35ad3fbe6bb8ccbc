"""The parts of the window. Each shows what it is given, and reports what is chosen."""
