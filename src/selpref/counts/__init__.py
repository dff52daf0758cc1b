"""From parsed text to counts of (relation, verb, noun)."""
