"""The import boundaries of the design."""

import ast
import re
import subprocess
import sys
import tomllib
from importlib.metadata import packages_distributions
from pathlib import Path

ROOT = Path(__file__).parents[1]
PIPELINE = ROOT / "pipeline"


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


def test_every_imported_library_is_a_declared_dependency():
    def name(requirement):
        return re.match(r"[\w-]+", requirement)[0].lower().replace("_", "-")

    declared = set(map(name, tomllib.loads((ROOT / "pyproject.toml").read_text())["project"]["dependencies"]))
    used = {
        it
        for ours in ("editassist", "pipeline")
        for path in (ROOT / ours).rglob("*.py")
        for it in imports(path)
    }
    providers = packages_distributions()
    libraries = used - sys.stdlib_module_names - {"editassist", "pipeline"}
    assert not {it for it in libraries if not declared & set(map(name, providers.get(it, ())))}
