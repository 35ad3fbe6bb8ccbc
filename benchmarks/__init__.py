"""Measurements, each beside a baseline. Run one with `python -m benchmarks.NAME`."""
