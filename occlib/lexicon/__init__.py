"""What a pack knows about words: classes, their features, and entries."""
