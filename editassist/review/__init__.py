"""The queue, decisions on suggestions, and saving them."""
