"""The table of occurrences, and what is read off it: counts, frames, examples and samples."""
