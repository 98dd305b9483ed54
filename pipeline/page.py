"""One revision of one wiki page."""

from dataclasses import dataclass, field
from datetime import datetime


@dataclass(frozen=True, slots=True)
class Page:
    """Only the first three attributes are known for a page that came from no wiki."""

    lang: str
    title: str
    wikitext: str
    page_id: int | None = None
    revision: int | None = None
    timestamp: datetime | None = None
    langlinks: dict[str, str] = field(default_factory=dict, hash=False)  # language → title
    item: str | None = None  # Wikidata id
    protected: bool = False
