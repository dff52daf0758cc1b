"""Measures of agreement, and their intervals."""
