"""One check a file. Each has a `CHECK`, which `occlib.lint.catalogue` lists."""
