"""What is known of words apart from a corpus's pairs: vectors, WordNet and classes."""
