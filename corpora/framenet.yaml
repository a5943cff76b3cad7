format: 1
title: FrameNet 1.7
credit: International Computer Science Institute, Berkeley
licence: none stated in NLTK's archive
source: NLTK's downloader
nltk: framenet_v17
