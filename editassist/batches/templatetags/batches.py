from django import template
from django.utils.translation import gettext as _

from editassist import config

register = template.Library()
register.simple_tag(lambda: config.PROGRAM, name="program")
register.simple_tag(config.lacks_contact)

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
