"""Makes what the app has learned: Qubic's guide and estimate, and the ratings of the levels."""
