"""A difference → its changes, its reference, and the patch that applies them."""
