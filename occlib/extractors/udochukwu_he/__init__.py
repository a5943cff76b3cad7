"""The extractors of Udochukwu and He (2015): clauses, and their direction, tense and polarity."""
