"""The registry of checks, and every check."""
