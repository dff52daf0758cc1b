"""What all stages share: column names, relations, languages and statistics."""
