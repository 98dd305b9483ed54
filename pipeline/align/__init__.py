"""Infobox × Infobox → scored matches."""

import os

# Read when torch is first imported. Its threads otherwise spin while they wait for one another, which makes
# a scan ten times slower whenever the web server or another worker needs the same cores.
os.environ.setdefault("OMP_WAIT_POLICY", "PASSIVE")
# Labels are so short that waking the tokenizer's threads costs more than they save.
os.environ.setdefault("TOKENIZERS_PARALLELISM", "false")
