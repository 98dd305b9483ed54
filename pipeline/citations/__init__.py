"""Reading what a reference cites, on any wiki."""
