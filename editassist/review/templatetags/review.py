from collections.abc import Mapping

from django import template
from django.template.context import RequestContext

from editassist import wording
from editassist.wikis import diff_url, page_url

register = template.Library()

register.filter("words", wording.words)
register.filter("language", wording.language_name)
register.filter("direction", wording.direction)
register.simple_tag(page_url, name="page_url")
register.simple_tag(diff_url, name="diff_url")


@register.simple_tag(takes_context=True)
def narrowed(context: RequestContext, filters: Mapping[str, str]) -> str:
    """This page's query string with more filters."""
    query = context.request.GET.copy()
    query.pop("page", None)
    for name, value in filters.items():
        query[name] = value
    return f"?{query.urlencode()}"
