"""Batches of titles and the workers that scan them."""
