"""The packs that ship with occlib."""
