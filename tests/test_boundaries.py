"""The import boundaries of the design."""

import ast
import re
import subprocess
import sys
import tomllib
from collections import defaultdict
from graphlib import CycleError, TopologicalSorter
from importlib.metadata import packages_distributions
from pathlib import Path

import pytest

ROOT = Path(__file__).parents[1]
PIPELINE = ROOT / "pipeline"


def nodes(path):
    return ast.walk(ast.parse(path.read_text(encoding="utf-8")))


def imported_names(path):
    """Dotted names as lists, wherever in the file they are imported."""
    for node in nodes(path):
        if isinstance(node, ast.Import):
            yield from (alias.name.split(".") for alias in node.names)
        elif isinstance(node, ast.ImportFrom):
            assert not node.level, f"{path} has a relative import"
            yield from ([*node.module.split("."), alias.name] for alias in node.names)


def imports(path):
    return {name[0] for name in imported_names(path)}


def dependencies(package):
    """For each package or module directly inside `package`, the others there that it imports."""
    graph = defaultdict(set)
    for path in package.rglob("*.py"):
        part = path.relative_to(package).parts[0].removesuffix(".py")
        graph[part] |= {name[1] for name in imported_names(path) if name[0] == package.name and name[1:]} - {
            part
        }
    return graph


def importers(*packages):
    return {path.relative_to(PIPELINE) for path in PIPELINE.rglob("*.py") if imports(path) & set(packages)}


def test_the_pipeline_knows_nothing_of_the_web_app():
    assert not importers("django", "celery", "editassist", "benchmarks")


@pytest.mark.parametrize("package", ["pipeline", "editassist"])
def test_no_package_imports_one_that_imports_it(package):
    try:
        TopologicalSorter(dependencies(ROOT / package)).prepare()
    except CycleError as error:
        pytest.fail(f"An import cycle: {' → '.join(reversed(error.args[1]))}")


def test_imports_inside_functions_and_for_types_count(tmp_path):
    package = tmp_path / "ours"
    (package / "one").mkdir(parents=True)
    (package / "one/deep.py").write_text("import ours.one\ndef late():\n    from ours import two")
    (package / "two.py").write_text("if TYPE_CHECKING:\n    from ours.one.deep import late")
    assert dependencies(package) == {"one": {"two"}, "two": {"one"}}


def test_the_rest_of_the_pipeline_imports_no_training():
    assert not [part for part, used in dependencies(PIPELINE).items() if "training" in used]


def test_the_app_imports_nothing_that_the_wheel_lacks():
    assert not [
        path for path in (ROOT / "editassist").rglob("*.py") if imports(path) & {"tests", "benchmarks"}
    ]


@pytest.mark.parametrize("package", ["pipeline", "editassist", "benchmarks"])
def test_no_variable_is_named_it(package):
    assert not {
        str(path.relative_to(ROOT))
        for path in (ROOT / package).rglob("*.py")
        for node in nodes(path)
        if (isinstance(node, ast.Name) and node.id == "it")
        or (isinstance(node, ast.arg) and node.arg == "it")
    }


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
        library
        for ours in ("editassist", "pipeline")
        for path in (ROOT / ours).rglob("*.py")
        for library in imports(path)
    }
    providers = packages_distributions()
    libraries = used - sys.stdlib_module_names - {"editassist", "pipeline"}
    assert not {library for library in libraries if not declared & set(map(name, providers.get(library, ())))}
