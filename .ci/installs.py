"""Installs EditAssist from a wheel and from git, each in a new environment, and uses it there.

The new environments see this one's dependencies through a .pth file, so pip downloads none of them and
still checks that they fit the ranges in pyproject.toml.
"""

import json
import os
import re
import signal
import subprocess
import sys
import sysconfig
import tempfile
import time
import venv
from pathlib import Path

import requests

ROOT = Path(__file__).resolve().parents[1]
PAIR = {
    "id": 1,
    "source": {
        "lang": "de",
        "title": "Tannwede",
        "wikitext": "{{Infobox Ort\n| Name = Tannwede\n| Einwohner = 8140\n| Postleitzahl = 21999\n}}",
    },
    "target": {
        "lang": "en",
        "title": "Tannwede",
        "wikitext": "{{Infobox settlement\n| name = Tannwede\n| population_total = 8140\n| postal_code =\n}}",
    },
}


def output(*command: object, given: str = "") -> str:
    words = [str(word) for word in command]
    return subprocess.run(words, input=given, stdout=subprocess.PIPE, text=True, check=True).stdout


def pip(*arguments: object) -> None:
    output(sys.executable, "-m", "pip", "--quiet", *arguments)


def install(folder: Path, source: object) -> Path:
    venv.create(folder, symlinks=True)
    packages = Path(sysconfig.get_path("purelib", vars={"base": str(folder)}))
    (packages / "dependencies.pth").write_text(sysconfig.get_path("purelib"))
    pip("--python", folder, "install", source)
    homes = {"editassist": "", "pipeline": "", "templates": "editassist", "static": "editassist"}
    tracked = output("git", "-C", ROOT, "ls-tree", "-r", "--name-only", "HEAD", *homes).splitlines()
    missing = [name for name in tracked if not (packages / homes[name.partition("/")[0]] / name).exists()]
    assert not missing, f"Not installed: {missing}"
    return folder / "bin/editassist"


def check_suggest(command: Path) -> None:
    line = json.loads(output(command, "suggest", "--pairs", "-", given=json.dumps(PAIR)))
    assert "postal_code = 21999" in line["patched"], line


def check_serve(command: Path) -> None:
    port = output(command.with_name("python"), "-c", "from editassist.processes import *; print(free_port())")
    url, browser = f"http://127.0.0.1:{port.strip()}", requests.Session()
    with subprocess.Popen(
        [command, "serve", "--port", port.strip()], stdout=subprocess.PIPE, text=True
    ) as app:
        try:
            browser.get(next(line.strip() for line in app.stdout or () if url in line))
            deadline = time.monotonic() + 300
            while "data-suggestion" not in (page := browser.get(f"{url}/review/").text):
                assert time.monotonic() < deadline, "The sample gave no suggestion."
                time.sleep(1)
            for path in {*re.findall(r'"(/static/[^"]+)"', page), "/batches/", "/reports/", "/healthz"}:
                browser.get(url + path).raise_for_status()
        finally:
            app.send_signal(signal.SIGINT)
    assert app.returncode == 0


def main() -> None:
    for name in [name for name in os.environ if name.startswith(("EDITASSIST_", "PYTHONPATH", "DJANGO_"))]:
        del os.environ[name]
    os.environ["EDITASSIST_WIKI_API"] = "http://127.0.0.1:9/{lang}/api.php"  # nothing here needs a wiki
    with tempfile.TemporaryDirectory() as scratch:
        os.chdir(scratch)
        pip("wheel", "--no-deps", ROOT)
        sources = {"wheel": next(Path().glob("*.whl")), "git": f"git+{ROOT.as_uri()}"}
        for name, source in sources.items():
            os.environ["EDITASSIST_HOME"] = f"{scratch}/{name}-home"
            command = install(Path(scratch, name), source)
            check_suggest(command)
            check_serve(command)
            print(f"Installed from {name}: it suggests, and serves the sample.")


if __name__ == "__main__":
    main()
