format: 1
title: NLTK's stop word lists
credit: the Snowball project and NLTK
licence: none stated
source: NLTK's downloader
nltk: stopwords
