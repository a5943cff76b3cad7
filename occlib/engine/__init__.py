"""Compile syntax trees into a decision graph and run it. Knows nothing of English."""
