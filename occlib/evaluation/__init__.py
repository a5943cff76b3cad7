"""Corpus readers and scores."""
