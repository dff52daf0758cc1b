"""Word vectors: read once from text or a spaCy pipeline, then mapped into memory."""
