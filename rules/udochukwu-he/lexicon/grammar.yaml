# The words that give a clause its direction, and a tense that tags cannot tell.

entries:
  # Not "us", which as a subject is the country.
  - party: self
    words: [i, we, me, myself, ourselves]

  - tense: future
    words: [will, "'ll", shall, gonna, going to, about to]
