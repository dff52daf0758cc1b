"""Metaphor detectors that learn from labelled verbs: a light one, and a contextual one."""
