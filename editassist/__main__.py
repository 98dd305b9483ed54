from editassist import config
from editassist.cli import main

main(prog_name=config.PROGRAM)
