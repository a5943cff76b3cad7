# This pack is the default pack, occ, with the files of this folder laid over it.
format: 1
extends: occ

# To report labels of your own, write a scheme in labels.yaml and name it here.
labels: basic
