"""Fitting and evaluating both models. No other package of the pipeline imports this one."""
