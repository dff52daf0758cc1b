"""Trees from parsers and from treebanks, and the arguments in them."""
