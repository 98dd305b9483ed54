from django import template
from django.utils.translation import gettext as _

from editassist.review.wording import words
from editassist.wikis import page_url

register = template.Library()
register.simple_tag(page_url, name="wiki_page_url")
register.filter(words)

_TONES = {
    "running": "info",
    "paused": "warning",
    "done": "success",
    "suggestions": "success",
    "failed": "error",
}


@register.filter
def tone(state_or_result: str) -> str:
    """The class of its badge."""
    return _TONES.get(state_or_result, "")


@register.filter
def roughly(seconds: int) -> str:
    for unit, phrase in ((86400, _("%d days")), (3600, _("%d hours")), (60, _("%d minutes"))):
        if seconds >= 2 * unit:
            return phrase % round(seconds / unit)
    return _("%d s") % max(seconds, 1)
