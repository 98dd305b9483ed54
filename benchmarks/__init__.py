"""Benchmarks, run as `./run benchmark NAME --json`."""
