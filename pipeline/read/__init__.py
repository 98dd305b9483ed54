"""Wikitext or rendered HTML → Infobox."""
