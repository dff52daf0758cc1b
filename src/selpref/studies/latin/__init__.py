"""The experiments of McGillivray (2010), and the evaluation that the paper left for later."""
