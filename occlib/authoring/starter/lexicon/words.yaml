# Words of your own field. Most mistakes are mended here: `occlib stats FILE` lists the words that
# the pack does not know.
#
# A class says what its words mean. `occlib explain TEXT` shows the class of a word that it knows;
# give a new word the class of one that is like it. Some classes of occ:
#   obstacle  failure  letdown  damage  danger  insult  deceit  theft  success  remedy  kindness
#   machine  money  person  plain (the word means nothing)

classes:
  red-tape: {is: obstacle, paperwork: yes}    # a class of this pack, with a feature of its own

entries:
  - is: red-tape
    nouns: [form filling, paper chase]
    verbs: [resubmit, send _ round in circles]    # dictionary forms; _ is whom it befalls
