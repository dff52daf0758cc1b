"""Learn which arguments verbs prefer."""
