# What nobody saw coming: chance meetings, revelations, sudden turns and planned surprises.

entries:
  # Not foreseen
  - is: surprise
    verbs: [catch _ off guard, catch _ unawares, take _ by surprise, catch _ by surprise, blindside,
            spring _ on (weak), come as surprise|shock, come from nowhere, come out of nowhere,
            defy|confound expectation, beat|defy the odds, raise eyebrow]
    nouns: [bolt from the blue, bombshell, curveball, curve ball, eye opener, turn up for the books,
            surprise twist|result|win|victory, shock result|win|victory|exit|defeat, plot twist,
            twist of fate, turn of events, about face|turn, u turn (faint), dark horse,
            anomaly (faint)]
    adjectives: [unexpected (strong), unforeseen, unanticipated, unannounced, unplanned,
                 unhoped for, unlooked for, unheard of, unprecedented (weak), unpredictable (faint),
                 unlikely (faint), improbable (weak), unusual (faint), uncharacteristic,
                 sudden (faint), abrupt (faint), spontaneous (weak), impromptu (weak), unprompted,
                 unsuspecting (weak), random (faint)]
    words: [without warning, without notice (weak), with no warning, out of character,
            out of thin air, to my|our|his|her|their surprise|amazement|astonishment (strong),
            lo and behold, of all people|places|things, who knew, who would have thought|guessed,
            believe it or not, never in a million years, never in my wildest dreams,
            little did i|we|he|she|they know, for once (weak), just like that (weak),
            on the spot (faint), just because (faint), contrary to expectation|expectations,
            against all expectation|expectations, than expected (weak),
            than i|we expected|thought|imagined (weak), when i least expected,
            last thing i expected]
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
            unearth (weak)]
    nouns: [coincidence, chance meeting|encounter|discovery|find, small world]
    adjectives: [coincidental, serendipitous, fortuitous]
    words: [by chance, by coincidence, by pure|sheer chance|luck, what are the odds|chances]

  # Revelations
  - is: surprise
    weight: weak
    verbs: [find out, discover, turn out, turn out to be, transpire, come to light, dawn on,
            reveal (faint), announce (faint), learn that (faint), realise (faint), realize (faint),
            break the news, drop bombshell (normal), come out to <person>]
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
  - is: surprise
    sense: unexpected
    weight: weak
    verbs: [<partner> propose, propose to <person>, pop the question, ask _ to marry, elope,
            announce pregnancy|engagement]
    adjectives: [pregnant (faint)]
