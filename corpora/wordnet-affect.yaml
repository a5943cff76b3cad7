format: 1
title: The six WordNet-Affect lists
credit: Carlo Strapparava and Alessandro Valitutti, FBK
licence: CC BY 3.0
source: web.eecs.umich.edu/~mihalcea/affectivetext/ (WordNetAffectEmotionLists)
folder: lexicons/wordnet-affect
files:
  anger.txt: 60483ddc7423e8854d29f9b2e6e1bf70f55be73364480ad4e3ae5ab19064108c
  disgust.txt: 6e2f510eac229dc3cc77026c216d8a82f6136bb563d923bf8b823fa446d82384
  fear.txt: d3881e14d38e8a73674d3f3cc093775c1ae847fefd797798dc43e156b8aa8adb
  joy.txt: 96a8822fd61080173e7b708a89f47341d8688a16750999ac2f8a7111877a9524
  sadness.txt: d166d1347cc010c5f931c59d18094cea10f0c5f0436edb468e497df3e1d49786
  surprise.txt: f15d957b09146285fa5ff6b824852c781d99e64bc744226c70ab3545f9b7e11f
