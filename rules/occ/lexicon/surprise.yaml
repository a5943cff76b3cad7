# What nobody saw coming: chance meetings, revelations, sudden turns and planned surprises.

entries:
  # Not foreseen
  - is: surprise
    verbs: [catch _ off guard, catch _ unawares, take _ by surprise, catch _ by surprise, blindside,
            spring _ on (weak), come as surprise|shock, come from nowhere, come out of nowhere,
            defy|confound expectation, beat|defy the odds, raise eyebrow, jump out and shout|yell,
            shout|yell surprise (strong), expect triplet, come out with (faint),
            change one's mind (faint)]
    nouns: [bolt from the blue, bombshell, curveball, curve ball, eye opener, turn up for the books,
            surprise twist|result|win|victory, shock result|win|victory|exit|defeat, plot twist,
            twist of fate, turn of events, about face|turn, u turn (faint), dark horse,
            anomaly (faint), last minute invitation, freak result|event|weather,
            long lost brother|sister|relative|cousin]
    adjectives: [unexpected (strong), unforeseen, unanticipated, unannounced, unplanned,
                 unhoped for, unlooked for, unheard of, unprecedented (weak), unpredictable (faint),
                 unlikely (faint), improbable (weak), unusual (faint), uncharacteristic,
                 sudden (faint), abrupt (faint), spontaneous (weak), impromptu (weak), unprompted,
                 unsuspecting (weak), random (faint), anonymous (faint), mystery (faint)]
    words: [without warning, without notice (weak), with no warning, out of character,
            out of thin air, to my|our|his|her|their surprise|amazement|astonishment (strong),
            lo and behold, of all people|places|things, who knew, who would have thought|guessed,
            believe it or not, never in a million years, never in my wildest dreams,
            little did i|we|he|she|they know, for once (weak), just like that (weak),
            on the spot (faint), just because (slight), contrary to expectation|expectations,
            against all expectation|expectations, than expected (weak),
            than i|we expected|thought|imagined (weak), when i least expected,
            last thing i expected, for no reason (weak),
            no particular|special reason|occasion (weak), without applying|asking|trying (weak),
            without me|my asking, without my knowledge (weak), straight away (faint),
            did not know about (weak), "did n't know about (weak)", knew nothing about (weak),
            "did n't|not think i would|could (weak)", "did n't|not think i 'd (weak)",
            "did n't|not expect (normal)", had not expected (normal), never knew existed,
            earlier than expected|planned, better than i expected|thought, more than i expected,
            first time he|she ever|had (faint), never done that before, not like him|her (weak),
            unknowingly (weak), unasked, the same day|village|town|school|name|birthday (faint),
            of all days, thought it would never happen (weak), without being asked (strong),
            for the first time ever (faint), first time in history, told nobody, told no one,
            there he|she was (weak), guess who|what (weak), turns out (normal),
            not what i|we thought, the last person i,
            "did n't|not know he|she|they had|was|were|could", forgot i had,
            than i|we thought i|we would (normal), much higher|better|more|bigger than (faint),
            forgot i 'd|had entered, without us knowing (normal), with no idea,
            for my 18th|21st|30th|40th|50th|60th (weak), came|flew|drove all the way (weak),
            apparently (faint), all this time (faint), all these years (faint),
            next thing i knew (weak), before i knew it (faint), only to find|discover (weak),
            you 'll|will never guess, what a coincidence (strong), first i 'd|had heard, news to me,
            came from nowhere, with no notice (weak), half what i (weak), twice what i (weak),
            not see that|this coming (strong), "n't see that|this coming (strong)"]
  - is: surprise
    sense: unexpected
    words: [unexpectedly, out of the blue (strong), out of nowhere, all of a sudden (weak)]

  # Idioms of not having known. Their negation is part of the idiom.
  - is: surprise
    words: [had no idea, had no clue, never expected (strong),
            never imagined|dreamed|dreamt|guessed|suspected, never thought (weak),
            never knew (weak), did|had not expect|expected it|that|this (strong),
            "did n't expect it (strong)", "did n't expect that (strong)",
            "did n't expect this (strong)", "had n't expected (strong)",
            was|were not expecting (strong), "was n't expecting (strong)",
            "were n't expecting (strong)", did not see it coming (strong),
            "did n't see it coming (strong)", never saw it coming (strong),
            without me|my knowing (weak), without telling me (weak), unbeknown|unbeknownst to]

  # Chance meetings and finds
  - is: surprise
    verbs: [bump into <person>, run into <person>, come across (weak), stumble across|upon,
            chance on|upon, happen on|upon, happen to meet|see|find, meet celebrity, pop up (faint),
            show up (faint), turn up at (faint), turn up on one's doorstep, appear from nowhere,
            unearth (weak), <family|friend> turn|show up (weak), turn up from, show up with (weak),
            come home with (weak), walk in with (weak), deliver flower|parcel (weak),
            message|contact|phone|call _ after years, hear from _ after]
    nouns: [coincidence, chance meeting|encounter|discovery|find, small world]
    adjectives: [coincidental, serendipitous, fortuitous]
    words: [by chance, by coincidence, by pure|sheer chance|luck, what are the odds|chances]

  # Revelations
  - is: surprise
    weight: weak
    verbs: [find out (weak), discover (weak), turn out, turn out to be (normal), transpire,
            come to light, dawn on, reveal (faint), announce (faint), learn that (faint),
            realise (slight), realize (slight), break the news, drop bombshell (normal),
            come out to <person>, share news (faint), tell _ news (faint), hear news (faint),
            be related to (faint), reach out (faint), wake up to (faint), come home to (faint),
            open door to (faint), walk in to find]
    nouns: [revelation, announcement (faint), big news]
    words: [as it turns|turned out, all along (faint), secretly (faint)]

  # Planned for someone
  - is: [surprise, pleasure]
    weight: strong
    verbs: [surprise _ with, throw _ surprise, plan|arrange|organise|organize surprise]
    nouns: [surprise party|birthday|visit|gift|present|trip|holiday|vacation|dinner|guest|proposal,
            surprise birthday party|present|gift|trip, birthday surprise, secret admirer (normal),
            pleasant|nice|lovely|wonderful|happy|welcome surprise, unexpected gift|present|visit]

  # Unwelcome ones
  - is: [surprise, letdown]
    nouns: [nasty|unpleasant|unwelcome|bad surprise, rude|nasty shock, rude awakening,
            sting in the tail]

  # News that is seldom foreseen, whatever else it is
  # Things done for one unasked
  # News that is seldom foreseen, whatever else it is
  - is: surprise
    sense: unexpected
    verbs: [<partner> propose (strong), propose to <person> (strong), pop the question,
            ask _ to marry (strong), ask _ to be one's wife|husband, get|go down on one knee, elope,
            announce pregnancy|engagement (strong), throw _ party,
            win lottery|lotto|raffle|sweepstake|giveaway|draw (strong),
            win on scratchcard|lottery|bond (strong), win on scratch card (strong),
            win on premium bond (strong), find <money>, bring home <pet>,
            buy|get|give|send|bring _ flower|rose|chocolate (weak),
            buy|get|give|send|bring|make _ gift|present (faint), gift (weak), whisk _ away,
            <family|friend> visit (weak), come to visit (weak), inherit (weak),
            turn up on|at door|doorstep|house, show up on|at door|doorstep|house,
            get married (weak), get engaged, have <baby> (faint), start dating (faint),
            get|fall|become pregnant (weak),
            win bet|voucher|ticket|holiday|trip|hamper|car (strong), win gift card|voucher (strong),
            get|receive tax refund|rebate, ask _ to prom,
            announce marriage|wedding|move|retirement|resignation|divorce, have|expect twin|triplet,
            win _ on lottery|scratchcard|raffle|horse (strong), <family|friend> get|buy _ ticket,
            meet|see|spot celebrity|star, arrive early (faint), appear at door,
            be waiting for <writer> (faint), decorate one's desk|room|office,
            hand _ envelope|key|box (faint), leave _ note|present|gift (faint)]
    adjectives: [pregnant (weak), engaged (weak)]
    words: [for my birthday (weak), for christmas (weak), as a gift|present|treat (weak), found $,
            found £, found €]
    nouns: [famous actor|singer|person|footballer|author (weak)]

  # Treats that others arrange
  - is: surprise
    sense: treat
    weight: weak
    verbs: [<family|friend|colleague> plan|arrange|organise|organize|book <occasion> (normal),
            give _ party, have party for, book _ trip|holiday|weekend|ticket,
            offer _ job|promotion|position (faint), send _ flower|gift, <partner> propose (normal)]
    nouns: [birthday party (normal), party for me (normal), gift (normal), present, bouquet,
            birthday present|gift (normal), proposal (faint)]
    words: [boyfriend|girlfriend|partner|husband|wife proposed (strong),
            fiance|fiancee|fiancé|fiancée proposed (strong), proposed to me (strong),
            on my birthday (faint)]
