"""Qubic's computer opponents, one module each."""
