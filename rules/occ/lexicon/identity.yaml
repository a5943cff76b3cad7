# Words for ethnicity, nationality, religion, gender and sexuality carry no emotion. They are listed
# so that none is taken for a slip of spelling, or shown to an author as a word to add.

entries:
  - is: plain
    sense: identity
    adjectives: [african, agnostic, american, arab, asexual, asian, atheist, bisexual, black,
                 british, buddhist, catholic, caucasian, chinese, christian, cisgender, english,
                 european, female, french, gay, german, heterosexual, hindu, hispanic, homosexual,
                 indian, irish, italian, japanese, jewish, korean, latina, latino, lesbian, male,
                 mexican, mormon, muslim, nigerian, nonbinary, pakistani, polish, protestant,
                 quaker, queer, roma, romani, russian, sikh, straight, trans, transgender, turkish,
                 white]
