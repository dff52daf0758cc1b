"""Metaphor detectors, which learn from labelled verbs."""
