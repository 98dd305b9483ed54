from pathlib import Path

from editassist.cli.group import ModuleGroup

ModuleGroup("benchmarks", Path(__file__).parent, help="Run one benchmark.")(prog_name="./run benchmark")
