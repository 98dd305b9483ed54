"""Input past the limits is refused by a process that may use only 600 MB."""

import gzip
import resource
import subprocess
import sys

import pytest

CAP = 600_000_000
READ = """
import sys
from pipeline.jsonlines import BadInput
from pipeline.wiki import exports, worklists
try:
    if sys.argv[1].endswith(".gz"):
        list(exports.read_export(sys.argv[1]))
    else:
        worklists.read_work_list(worklists.decode(open(sys.argv[1], "rb").read()), "en")
except BadInput as error:
    print(error)
"""
PAGE = b'<mediawiki xml:lang="en"><page><title>A</title>'


def bomb(filling):
    """A gigabyte, in as many gzip members as it has megabytes."""
    return gzip.compress(PAGE) + gzip.compress(filling * (1_000_000 // len(filling))) * 1000


@pytest.mark.skipif(sys.platform != "linux", reason="needs Linux's limit on address space")
@pytest.mark.parametrize(
    ("name", "content", "words"),
    [
        ("large.txt", lambda: b"x" * 10_000_001, "at most 10 MB"),
        ("lines.txt", lambda: b"a\n" * 4_900_000, "100,000 lines"),
        ("links.txt", lambda: b"[[a]]" * 1_900_000, "100,000 lines"),
        ("objects.json", lambda: b"[" + b"{}," * 3_000_000 + b"{}]", "100,000 lines"),
        ("records.jsonl", lambda: b'{"title":"a"}\n' * 700_000, "100,000 lines"),
        ("text.xml.gz", lambda: bomb(b"x"), "not a whole"),
        ("elements.xml.gz", lambda: bomb(b"<a/>"), "larger than any wiki allows"),
        ("nesting.xml.gz", lambda: bomb(b"<a>"), "not a whole"),
    ],
    ids=lambda value: value if isinstance(value, str) and "." in value else "",
)
def test_refused_under_a_memory_cap(tmp_path, name, content, words):
    (tmp_path / name).write_bytes(content())
    done = subprocess.run(
        [sys.executable, "-c", READ, tmp_path / name],
        preexec_fn=lambda: resource.setrlimit(resource.RLIMIT_AS, (CAP, CAP)),
        capture_output=True,
        text=True,
    )
    assert words in done.stdout, done.stderr
