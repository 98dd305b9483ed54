"""The parts of the review benchmark."""
