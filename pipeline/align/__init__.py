"""Infobox × Infobox → scored links."""
