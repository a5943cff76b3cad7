"""Time occlib beside its peers: `python -m benchmarks.speed`, from the root of the source."""
