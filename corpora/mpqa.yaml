format: 1
title: MPQA Subjectivity Lexicon
credit: Theresa Wilson, Janyce Wiebe and Paul Hoffmann
licence: none stated
source: mpqa.cs.pitt.edu/lexicons/subj_lexicon/
folder: lexicons/mpqa
files:
  subjclueslen1-HLTEMNLP05.tff: 0703a3e4f535aefd899ea23be5e04785b8b4f29b88956d2c9ecf451b54d3f473
