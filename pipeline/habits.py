"""How one parameter's values are to be read, as its articles and those of other wikis show."""

from typing import NamedTuple

Words = tuple[tuple[str, str], ...]  # as the wiki spells one, and in English; the most used first


class Habits(NamedTuple):
    """A row keeps its parameter's, so that it reads the same wherever it is read again."""

    kind: str = ""  # as the glossary names kinds
    group: str = ""  # the signs that group thousands in a figure such as 1.234,
    decimal: str = ""  # and those that are its decimal sign
    unit: str = ""  # what a bare figure counts: Pint's name,
    currency: str = ""  # a currency
    scale: int = 0  # and a power of ten
    country_code: bool = False  # a bare 49 is the dialling code +49
    words: Words = ()  # months, scales and the like that no list has
    lines: tuple[str, ...] = ()  # wording that often stands round a link beside the date


NO_HABITS = Habits()
