"""Word classes: k-means on vectors, and Brown classes from text."""
