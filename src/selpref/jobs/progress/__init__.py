"""What `selpref run` shows while Snakemake works, and when it has ended."""
