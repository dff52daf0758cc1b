"""Are the preference models any good? Human ratings, held-out text and WordNet tell."""
