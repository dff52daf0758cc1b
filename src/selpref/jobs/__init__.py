"""What the Snakefile and its jobs need: the study, a step, the results folder, the display."""
