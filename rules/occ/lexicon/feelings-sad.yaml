# Sadness, disappointment, pity, shame and guilt, named or shown.

entries:
  # Sadness
  - is: sadness
    adjectives: [sad, unhappy, sorrowful, mournful, miserable (normal), depressed, dejected,
                 despondent, downcast, downhearted, down hearted, heavy hearted, low spirited,
                 dispirited, glum, gloomy (normal), melancholy, melancholic, morose, forlorn,
                 doleful, woeful (normal), woebegone, joyless, cheerless, wistful (normal),
                 heartsick, somber|sombre (normal), upset (normal), hopeless (normal),
                 listless (weak), weary (weak), careworn, plaintive (normal), pained (normal),
                 tearful, teary, teary eyed, weepy, misty eyed, red eyed (weak), tear stained,
                 choked up, pessimistic (weak), jaded (weak), desperate (weak)]
    nouns: [sadness, unhappiness, sorrow, misery, melancholy, dejection, despondency,
            depression (normal), heartache, woe, distress (normal), hopelessness, low spirits,
            heavy heart, self pity, emotional pain, long face, helplessness, wail, moan (weak),
            pessimism (weak)]
    verbs: [grieve, sorrow, pine (normal), mope, brood (weak), languish (normal),
            feel down|low|blue|empty|numb|hurt|worthless|useless|lost|rejected|abandoned,
            lose heart, eat one's heart out, take _ to heart (weak), take it hard]
    words: [heart sank|sinks|sunk|ached|aches|bled|bleeds|broke|breaks, spirits sank,
            heart is|was broken|breaking|heavy, heart would break, down in the dumps|mouth,
            sick at heart, at a low ebb, rock bottom (normal)]
  - is: sadness
    strength: intense
    adjectives: [heartbroken, heart broken, brokenhearted, broken hearted, grief stricken,
                 devastated, inconsolable, disconsolate, desolate (normal), distraught, bereft,
                 anguished, wretched (normal), despairing]
    nouns: [grief, heartbreak, broken heart, anguish, despair, desolation, wretchedness,
            desperation (normal)]
    verbs: [despair, go to pieces]
    words: [world collapsed|crumbled, world fell apart, world came crashing down]
  - is: sadness
    affects: object
    verbs: [sadden, depress (weak), upset (normal), distress (normal), pain (weak), dishearten,
            demoralise|demoralize, break one's heart, hurt|wound one's feelings,
            get|bring _ down (faint), reduce|move|bring _ to tears, bring tears to one's eyes]
  - is: sadness
    affects: writer
    adjectives: [saddening, depressing, heartbreaking, heart breaking|rending|wrenching,
                 heartrending, gut wrenching, upsetting (normal), distressing (normal), tragic,
                 harrowing (normal), poignant (normal), bittersweet (weak), dismal (normal),
                 bleak (normal), dreary (normal), grievous (normal), lamentable (normal),
                 soul destroying|crushing]

  # Tears and sighs
  - is: sadness
    verbs: [cry (normal), weep, sob, wail, bawl, blubber, snivel, whimper (normal), sniffle (weak),
            sigh (weak), groan (weak), moan (weak), shed tear, burst|break|dissolve into tears,
            break down in tears, burst out crying, cry|sob|weep one's eyes|heart out,
            cry oneself to sleep, well up, fight|hold|choke|blink back tears,
            wipe|dry one's eyes|tears]
    nouns: [sob, weeping, teardrop, sigh (weak), groan (weak), lump in one's throat, flood of tears]
    words: [tears (normal), lip quivered, in tears, close to tears, verge of tears, a tear (weak)]

  # Disappointment
  - is: disappointment
    adjectives: [disappointed, crestfallen, disillusioned, disenchanted, dissatisfied, unsatisfied,
                 discontented, underwhelmed, unimpressed, deflated (weak)]
    nouns: [disappointment, disillusionment, disillusion, disenchantment, dissatisfaction,
            discontent, discouragement, dismay (normal), chagrin]
    words: [face fell|falls]
  - is: disappointment
    affects: object
    verbs: [disappoint, discourage (weak), dismay, dash|shatter|crush one's hope|dream,
            dampen one's spirits]
  - is: disappointment
    affects: writer
    adjectives: [disappointing, disheartening, discouraging, dispiriting, demoralising|demoralizing,
                 regrettable (normal)]
    adverbs: [unfortunately (weak), sadly (normal), regrettably (weak), unluckily (normal)]
    words: [what a shame|pity, such a shame|pity, a real|great|crying shame|pity,
            "it's a shame|pity", it is|was a shame|pity, "that's a shame|pity", oh well (weak)]

  # Pity
  - is: pity
    weight: normal
    verbs: [pity, sympathise|sympathize, commiserate, empathise|empathize (weak), take pity,
            feel sorry for <person|animal>]
    words: [heart goes|went out]
    nouns: [pity, sympathy, compassion (weak), commiseration]
    adjectives: [sympathetic (faint)]
  - is: pity
    affects: writer
    adjectives: [pitiful, pitiable, piteous]
    words: [sorry to hear|learn, my condolences, deepest sympathy|sympathies, thoughts and prayers,
            thoughts are with]

  # Shame
  - is: shame
    adjectives: [ashamed, embarrassed, mortified, shamefaced, abashed, sheepish, red faced,
                 self conscious, bashful (weak), shy (weak), flustered (weak), humiliated]
    nouns: [shame, embarrassment, humiliation, mortification, ignominy,
            self loathing|disgust|hatred, loss of face, inferiority (weak)]
    verbs: [feel stupid|foolish|silly|small|ridiculous|dumb|inadequate|inferior|awkward|incompetent,
            feel exposed|cheap|dirty (normal), feel like a fool|idiot|failure|fraud|loser, cringe,
            hang|bow|lower one's head (normal), hide one's face (normal), lower one's eyes (weak),
            want to disappear|hide (normal), die of shame|embarrassment,
            embarrass|shame|disgrace|humiliate oneself]
    words: [cheeks|face|ears burned|burning (normal), ground would swallow, ground to swallow,
            sink into the ground|floor|earth, tail between one's legs, egg on one's face,
            disgusted with oneself]
  - is: shame
    affects: object
    verbs: [embarrass, mortify, shame, put _ to shame (normal)]
  - is: shame
    affects: writer
    adjectives: [embarrassing, humiliating, mortifying, shameful (normal), awkward (weak),
                 cringeworthy, ignominious (normal), undignified (weak)]

  # Guilt and regret
  - is: guilt
    adjectives: [guilty (normal), remorseful, regretful, repentant, contrite, penitent, rueful,
                 apologetic, guilt ridden, conscience stricken, sorry (weak)]
    nouns: [guilt, remorse, regret (normal), repentance, contrition, penitence, compunction,
            guilty|bad conscience, pang|twinge|prick of conscience, self reproach|blame, guilt trip,
            conscience (weak), qualm (weak)]
    verbs: [regret, repent, rue, feel guilty (decisive), feel bad|badly|responsible (normal),
            feel terrible|awful|horrible|rotten (weak), blame|reproach|kick|hate oneself,
            beat oneself up, weigh on one's conscience]
    words: ["can't|couldn't forgive myself", never forgive myself,
            conscience pricked|troubled|bothered|smote, cannot forgive myself]
  - is: guilt
    affects: writer
    words: [so|very|really|truly|terribly|deeply sorry (normal), forgive me (normal), mea culpa]

  # The same words, where no one feels anything
  - is: plain
    nouns: [weeping willow, far cry, battle|war|rallying cry, tropical depression, guilty pleasure,
            upset stomach]
    verbs: [regret to inform, cry out]
    words: [wear and tear, better safe than sorry, sorry for the inconvenience,
            sorry for any inconvenience, sorry to trouble|disturb you]
