"""The probabilities at which a link counts. Importing this loads no model."""

LINK_PROBABILITY = 0.4
# Links from here up are 99% precise under `train-aligner --cross-validate` on InfoSync's train pairs.
READY_PROBABILITY = 0.985
