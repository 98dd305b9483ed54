"""The practice farm, with other users' actions, changeable settings and a count of requests."""

from editassist.practice.farm import CAPTCHA, CAPTCHA_ANSWER, FILTER_DISALLOW, FILTER_WARNING, SPAM
from editassist.practice.farm import Farm as ScriptedFarm

__all__ = ["CAPTCHA", "CAPTCHA_ANSWER", "FILTER_DISALLOW", "FILTER_WARNING", "SPAM", "ScriptedFarm"]
