"""Treebanks of several schemes, read into one tree model and turned into frames."""
