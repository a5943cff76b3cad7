format: 1
title: AFINN-111
credit: Finn Årup Nielsen
licence: ODbL; the package that carries it is GPL
source: the afinn package
module: afinn
extra: afinn
