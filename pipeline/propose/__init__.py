"""Difference → patch, with references, policy and checks."""
