format: 1
title: crowd-enVENT, with emotion words masked
credit: Enrica Troiano, Laura Oberländer and Roman Klinger
licence: unclear
source: github.com/alokdebnath/appraise-PLM, for its splits
labels: envent
split: dev is train and val, test is test
folder: corpora/crowd-envent
files:
  train.tsv: 93027e752710447f57e28a3201779a605a02b5975eaffef45c5ea3e242fc5fee
  val.tsv: b6c6849cffa4c08e81fcfd3b556740a8a2e96833f8804223a383c0d781747589
  test.tsv: c8815c352c9dae176b37938d037728d92949044f39132208287bfadc11afa6b1
