# Joy, hope, relief, pride, thanks, admiration, love, interest and surprise, named or shown.

entries:
  # Joy
  - is: gladness
    adjectives: [happy, glad, joyful, joyous, cheerful, cheery, merry, jolly, jovial, gleeful,
                 contented, content (weak), light hearted, lighthearted, carefree, chirpy, chipper,
                 upbeat (normal), buoyant (weak), sunny natured, high spirited,
                 good humoured|humored, bubbly (weak), perky (weak), playful (weak), enthusiastic,
                 excited, pleased, satisfied (normal), fulfilled (weak), blessed (normal),
                 serene (weak), exuberant, ebullient, all smiles, jaunty (weak), vivacious (weak),
                 genial (weak)]
    nouns: [joy, happiness, gladness, delight, glee, cheerfulness, merriment, mirth, gaiety,
            jollity, contentment, enjoyment (normal), pleasure (normal), satisfaction (weak),
            excitement, enthusiasm (normal), amusement (weak), exuberance, joyfulness, hilarity,
            cheer (normal), high|good spirits, good|great|happy mood, good humour|humor|cheer,
            warm glow|feeling, thrill (normal), joie de vivre, fulfilment|fulfillment (weak),
            zest for life, gusto (weak), zest (weak), gratification]
    verbs: [rejoice, enjoy (normal), enjoy oneself, relish (normal), delight in,
            take pleasure|delight, perk up,
            feel good|great|wonderful|fantastic|amazing|fabulous|terrific|alive|awesome|brilliant,
            brighten up (normal), count one's blessings]
    words: [in one's element, full of beans, in seventh heaven, on a high, tickled pink,
            pleased as punch, happy as a clam|lark|king]
  - is: gladness
    strength: intense
    adjectives: [delighted, overjoyed, ecstatic, elated, euphoric, jubilant, exultant, blissful,
                 rapturous, enraptured, thrilled]
    nouns: [elation, ecstasy (normal), euphoria, bliss, rapture, jubilation, exultation,
            exhilaration, rejoicing]
    verbs: [exult, jump|leap|dance|shout|sing|skip|weep|cry for joy,
            jump|leap|dance|shout|squeal|weep|cry with joy|delight|happiness, walk|float on air]
    words: [over the moon, on cloud nine, on top of the world, tears of joy|happiness (decisive),
            happy tears (decisive), beside oneself with joy|delight|happiness]
  - is: gladness
    affects: object
    verbs: [delight, please (weak), gladden, cheer _ up, thrill, excite (normal), elate, exhilarate,
            amuse (normal), entertain (weak), gratify, satisfy (faint), uplift, hearten,
            enliven (weak), make one's week|year, brighten one's day, warm one's heart,
            lift|raise one's spirits|mood, put a smile on one's face, crack _ up (weak), enchant,
            tickle (faint)]
  - is: gladness
    affects: writer
    weight: normal
    adjectives: [delightful, enjoyable, pleasing, pleasurable, exciting, thrilling, exhilarating,
                 heartwarming, heart warming, uplifting, gratifying, satisfying, rewarding (weak),
                 amusing, entertaining, hilarious, funny (weak), comical (weak), humorous (weak),
                 witty (weak), feel good, cheering, heartening]

  # Smiles and laughter
  - is: gladness
    weight: normal
    verbs: [smile, grin, beam (weak), laugh, chuckle, giggle, chortle, guffaw, titter (weak), cheer,
            whoop, wag one's tail, clap one's hands, punch the air, high five, burst out laughing,
            roar|shake|howl|cry|scream with laughter, split one's sides, jump up and down (weak)]
    nouns: [smile, grin, laugh, laughter, chuckle, giggle, belly laugh, spring in one's step]
    words: [from ear to ear, in stitches, face|eyes lit|lighted|lights up, face|eyes brightened,
            eyes sparkled|twinkled|shone|sparkling|twinkling|shining,
            heart leapt|leaped|leaps|sang|sings|soared]

  # Hope
  - is: hopefulness
    weight: normal
    adjectives: [hopeful, optimistic, confident (weak), expectant (weak), eager, sanguine,
                 encouraged, motivated (weak), raring to go]
    nouns: [hope, optimism, hopefulness, anticipation (weak), eagerness, ray|glimmer|gleam of hope]
    verbs: [hope (weak), look forward, take heart, cross one's fingers, keep one's fingers crossed,
            count down the days, count the days]
    words: [fingers crossed, light at the end of the tunnel, "can't wait", cannot wait,
            "couldn't wait (weak)", can hardly wait, could hardly wait, "here's hoping"]
  - is: hopefulness
    affects: writer
    weight: weak
    adjectives: [promising, encouraging, auspicious, rosy]

  # Relief
  - is: relief
    adjectives: [relieved, reassured, relaxed (weak), calm (faint)]
    nouns: [relief (normal), sigh of relief (decisive), solace (weak), consolation (weak)]
    verbs: [calm down (weak), relax (weak), feel safe|lighter (normal)]
    words: [at ease (weak), at peace (weak), weight|load|burden off one's shoulders|mind|chest,
            weight|burden lifted, weight|burden was lifted, weight|burden had been lifted]
  - is: relief
    affects: object
    weight: normal
    verbs: [soothe (weak), set one's mind at ease]
  - is: relief
    affects: writer
    adjectives: [reassuring (normal), comforting (weak), soothing (faint), relaxing (weak)]
    adverbs: [thankfully, luckily, fortunately (normal), mercifully]
    words: [phew, whew, thank god|goodness|heavens|heaven|christ, thank the lord, good riddance,
            what a mercy, it was a mercy]

  # Pride
  - is: pride
    adjectives: [proud, honoured|honored (normal), self satisfied (weak), pleased with oneself,
                 empowered (weak)]
    nouns: [pride, sense of achievement|accomplishment]
    verbs: [pride oneself, take pride, swell|glow|beam|burst with pride, hold one's head high,
            walk tall, pat oneself on the back, feel accomplished, puff out one's chest]

  # Thanks
  - is: gratitude
    adjectives: [grateful, thankful, appreciative, much obliged, beholden (weak)]
    nouns: [gratitude, gratefulness, thankfulness]
    verbs: [thank (normal), appreciate (normal), give thanks]
  - is: gratitude
    affects: writer
    words: [thanks (weak), thank you (normal), thankyou (normal), thanks a lot|million|bunch|ton,
            thanks|thankyou so|very much, thank you so|very much, thank you kindly,
            much appreciated, huge|big|heartfelt|special thanks, "can't thank you enough",
            cannot thank you enough, i owe you one, bless you (normal)]

  # Admiration
  - is: admiration
    weight: normal
    verbs: [admire, look up to, revere, idolise|idolize, esteem (weak), marvel, venerate (weak),
            take one's hat off]
    nouns: [admiration (strong), awe, reverence, veneration (weak)]
    adjectives: [awestruck, awed, starstruck]
    words: [hats off, kudos, bravo, good work, great work, nice job, nice work, excellent job,
            excellent work, amazing job, amazing work, way to go (weak), well played]
  - is: admiration
    affects: object
    weight: normal
    verbs: [impress, inspire (weak), dazzle, wow, take one's breath away]
  - is: admiration
    affects: writer
    weight: normal
    adjectives: [admirable, impressive, inspiring, inspirational, awe inspiring, commendable,
                 praiseworthy, laudable, exemplary (weak)]

  # Love and liking
  - is: fondness
    weight: normal
    verbs: [love, adore (strong), cherish, treasure, dote, like (faint), fancy (slight),
            take a liking|fancy|shine, warm to, hold _ dear, think the world of]
    nouns: [love, fondness, tenderness (weak), adoration, devotion (weak), liking (weak),
            infatuation, soft spot, passion (weak)]
    adjectives: [fond, affectionate, loving, adoring, doting, infatuated, enamoured|enamored,
                 devoted (faint), passionate (weak), crazy|mad about (weak)]
    adverbs: [tenderly, dearly (weak)]
    words: [head over heels]
  - is: fondness
    weight: normal
    sense: felt
    nouns: [affection]
  - is: fondness
    affects: object
    weight: normal
    verbs: [charm, endear, melt|capture one's heart, touch one's heart]

  # Interest
  - is: fascination
    weight: normal
    adjectives: [curious (weak), interested (weak), inquisitive (weak), engrossed, spellbound, rapt,
                 agog]
    nouns: [fascination, curiosity (weak)]
  - is: fascination
    affects: object
    weight: normal
    verbs: [fascinate, intrigue, captivate, enthral|enthrall, mesmerise|mesmerize, rivet (faint),
            pique one's interest|curiosity, catch one's eye (weak)]

  # Surprise
  - is: astonishment
    adjectives: [surprised, flabbergasted, dumbfounded, dumbstruck, thunderstruck, gobsmacked,
                 speechless (normal), incredulous, open mouthed, wide eyed (normal), agape (normal)]
    nouns: [surprise, astonishment, amazement, disbelief, wonderment, incredulity, stupefaction,
            bewilderment (normal), wonder (weak), shock (weak), double take, gasp (weak)]
    verbs: [gasp (weak), gape (weak), raise one's eyebrows (weak), rub one's eyes (weak),
            pinch oneself, give a start]
    words: [taken aback, jaw dropped|drops, mouth fell|dropped open, eyes widened|popped,
            lost for words, at a loss for words, "couldn't|can't believe one's eyes|ears|luck",
            could not believe one's eyes|ears|luck, could hardly|scarcely believe,
            "couldn't|can't believe (normal)", could not believe (normal), cannot believe (normal),
            with a start (normal)]
  - is: astonishment
    affects: object
    verbs: [surprise, astonish, amaze, astound, stun (normal), shock (normal), startle (normal),
            stupefy (normal), bowl _ over, blow one's mind, take _ unawares, bewilder (weak),
            baffle (weak), perplex (weak), puzzle (weak), mystify (weak), confound (weak)]
  - is: astonishment
    affects: writer
    weight: normal
    adjectives: [surprising, astonishing, astounding, startling, staggering (weak),
                 unbelievable (weak), mind blowing|boggling, jaw dropping, baffling (weak),
                 puzzling (weak), bewildering (weak)]

  # The same words, where no one feels anything
  - is: plain
    nouns: [happy hour, happy medium, table of contents, comic relief, tax relief, relief valve|map,
            bas relief, shock absorber|wave, amusement arcade, customer satisfaction,
            confidence interval|level]
    words: [happy to help|assist|answer|discuss|provide, pleased to inform|confirm, would like,
            "'d like", if you like, as you like, feel free, would appreciate, would be grateful,
            would be appreciated, serve and enjoy]

  - is: gladness
    affects: writer
    words: [serves him|her|them right, served him|her|them right, serves 'em right]
