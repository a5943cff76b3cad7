"""The rule author's tools, as data: examples, why-not, differences, statistics, a first pack."""
