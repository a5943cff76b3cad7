"""The scripts that make the files in `occlib/syntax/data`, and score them."""
