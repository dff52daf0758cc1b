"""The names of columns that many tables have."""

# `verb` is a relation's head and `noun` its dependent, whatever their parts of speech.
PAIR = ["relation", "verb", "noun"]
SLOT = ["relation", "verb"]
SIDES = ["verb", "noun"]
