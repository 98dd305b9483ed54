"""Audits: the values that look out of place in some articles of one wiki."""
