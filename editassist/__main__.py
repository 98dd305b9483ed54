from editassist.cli import main

main(prog_name="editassist")
