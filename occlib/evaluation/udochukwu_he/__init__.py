"""Udochukwu and He (2015): Tables 2 and 3, as printed and as reproduced."""
