"""Whether a call looks like an infobox, whatever it is called."""

import re

from pipeline import glossary
from pipeline.marks import FILE_NAME
from pipeline.read.box_names import says_other_template
from pipeline.read.call import Call

MIN_PARAMETERS = 3  # of a call that only its shape marks as an infobox
MAX_BANNER_PARAMETERS = 4

_NUMBER = re.compile(r"[-−]?[\d.,]*")
_OF_A_CITATION = {
    "name",
    "author",
    "translation",
    "publisher",
    "pages",
    "isbn",
    "issn",
    "language",
    "released",
}


def known_names(call: Call, lang: str) -> int:
    return sum(bool(glossary.meanings(name, lang)) for name in call.fields)


def could_be_infobox(call: Call, lang: str) -> bool:
    named = [argument.field for argument in call.arguments if argument.named]
    if len(named) < MIN_PARAMETERS or says_other_template(call.template, lang):
        return False
    pictures = sum(bool(FILE_NAME.fullmatch(field.wikitext)) for field in named if "." in field.wikitext)
    is_gallery = pictures > 0.3 * len(named) > 1
    if is_gallery or is_table_of_figures(call):
        return known_names(call, lang) >= MIN_PARAMETERS
    return len(named) > MIN_PARAMETERS or known_names(call, lang) > 0


def is_table_of_figures(call: Call) -> bool:
    """Such as the weather, month by month."""
    values = [
        argument.field.wikitext for argument in call.arguments if argument.named and argument.field.wikitext
    ]
    figures = sum(bool(_NUMBER.fullmatch(value)) for value in values)
    return figures >= 12 and figures > 0.7 * len(values)


def states_facts(call: Call, lang: str) -> bool:
    """Whether its parameters alone show an infobox. A citation has a title and an author too."""
    known = [senses[0].name for name in call.fields if (senses := glossary.meanings(name, lang))]
    beyond_citations = [name for name in known if name not in _OF_A_CITATION]
    return len(known) >= MIN_PARAMETERS and 2 * len(beyond_citations) > len(known)


def has_substance(call: Call, text: str, lang: str) -> bool:
    """A banner that asks for an infobox has a date and a reason, on one line, and no facts."""
    named = [argument.field.name for argument in call.arguments if argument.named]
    if len(named) > MAX_BANNER_PARAMETERS:
        return True
    about_subject = [name for name in named if not _is_of_a_banner(name, lang)]
    is_laid_out = bool(about_subject) and "\n" in text[call.start : call.end]
    return is_laid_out or any(glossary.meanings(name, lang) for name in about_subject)


def is_banner(call: Call, lang: str) -> bool:
    """For a call without substance. Otherwise it may be a box that takes all its values from Wikidata."""
    named = [argument.field.name for argument in call.arguments if argument.named]
    is_only_dated = bool(named) and all(_is_of_a_banner(name, lang) for name in named)
    return is_only_dated or says_other_template(call.template, lang)


def _is_of_a_banner(name: str, lang: str) -> bool:
    words = glossary.words(name)
    return words in glossary.listed_words("as_of", lang) or words in glossary.listed_words("banner", lang)
