"""Acceptance, survival and gaps, as pages and exports."""
