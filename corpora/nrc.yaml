format: 1
title: NRC Emotion Lexicon
credit: Saif Mohammad and Peter Turney, National Research Council Canada
licence: research only, not to be redistributed
source: the nrclex package
module: nrclex
extra: nrc
