"""The probabilities at which a link counts. Importing this loads no model."""

LINK_PROBABILITY = 0.4
READY_PROBABILITY = 0.9
