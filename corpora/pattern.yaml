format: 1
title: Pattern's sentiment lexicon
credit: Tom De Smedt and Walter Daelemans
licence: PDDL
source: the textblob package
module: textblob
extra: textblob
