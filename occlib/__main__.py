"""`python -m occlib`, for where the `occlib` command is not on PATH."""

from occlib.cli.app import main

if __name__ == "__main__":
    main()
