"""Snakemake finds a logger plugin by the name of its package."""

from selpref.jobs.progress.handler import LogHandler

__all__ = ["LogHandler"]
