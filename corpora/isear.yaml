format: 1
title: International Survey on Emotion Antecedents and Reactions
credit: Klaus Scherer and Harald Wallbott, University of Geneva
licence: none stated
source: the Swiss Center for Affective Sciences, unige.ch/cisa (research material)
labels: isear
split: test is the respondents whose ID divides by 3, dev the rest
folder: corpora/isear
files:
  isear.csv: 91414206084429620f110a95c8a095c3e7d90467842c49f4f44ec8b122ac1fc2
  isear-pipe-damaged.csv: 370110fff70a1e1d9e23b10cf6db1f64876120fa02276afe5916fbfeb038cdca
  isear-spss.zip: a9c147abfbd5fab1059a0be08a782a8b1e1a20a2d591eea025ab9d0b4f459e59
# The export of the Access file, the common pipe-separated copy, and the SPSS file.
any-file: true
