"""The English front end: sentences, tokens, tags, lemmas and dependency trees."""
