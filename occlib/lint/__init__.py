"""The checks behind `occlib check`, one a file."""
