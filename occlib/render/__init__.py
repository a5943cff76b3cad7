"""Traces, diagnostics and scores, for the terminal, JSON and HTML."""
