"""Whether saved values are still in their articles."""
