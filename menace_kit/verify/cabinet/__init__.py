"""Prove a cabinet by putting its parts together in three dimensions, as its instructions say."""
