"""Rule files, manifests and lexicons, read into syntax trees with source positions."""
