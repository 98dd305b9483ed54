from pipeline.page import Page
from tests.suggest.helpers import compare


def box(template, *lines):
    return f"{{{{{template}\n" + "".join(f"| {line}\n" for line in lines) + "}}\n"


def article(lang, title, *parts):
    return Page(lang, title, "".join(parts) + "Text.")


def offered(target, source):
    """The new wikitext by parameter, and the checks that left anything out."""
    comparison = compare(target, source)
    changes = (suggestion.changes[0] for suggestion in comparison.suggestions)
    return {change.parameter: change.new for change in changes}, {row.check for row in comparison.left_out}
