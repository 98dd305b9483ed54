"""What all worker processes share: heartbeats and the request limiter."""
