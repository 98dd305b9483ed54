"""Work lists, and whose turn it is."""
