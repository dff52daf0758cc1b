"""What users ask of a corpus or a study. The commands and the Python API are these functions."""
