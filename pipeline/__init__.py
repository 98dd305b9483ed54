"""From two wiki pages to a checked edit. Plain Python: nothing here imports Django."""
