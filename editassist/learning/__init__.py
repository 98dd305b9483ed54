"""The specimens that scans learn from, shared by all editors."""
