# Quarrels, protests and rebukes.

entries:
  # Between people
  - is: conflict
    verbs: [quarrel (strong), argue (weak), argue with (strong), argue about|over, bicker, squabble,
            feud, fight, fight with, fall out with, row with, clash with, disagree (weak),
            disagree with, dispute (weak), contradict <person>, confront, butt heads,
            pick|start a fight, have words, have it out, come to blows, brawl, scuffle,
            get into argument|fight, have argument|row|fight (strong), talk at cross purposes,
            clash (weak), protest (weak), oppose (faint), defy (weak), sue, differ (faint),
            haggle (faint), agitate (faint)]
    nouns: [quarrel (strong), argument (weak), heated argument|discussion|debate|exchange (strong),
            big|huge|blazing|furious|family row, squabble, tiff, feud, fight, falling out, bust up,
            altercation, confrontation, disagreement, dispute, conflict (weak),
            shouting|slanging|screaming match, brawl, scuffle, fracas, punch up, fistfight,
            fist fight, misunderstanding (weak), friction (faint), bad blood, ill feeling|will,
            hostility, acrimony, vendetta, revenge (weak), provocation, fuss (weak), clash,
            protest (weak), revolt, standoff, tension (weak), bickering, dissension,
            commotion (weak), contention (faint), revolution (weak)]
    adjectives: [confrontational]
    words: [at each other's throats, on bad terms]

  # In public
  - is: conflict
    verbs: [protest against, demonstrate against, revolt, picket, object to, complain,
            complain about (strong), moan about, gripe, whinge, whine, lodge|file complaint,
            demand apology|refund|answer, take legal action, hit out at]
    nouns: [strike action, complaint, grievance, objection (weak), legal action]

  # Telling off
  - is: rebuke
    verbs: [scold (strong), tell _ off (strong), reprimand (strong), rebuke, reproach, admonish,
            chastise, berate, criticise, criticize, lecture <person>, tick off <person>, chew _ out,
            bawl _ out, call out <person>, haul _ over the coals, read _ the riot act,
            give _ a piece of one's mind, find fault, nitpick, frown on|upon,
            correct <person> (weak), write up <person>, report <person> (weak), denounce, censure,
            harangue, fulminate, carp (weak)]
    nouns: [scolding, telling off, reprimand, rebuke, reproach, dressing down, earful, criticism,
            flak, negative review, harsh feedback, harsh review, harsh appraisal,
            written|verbal|final|formal warning, censure, tirade, harangue, admonition,
            chastisement]

  # Punishment at home, school and work
  - is: rebuke
    verbs: [punish, penalise, penalize, discipline, ground <person>, send _ to one's room,
            confiscate, ban <person>, blacklist, fine, ticket <person>, tow <vehicle> (weak),
            sanction (weak)]
    nouns: [punishment, detention, penalty (faint), fine (weak), speeding ticket, speeding fine,
            disciplinary action, demerit, penalty point]
  - is: rebuke
    affects: subject
    verbs: [get into|in trouble]

  # Harsh with one's own
  - is: wrong
    sense: own
    weight: weak
    verbs: [<writer> argue|quarrel|fight with <family|friend>,
            <writer> fall out with <family|friend>, <writer> start|pick argument|fight|quarrel|row,
            <writer> lose it]
