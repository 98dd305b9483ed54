"""The JSON API, its tokens, and the status page."""
