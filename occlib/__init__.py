"""Find the emotion that a text implies, with editable OCC rules."""
