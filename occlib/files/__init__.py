"""Read the files that users keep their texts in, and write them back with labels."""
