"""Settings that commands need without Django."""

import os
from pathlib import Path

HOME = Path(os.environ.get("EDITASSIST_HOME", "~/.editassist")).expanduser().resolve()
