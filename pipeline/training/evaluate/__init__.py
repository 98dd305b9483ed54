"""Data sets and metrics for row alignment."""
