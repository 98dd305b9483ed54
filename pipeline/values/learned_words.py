"""Reading with the words that a wiki's articles have taught. English is understood on every wiki."""

from functools import lru_cache

import regex

from pipeline.habits import Words
from pipeline.infobox import LINE_BREAK
from pipeline.marks import LINK, page_links, unmark, written_title
from pipeline.values.locales import Language, word_key
from pipeline.values.text import TOKEN, mentions


@lru_cache(maxsize=512)
def english_of(words: Words) -> dict[str, str]:
    return {word_key(spelling): english for spelling, english in words}


@lru_cache(maxsize=512)
def date_tokens(language: Language) -> regex.Pattern[str]:
    """A month's name may be several words."""
    names = {
        name
        for form in language.month_names
        for name in form
        if " " in name and not regex.search(r"\d", name)
    }
    phrases = (rf"\b{regex.escape(name)}\b" for name in sorted(names, key=len, reverse=True))
    return regex.compile("|".join([*phrases, TOKEN.pattern]), regex.I)


def in_english(marked: str, words: Words, language: Language) -> str:
    if not words:
        return marked
    english = english_of(words)
    return date_tokens(language).sub(lambda token: english.get(word_key(token[0]), token[0]), marked)


def wording_of(line: str, language: Language) -> str:
    """The words round the one link of a line such as "from [[France]]". Empty for any other line."""
    titles = [written_title(link) for link in LINK.finditer(line)]
    said = " ".join([unmark(line), *titles])
    if len(page_links(line)) != 1 or regex.search(r"\d", said) or mentions(said, "calendars", language):
        return ""
    return " ".join(map(word_key, TOKEN.findall(LINK.sub(" ", line))))


def without_usual_lines(marked: str, usual: tuple[str, ...], language: Language) -> tuple[str, list[str]]:
    """The text, and apart from it the lines that are worded as this parameter's often are."""
    lines = marked.split(LINE_BREAK)
    apart = [line for line in lines if wording_of(line, language) in usual] if usual else []
    return LINE_BREAK.join(line for line in lines if line not in apart), [*map(unmark, apart)]
