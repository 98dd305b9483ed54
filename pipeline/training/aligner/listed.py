"""The word lists that a scan compares labels with, encoded beforehand."""

from pathlib import Path

from pipeline import glossary
from pipeline.align.listed import save_listed
from pipeline.align.resemblance import listed_words
from pipeline.align.space import Space
from pipeline.align.text import plain_label
from pipeline.pairing.kinds import listed_texts
from pipeline.policy import Policies


def encode_lists(space: Space, folder: Path) -> int:
    """Returns how many texts there are."""
    sensitive = (name for attribute in Policies().default.sensitive for name in glossary.names_of(attribute))
    texts = (*listed_texts(), *(word for _, word in listed_words()), *sensitive, *glossary.attributes())
    labels = sorted(set(map(plain_label, texts)))
    save_listed(folder, labels, space.labels(labels).fitted)
    return len(labels)
