"""Matches → differences, each with its reason: the update rules of InfoSync (Khincha et al. 2023, §4.2)."""

from pipeline.rules.apply import Difference, find_differences

__all__ = ["Difference", "find_differences"]
