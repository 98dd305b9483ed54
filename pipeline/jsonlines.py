"""Typed records from a JSON Lines file, plain or compressed."""

from collections.abc import Iterator
from pathlib import Path
from typing import TypeVar

import msgspec
from xopen import xopen

Record = TypeVar("Record")

MAX_LINE_CHARACTERS = 32_000_000  # several pages of MediaWiki's largest size, fully escaped


class BadInput(ValueError):
    """A file that cannot be used. The message names the place and the cause."""


def read_records(path: Path | str, record_type: type[Record]) -> Iterator[Record]:
    """Blank lines are skipped, and "-" is standard input."""
    decoder = msgspec.json.Decoder(record_type)
    number = 0
    try:
        with xopen(path, "rt", encoding="utf-8-sig", threads=0) as lines:
            while line := lines.readline(MAX_LINE_CHARACTERS + 1):
                number += 1
                if len(line) > MAX_LINE_CHARACTERS:
                    raise BadInput(f"{path}, line {number}: longer than {MAX_LINE_CHARACTERS:,} characters.")
                if line.strip():
                    yield decoder.decode(line.strip())
    except (msgspec.DecodeError, RecursionError) as error:
        raise BadInput(f"{path}, line {number}: {error}. Each line must be one JSON object.") from error
    except UnicodeDecodeError as error:
        raise BadInput(f"{path} is not UTF-8. Save it as UTF-8 and try again.") from error
    except (OSError, EOFError) as error:
        raise BadInput(f"{path} cannot be read: {error}") from error
