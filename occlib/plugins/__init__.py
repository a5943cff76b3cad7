"""Baselines to compare a pack with, found through the entry point `occlib.baselines`."""
