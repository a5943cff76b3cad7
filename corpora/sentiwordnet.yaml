format: 1
title: SentiWordNet 3.0
credit: Stefano Baccianella, Andrea Esuli and Fabrizio Sebastiani
licence: CC BY-SA 3.0
source: NLTK's downloader
nltk: sentiwordnet
