format: 1
title: Affect in fairy tales, sentences of high agreement
credit: Cecilia Ovesdotter Alm
licence: free use with its notice
source: people.rc.rit.edu/~coagla/affectdata/
labels: alm
split: dev is Potter, test is Grimm and Andersen
folder: corpora/alm
files:
  Potter.tar.gz: 463819280e040d55674f24efe36ca562f152b016b15f0cc56cae76854e15db10
  Grimms.tar.gz: 8ebca159e1490ad731a5cb833c16e4adf36936a7bdc8eca9c31ecddb74801e8e
  HCAndersen.tar.gz: 199758298e936b46d0a0ff8160410c67621135391c70da4b098da3a9c1f88a81
