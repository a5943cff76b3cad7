"""A manifest for each corpus that occlib can read."""
