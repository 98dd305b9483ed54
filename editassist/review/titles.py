import unicodedata

import regex


def fold(title: str) -> str:
    """A title as a search compares it: without case, accents or underscores. SQLite folds only ASCII."""
    spaced = " ".join(title.replace("_", " ").split())
    decomposed = unicodedata.normalize("NFKD", spaced.casefold().replace("ı", "i"))
    return regex.sub(r"\p{Block=Combining_Diacritical_Marks}", "", decomposed)[:255]
