"""The probabilities at which a match counts. Importing this loads no model."""

LINK_PROBABILITY = 0.4
# Below these, more suggestions are wrong than an editor will bear.
WEAKEST_MATCH = 0.5
WEAKEST_LEARNED_MATCH = 0.85  # below it, two parameters have nearly the same claim
WEAKEST_MATCH_FOR_TEXT = 0.8  # translating takes an editor's time, so the place has to be surer
# Matches from here up are 99% precise under `train-aligner --cross-validate` on InfoSync's train pairs.
READY_PROBABILITY = 0.985
# The same for learned matches, by `benchmark restore`. `train-mappings` counts editors' own slips as errors.
READY_LEARNED_PROBABILITY = 0.97
