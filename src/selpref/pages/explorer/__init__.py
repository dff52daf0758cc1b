"""A static page for browsing a study. It opens from disk, and loads its data piece by piece."""
