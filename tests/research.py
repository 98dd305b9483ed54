"""The research data, which only the extended tests need."""

import gzip
import json

import pytest

from benchmarks.common import DATA


def research_file(name):
    if not (DATA / name).exists():
        pytest.skip("needs the research data: set EDITASSIST_RESEARCH_DATA")
    return DATA / name


def records(name):
    with gzip.open(research_file(name), "rt", encoding="utf-8") as lines:
        return [json.loads(line) for line in lines]
