"""Preference models: fit on counts or frames, then score pairs."""
