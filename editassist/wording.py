"""The pipeline's words and language codes, in the reader's language."""

from functools import cache

from babel import Locale, UnknownLocaleError
from django.utils.html import escape, format_html
from django.utils.safestring import SafeString, mark_safe
from django.utils.translation import get_language, gettext, to_locale

from pipeline.message import Message


def words(message: Message) -> SafeString:
    # <bdi> keeps a right-to-left value from reordering the sentence around it.
    values = {name: format_html("<bdi>{}</bdi>", value) for name, value in message.values.items()}
    return mark_safe(escape(gettext(message.text)) % values)


def plain_words(message: Message) -> str:
    return gettext(message.text) % message.values


def language_name(code: str) -> str:
    if code == "wikidata":
        return "Wikidata"
    return Locale.parse(to_locale(get_language() or "en")).languages.get(code, code)


@cache
def direction(code: str) -> str:
    try:
        return Locale.parse(code.partition("-")[0]).text_direction
    except (UnknownLocaleError, ValueError):
        return "auto"
