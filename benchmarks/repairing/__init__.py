"""The parts of the repair benchmark."""
