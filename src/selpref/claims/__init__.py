"""What each paper claims, as a figure of theirs, one of ours, and a verdict."""
