"""Whole files, stored formats, limits, and users' tables."""
