"""Which kit a user means: from files, folders, saved machines and options. See `resolver`."""
