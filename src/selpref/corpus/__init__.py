"""From dumps and text files to shards of documents."""
