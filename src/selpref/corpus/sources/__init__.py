"""Where data comes from: the catalog, verified downloads and spaCy pipelines."""
