format: 1
title: FrameNet 1.7
credit: International Computer Science Institute, Berkeley
licence: see README.txt in its archive
source: NLTK's downloader
nltk: framenet_v17
