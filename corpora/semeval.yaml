format: 1
title: SemEval-2007 Task 14, Affective Text
credit: Carlo Strapparava and Rada Mihalcea
licence: none stated
source: web.eecs.umich.edu/~mihalcea/downloads/AffectiveText.Semeval.2007.tar.gz
labels: five
split: dev is the trial set, test the test set
folder: corpora/semeval2007
files:
  AffectiveText.trial/affectivetext_trial.xml: b41b9910d6bd70b4b5f18e73b2e0e2c06bb1ab0ad3d638f498c89b5ee4992983
  AffectiveText.trial/affectivetext_trial.emotions.gold: 232f3d75bc84a3cb5e67fd40d6331b2f2106d778ab0264856a70fda57a8f8bfb
  AffectiveText.test/affectivetext_test.xml: b20464d2a7776dc7453ae296ed7bf8737df7da6a67e10a52d23ad7fc71491377
  AffectiveText.test/affectivetext_test.emotions.gold: 551dd5077fa3ffc0576db4f91a87b82824ae9b92b6d8fe48867ac958ee21f05c
