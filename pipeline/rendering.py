"""What a wiki shows for one call of a template that no list has."""

from dataclasses import dataclass


@dataclass(frozen=True, slots=True)
class Rendering:
    call: str  # as in `Shown.unknown`
    wikitext: str  # without pictures, categories and hidden text
    from_data: bool = False  # it shows what its arguments do not say: Wikidata or a data page feeds it
    doubts: bool = False  # it is a maintenance tag, such as "citation needed"
    adds: bool = False  # it shows more than the value, such as a picture, a footnote or an age
