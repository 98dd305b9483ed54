"""The import boundaries of the design."""

import ast
import subprocess
import sys
from pathlib import Path

PIPELINE = Path(__file__).parents[1] / "pipeline"


def imports(path):
    for node in ast.walk(ast.parse(path.read_text(encoding="utf-8"))):
        if isinstance(node, ast.Import):
            yield from (alias.name.partition(".")[0] for alias in node.names)
        elif isinstance(node, ast.ImportFrom):
            yield node.module.partition(".")[0]


def importers(*packages):
    return {
        path.relative_to(PIPELINE) for path in PIPELINE.rglob("*.py") if set(imports(path)) & set(packages)
    }


def test_the_pipeline_knows_nothing_of_the_web_app():
    assert not importers("django", "celery", "editassist", "benchmarks")


def test_only_wiki_and_translate_speak_http():
    assert {path.parts[0] for path in importers("requests", "mwclient", "urllib3", "httpx")} <= {
        "wiki",
        "translate",
    }


def test_the_web_process_loads_no_torch():
    program = "import sys, editassist.wsgi, editassist.urls; sys.exit('torch' in sys.modules)"
    assert subprocess.run([sys.executable, "-c", program]).returncode == 0
