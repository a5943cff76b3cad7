format: 1
title: WordNet 3.0
credit: Princeton University
licence: WordNet 3.0 licence
source: NLTK's downloader
nltk: wordnet
