"""The detectors on labelled verbs: the VUA shared task, and further test sets."""
