format: 1
title: VerbNet 2.1
credit: Karin Kipper-Schuler, Martha Palmer and colleagues
licence: none stated
source: NLTK's downloader
nltk: verbnet
