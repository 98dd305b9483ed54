"""What a template accepts: parameters, aliases, labels and value styles."""
