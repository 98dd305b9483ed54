"""Training the table model."""
