"""Talking to wikis."""
