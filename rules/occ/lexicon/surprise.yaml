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
                 unhoped for, unlooked for, unprecedented (weak), unpredictable (faint),
                 unlikely (faint), improbable (weak), unusual (slight), uncharacteristic,
                 sudden (faint), abrupt (faint), unsuspecting (weak), random (faint)]
    words: [without warning, without notice (weak), with no warning, out of character,
            out of thin air, to my|our|his|her|their surprise|amazement|astonishment (strong),
            lo and behold, of all people|places|things, who would have thought|guessed,
            for once (weak), just like that (weak), on the spot (faint),
            first time he|she ever|had (faint),
            the same day|village|town|school|name|birthday (faint), of all days,
            for the first time ever (faint), first time in history, there he|she was (weak),
            guess who|what (weak), turns out (normal), all this time (faint),
            all these years (faint), only to find|discover (weak), what a coincidence (strong),
            came from nowhere, with no notice (weak)]
  - is: surprise
    sense: unexpected
    words: [unexpectedly, out of the blue (strong), out of nowhere, all of a sudden (weak)]

  # Done unasked, or for no reason
  - is: surprise
    adjectives: [spontaneous (weak), impromptu (weak), unprompted, anonymous (faint)]
    words: [just because (slight), for no reason (faint),
            no particular|special reason|occasion (weak), without applying|trying (weak),
            without me|my asking, unasked, without being asked (strong), told nobody, told no one,
            for my 18th|21st|30th|40th|50th|60th (weak), came|flew|drove all the way (weak)]

  # More or other than was reckoned
  - is: surprise
    words: [contrary to expectation|expectations, against all expectation|expectations,
            than expected (normal), than i|we expected|thought|imagined (normal),
            when i least expected, last thing i expected, earlier than expected|planned,
            better than i expected|thought, more than i expected, the last person i,
            than i|we thought i|we would (normal), much higher|better|more|bigger than (faint),
            half what i (weak), twice what i (weak)]

  # Not having known or thought it
  - is: surprise
    adjectives: [unheard of]
    words: [who knew, believe it or not, never in a million years, never in my wildest dreams,
            little did i|we|he|she|they know, without my knowledge (faint),
            did not know about (weak), "did n't know about (weak)", knew nothing about (weak),
            "did n't|not think i would|could (weak)", "did n't|not think i 'd (weak)",
            "did n't|not expect (normal)", had not expected (normal), never knew existed,
            never done that before, not like him|her (weak), unknowingly (weak),
            thought it would never happen (weak), not what i|we thought,
            "did n't|not know he|she|they had|was|were|could", forgot i had,
            forgot i 'd|had entered, without us knowing (normal), with no idea,
            next thing i knew (weak), before i knew it (faint), you 'll|will never guess,
            first i 'd|had heard, news to me, not see that|this coming (strong),
            "n't see that|this coming (strong)"]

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
            without me|my knowing (weak), without telling me (faint), unbeknown|unbeknownst to]

  # Chance meetings and finds
  - is: surprise
    verbs: [bump into <person>, run into <person>, come across (weak), stumble across|upon,
            chance on|upon, happen on|upon, happen to meet|see|find, meet celebrity, pop up (faint),
            show up (faint), turn up at (faint), turn up on one's doorstep, appear from nowhere,
            unearth (weak), turn up from, show up with (weak), come home with (weak),
            walk in with (weak), deliver flower|parcel (weak),
            message|contact|phone|call _ after years, hear from _ after]
    nouns: [coincidence, chance meeting|encounter|discovery|find, small world]
    adjectives: [coincidental, serendipitous, fortuitous]
    words: [by chance, by coincidence, by pure|sheer chance|luck, what are the odds|chances]

  # Revelations
  - is: surprise
    weight: weak
    verbs: [find out (weak), discover (normal), turn out, turn out to be (normal), transpire,
            come to light, dawn on, reveal (faint), announce (faint), learn that (faint),
            realise (slight), realize (slight), break the news, drop bombshell (normal),
            come out to <person>, share news (faint), tell _ news (faint), hear news (faint),
            be related to (faint), come home to (faint), open door to (faint), walk in to find]
    nouns: [revelation, announcement (slight), big news]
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
  - is: surprise
    sense: unexpected
    verbs: [<partner> propose (strong), propose to <person> (strong), pop the question,
            ask _ to marry (strong), ask _ to be one's wife|husband, get|go down on one knee, elope,
            announce pregnancy|engagement (strong), get married (weak), get engaged,
            have <baby> (faint), start dating (faint), get|fall|become pregnant (weak),
            ask _ to prom, announce marriage|wedding|move|retirement|resignation|divorce,
            have|expect twin|triplet]
    adjectives: [pregnant (weak), engaged (weak)]

  # Callers who were not looked for
  - is: surprise
    sense: unexpected
    verbs: [<family|friend> visit (weak), come to visit (weak), turn up on|at door|doorstep|house,
            show up on|at door|doorstep|house, meet|see|spot celebrity|star, arrive early (faint),
            appear at door, be waiting for <writer> (faint)]
    nouns: [famous actor|singer|person|footballer|author (weak)]

  # Wins, finds and presents
  - is: surprise
    sense: unexpected
    verbs: [throw _ party, win lottery|lotto|raffle|sweepstake|giveaway|draw (strong),
            win on scratchcard|lottery|bond (strong), win on scratch card (strong),
            win on premium bond (strong), find <money>, bring home <pet>,
            buy|get|give|send|bring _ flower|rose|chocolate (weak),
            get|give|send|bring _ gift|present (faint), gift (weak), whisk _ away, inherit (weak),
            win bet|voucher|ticket|holiday|trip|hamper|car (strong), win gift card|voucher (strong),
            get|receive tax refund|rebate, win _ on lottery|scratchcard|raffle|horse (strong),
            <family|friend> get|buy _ ticket, decorate one's desk|room|office,
            hand _ envelope|key|box (faint), leave _ present|gift (faint),
            win _ in raffle|draw|lottery|giveaway|tombola (strong)]
    words: [for my birthday (weak), for christmas (weak), as a gift|present|treat (weak), found $,
            found £, found €]

  # Treats that others arrange
  - is: surprise
    sense: treat
    weight: weak
    verbs: [<family|friend|colleague> plan|arrange|organise|organize|book <occasion> (normal),
            give _ party, have party for, <family|friend> book _ trip|holiday|weekend|ticket,
            offer _ job|promotion|position (faint), send _ flower|gift, <partner> propose (normal),
            <family|friend> fly over|in, give _ day|afternoon off,
            leave _ on one's desk|doorstep|pillow, hand _ award|cheque|check|envelope|ticket,
            throw _ shower (normal), come home early (normal), come back early (normal),
            contact <writer> (faint)]
    nouns: [birthday party (normal), party for me (normal), gift (normal), present, bouquet,
            birthday present|gift (normal), proposal (faint)]
    words: [boyfriend|girlfriend|partner|husband|wife proposed (strong),
            fiance|fiancee|fiancé|fiancée proposed (strong), proposed to me (strong),
            on my birthday (faint), waiting on my desk|doorstep|bed,
            waiting for me at|on|in (faint), "did not|n't know existed (normal)",
            without knowing (faint), "did not|n't know i was|had (normal)",
            secret sender|santa|donor (normal)]
