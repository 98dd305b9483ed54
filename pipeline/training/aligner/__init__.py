"""Fitting the default aligner. Workers never import this."""
