"""Turn a tree and a lexicon into events, whose roles fill the rules' variables."""
