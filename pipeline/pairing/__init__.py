"""Which of two pages' infoboxes are about the same thing. docs/suggestions.md tells how that is decided."""
