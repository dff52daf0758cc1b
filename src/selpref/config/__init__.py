"""Settings: their types, and how defaults, study and command line combine."""
