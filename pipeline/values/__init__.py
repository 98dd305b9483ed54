"""Typed values: read from text, compared, and written in a wiki's style."""
