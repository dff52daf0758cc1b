"""Text to tagged dependency trees, by spaCy or by its weights on arrays."""
