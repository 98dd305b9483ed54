"""A row and column transformer with dual adapters (Qin et al., KDD 2022), and its use to spot odd values."""

import pipeline.align  # noqa: F401 (it configures torch's threads, which has to precede importing torch)
