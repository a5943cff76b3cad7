# Love, marriage and family life: how ties are made, and the milestones of a family.

classes:
  nuptials:   {is: milestone}
  childbirth: {is: milestone}

entries:
  # Ties
  - is: tie
    nouns: [relationship, bond, partnership, companionship, closeness, intimacy, rapport, contact,
            marriage, courtship, long distance relationship, family life, fellowship, comradeship]
  - is: [togetherness, tie]
    weight: weak
    nouns: [romance, love affair, first love, love story, new|good|close|happy relationship,
            happy marriage]

  # Falling in love
  - is: togetherness
    verbs: [fall in love (strong), fall for <person> (weak), fall head over heels, hit it off,
            click with (weak), flirt (faint), woo, date <person> (faint), start dating,
            start relationship, begin relationship, enter relationship (weak), go steady,
            go on date, get together (weak), become couple, make it official, find love,
            find the one, meet the one, meet <partner> (weak), meet love of one's life,
            declare|confess|express one's love, return one's love|feelings|affection,
            feel the same way (weak), win one's heart, steal one's heart, make love, lose virginity,
            move in together, move in with <partner>, live together (weak), say yes (normal),
            get boyfriend|girlfriend (weak), accept one's love, agree to go out,
            meet someone special, feel something for <writer>, ask for one's number (weak),
            agree to go|come with (weak), get to know each other, hold each other,
            fall for each other]
    nouns: [first kiss|date, date night, love letter|note|poem, valentine, declaration of love,
            love at first sight, mutual love|attraction|feeling,
            new boyfriend|girlfriend|partner|love, honeymoon period]
    adjectives: [romantic (weak), smitten, besotted, inseparable (weak), loved up]
    words: [i love you, in love]
  - is: togetherness
    affects: object
    verbs: [ask _ out, ask _ on date, ask _ for date, ask _ to prom|dance, serenade,
            ask _ to be one's girlfriend|boyfriend|partner, love _ back, ask _ to go out (weak),
            ask to see _ again, ask _ to move in, introduce _ to one's parent|family (weak),
            call _ one's girlfriend|boyfriend, give _ one's number (weak),
            <partner> sweep _ off one's feet]

  # Touch
  - is: togetherness
    verbs: [hug, embrace <person>, cuddle, snuggle, kiss, caress (weak), nuzzle, cradle (weak),
            hold hand (weak), hold <baby>, hold _ in one's arm, throw one's arm around|round,
            put one's arm around|round (weak), run into one's arm, smile at (weak), wink at (faint),
            purr (weak), wag tail]
    nouns: [hug, cuddle, kiss, embrace (weak), snuggle, bear hug]

  # Engagement and marriage
  - is: nuptials
    verbs: [marry (faint), wed, remarry (weak), get married (strong), get engaged (strong),
            become engaged, get hitched, tie the knot, elope (weak), walk _ down the aisle,
            exchange vow|ring, renew vow, <partner> propose (strong), propose to <person> (strong),
            propose marriage, pop the question, get|go down on one knee, ask _ to marry (strong),
            ask for one's hand (weak), ask _ to be one's wife|husband, accept one's proposal,
            announce engagement, live happily, set date for wedding, set wedding date,
            approve adoption (strong), adoption go|come through (strong)]
    nouns: [engagement (weak), betrothal, marriage proposal, proposal of marriage, engagement ring,
            newlywed, bridesmaid (weak), best man (weak), maid of honour|honor, civil partnership,
            nuptials, wedding bell|vow]
    adjectives: [engaged (weak), newly wed|married, married (slight)]
    words: [boyfriend|girlfriend|partner|husband|wife proposed (strong),
            fiance|fiancee|fiancé|fiancée proposed (strong), proposed to me (strong), years married,
            years together today]
  - is: [nuptials, occasion]
    nouns: [wedding, wedding day|ceremony|reception|party|feast|night, marriage ceremony|feast,
            big day (weak), honeymoon, engagement party, anniversary (weak), wedding anniversary,
            golden|silver|diamond wedding, jubilee]

  # A child is coming
  - is: childbirth
    verbs: [conceive (weak), get|fall|become pregnant (weak), expect <baby>, expect child|twin,
            start family, feel _ kick (weak), carry one's child|baby (weak), hear heartbeat,
            <writer|family|friend> be expecting, confirm pregnancy]
    nouns: [pregnancy (faint), positive pregnancy test, baby shower, gender reveal, baby bump,
            first scan (weak), mum|mom|mother|dad|father to be]
    adjectives: [pregnant (faint)]
    words: [going to be a|an mum|mom|dad|father|mother|aunt|auntie|uncle,
            going to be a grandma|grandmother|grandad|grandfather|parent]

  # Birth and adoption
  - is: childbirth
    verbs: [give birth (strong), deliver <baby>, have <baby>,
            have first|second|third child|kid|son|daughter, have child|twin (weak),
            have little|healthy boy|girl, welcome <baby>, <baby> arrive, come into the world,
            bring _ into the world, adopt <child|family|pet> (weak),
            become mother|father|mum|mom|dad|parent,
            become grandmother|grandfather|grandma|grandpa|grandparent,
            become aunt|auntie|uncle|godmother|godfather, baptise (weak), baptize (weak),
            christen (weak), <pet> have kitten|puppy|litter, welcome boy|girl, make one's arrival,
            meet one's niece|nephew|grandson|granddaughter|grandchild,
            hold one's niece|nephew|grandson|granddaughter|grandchild, deliver <offspring|child>,
            bear <offspring|child> (weak), have son|daughter (weak)]
    nouns: [birth (weak), childbirth (weak), new baby|arrival, healthy baby|boy|girl|son|daughter,
            first child|baby|grandchild, bundle of joy, motherhood (weak), fatherhood (weak),
            parenthood (weak), adoption (faint), christening, baptism (weak), naming ceremony,
            new addition, new grandchild|grandson|granddaughter|niece|nephew]
    adjectives: [<family|child|pet> born (strong), born <family|child|pet> (strong)]
    words: [mum|mom|mother and baby (weak), it 's a boy|girl]

  # A new pet
  - is: milestone
    strength: moderate
    verbs: [get <pet>, buy <pet>, bring home <pet>, rehome (faint), pick up puppy|kitten,
            collect puppy|kitten, adopt dog|cat|puppy|kitten, rescue dog|cat|puppy|kitten (weak)]
    nouns: [new puppy|kitten|dog|cat|pet, first puppy|kitten|dog|cat|pet]

  # Growing up
  - is: [success, milestone]
    verbs: [take first step, say first word, learn to walk|talk|crawl|read|write|swim|ride,
            <child|offspring> start to walk|talk|crawl,
            <child|offspring> start walking|talking|crawling, sleep through the night, potty train,
            use potty, <child|offspring> say mama|dada|mummy|daddy, write one's name,
            learn to speak|count, ride without stabiliser|stabilizer]
    nouns: [first steps|word|smile|tooth (weak)]
  - is: milestone
    strength: moderate
    verbs: [come of age, start school|nursery|kindergarten|university|college|uni (faint),
            start new life, begin new life, turn over new leaf, settle down (faint), become citizen,
            come out as (weak)]
    nouns: [milestone, coming of age, rite of passage, new life|beginning|chapter|start,
            fresh start, first communion (weak), bar|bat mitzvah (weak)]

  # Being loved and wanted
  - is: togetherness
    verbs: [<person> love <writer>, <person> like <writer> (weak), <person> fancy <writer>,
            <person> care about|for <writer> (faint), reciprocate (weak), wake in one's arm,
            express love, show one's love|affection, agree to marry (strong),
            have feelings for <writer>, feel the same (weak), <partner> accept (weak),
            want to be with <writer> (weak)]
    words: [in his|her|my|our|their arms (weak)]
    adjectives: [interested in <writer> (faint), fond of <writer> (weak)]

  # Harmless phrases
  - is: plain
    nouns: [date|place|country|year of birth, birth certificate|rate|control|date|weight|name,
            marriage certificate, user|customer engagement]
    verbs: [engage in]
