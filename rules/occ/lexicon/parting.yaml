# Ties that end or are never made: break-ups, goodbyes, being turned away, being alone.

classes:
  # What those who are close do, told only when they do not: "he did not want to see me".
  attachment: {is: act, event: marked, effect: good, matter: bond}
  break-up: {is: parting}

entries:
  # Couples
  - is: break-up
    verbs: [break up (strong), break up with (strong), split up (strong), split with|from,
            <family> split, divorce (strong), get divorced (strong), file for divorce,
            <person> separate, separate from <person>, get separated, get separated from <partner>,
            separate (faint), break it off, break off <tie>, break <tie>, end <tie>, finish <tie>,
            terminate <tie>, end things, end it with, finish with <person>, call it quits,
            break off engagement, call off wedding|engagement, <tie> end, <tie> finish, <tie> fail,
            <tie> break down|up, <tie> fall apart, <tie> collapse, <tie> be over, <tie> come to end,
            <tie> fizzle out, <tie> sour, fall out of love, stop loving, go one's separate way,
            go different way, leave each other, find|meet someone else, want someone else,
            <partner> move out, <partner> leave, lose <tie>, lose girlfriend|boyfriend,
            give back ring, give ring back, sleep in spare room (faint),
            sign divorce paper (strong), serve _ with divorce (strong), ask for divorce (strong),
            stop trying for baby, <partner> walk out (strong), <partner> go off with,
            move back in with parent (faint), go one's own way (weak),
            stop replying|answering|calling|writing|visiting|texting (weak), stop seeing each other,
            be through with <partner>, <partner> pack one's bag, stop being friend,
            friendship end|fade|die|fizzle]
    nouns: [breakup (strong), break up (strong), divorce (normal), separation (weak), split up,
            annulment, broken home|marriage|relationship|engagement|family,
            failed marriage|relationship, end of relationship|marriage|friendship|romance,
            custody battle, divorcee (faint), unrequited love (strong), unhappy love|marriage,
            lost love, lovesickness]
    adjectives: [unrequited, lovesick, lovelorn, loveless, one sided (faint)]
    words: [on the rocks (faint), no longer together, it 's|is|was over between (strong),
            all over between (strong), on a trial separation, told me it was over,
            told me that it was over, said it was over, said that it was over]

  # Being left
  - is: rejection
    verbs: [dump <person> (strong), ditch <person>, jilt (strong), chuck <person>,
            leave <person> (weak), <partner> leave <person> (strong), leave _ for another,
            leave _ for someone else, leave _ at the altar, walk out on, run off with (weak),
            abandon <person|animal> (strong), abandon (weak), desert <person>, forsake, disown,
            disinherit, cast _ off|aside|out, turn one's back on, give up on <person>,
            wash one's hand of, cut _ out of one's life, cut ties, sever ties,
            leave _ behind (weak), leave _ alone (faint), ghost <person>, unfriend, unfollow (weak),
            block <person> (weak), stop talking|speaking to, give _ up for adoption,
            put _ up for adoption, give away <pet>]
    nouns: [abandonment, desertion]
    adjectives: [forsaken]

  # Being turned away or left out
  - is: rejection
    verbs: [reject <person> (strong), turn down <person>, turn away <person>, spurn, rebuff,
            friendzone, friend zone, leave out <person> (strong), leave _ out of, exclude <person>,
            shut out <person>, freeze out <person>, ostracise, ostracize, shun, alienate, sideline,
            marginalise, marginalize, push away <person>, avoid <writer> (weak), uninvite,
            disinvite, pick _ last, forget my birthday|anniversary, misunderstand <person> (weak)]
    nouns: [rejection, exclusion (weak), ostracism, outcast, pariah, outsider (weak), misfit,
            odd one out, third wheel]
    adjectives: [unwanted (weak), unloved, unwelcome (weak), uninvited (faint), unpopular (weak),
                 unappreciated, unnoticed (faint)]
    words: [without me (weak), without inviting me]

  # Growing apart
  - is: parting
    verbs: [drift apart, grow apart, drift away (weak), lose touch, lose contact, fall out of touch,
            become|grow distant, distance oneself (weak), estrange, break|cut off contact,
            tear _ apart, become|turn|grow cold (weak), grow out of <tie>,
            take break from <tie|partner>, decide to separate|split|part, avoid each other,
            lose closeness|connection, <friend> move on (weak), <team> split|disband,
            disband (weak), close one's school|library|church|pub (weak),
            close village|local school|library|church|pub|shop (weak)]
    nouns: [estrangement, alienation, rift (weak)]
    adjectives: [estranged, distant (faint)]
    words: [no contact (weak), not on speaking terms, nothing left to say, nothing in common (weak),
            on a break, decided to take a break, engaged|married to another,
            engaged|married to someone else, married another, married someone else,
            in love with another (strong), in love with someone else (strong),
            not spoken for|in years|months (strong), "n't spoken for|in years|months (strong)",
            not spoken since, "n't spoken since", every other weekend (faint), only one left (weak),
            last one left (weak)]

  # Goodbyes
  - is: parting
    verbs: [say goodbye|goodby|farewell|bye (strong), say good bye (strong),
            bid _ farewell|goodbye|adieu, wave _ goodbye, kiss _ goodbye, see _ off,
            take one's leave (weak), part with|from <person|pet|keepsake>, part way|company,
            separate <person>, leave <family|friend|pet> (weak), leave for good, leave forever,
            fly|leave the nest, send _ away (weak), never see _ again (strong), never meet _ again,
            never come back, never return, see _ for the last time (strong),
            weekend|visit|trip come to end, <tie> come to nothing, be left behind]
    nouns: [goodbye, good bye, farewell, parting, departure (faint), send off (faint), leave taking,
            farewell|leaving|goodbye party, last day (faint), last goodbye, empty nest,
            leaving do (weak), last day|night|evening|weekend together]
    words: [for the last time (weak), one last time (weak), gone forever, gone for good,
            apart (faint), never be the same, last day of|on holiday|vacation (weak),
            last night together, never got to (weak), never had the|a chance to, no chance to say,
            rarely see|calls|visits, sees|saw me as a friend|sister|brother, only as a friend,
            just as a friend, birthday|christmas by myself, birthday|christmas on my own,
            never again (faint), taken from us (strong)]

  # Looking back, and growing old
  - is: parting
    verbs: [grow old (faint), look through|at old photo|picture|letter (weak), think back (faint),
            remember <family|pet> (faint), <family|pet> age (weak), <family|pet> get old (weak),
            <family|pet> grow old|frail]
    nouns: [end of era, old photo|photograph|letter (faint), old days (faint), old age (faint)]
    words: [empty now, house is|feels|felt empty|quiet, so quiet without, where i grew up (faint)]

  # Far from home
  - is: parting
    verbs: [move away (faint), move abroad|overseas (weak),
            move to another|different city|town|country|state|school, leave home (weak),
            leave one's country|hometown|homeland, emigrate (weak), change school (weak),
            uproot (weak), leave for college|university|uni|army (weak),
            leave one's parents|family|home for, go|move to live in|abroad|with (weak),
            move out of <home> (faint)]
    nouns: [exile, absence from home]
    words: [far away (faint), far from home (weak), away from home (faint),
            away from my family|friends|parents|children, miles away (faint), so far away (weak),
            other side of the world|country (weak),
            far from my|our family|friends|parents|children|country, far from family|friends,
            taken away from me|us]

  # Giving up what is dear
  - is: parting
    verbs: [<pet> run away, <pet> go missing, <pet> disappear, rehome <pet>, sell <pet|keepsake>,
            sell family|childhood home, pack up one's thing|belongings (faint),
            clear out one's house|room (faint), give _ to another family, give _ to shelter,
            give up <pet>, take _ into care, put _ in home (weak), lose custody (strong),
            close for good, knock down house|school (weak), cut|chop down tree|oak (weak),
            sell farm|business|shop|land (faint)]

  # Someone close goes away
  - is: parting
    verbs: [<person> part, <person> move away, <family|friend> leave (weak),
            <family|friend> go away (weak), <family|friend> depart,
            <family|friend> go abroad|overseas (weak), <family|friend> move out (weak),
            <family|friend> transfer (weak), <family|friend> emigrate,
            <family|friend> retire (faint), see _ leave|go (faint), watch _ leave|go,
            <family|friend> go off to, <family|friend> live somewhere else,
            drop _ at airport|station (weak), take _ to airport|station (faint),
            <family|friend> deploy, <family|friend> go to army|war|sea,
            <family|friend> go to prison|jail, <family|friend> go into home|care,
            <family|friend> go into care|nursing home, <colleague|friend> resign|quit|retire (weak),
            <colleague|friend> hand in one's notice, <family|friend> move to (weak),
            <family|friend> move house|abroad|overseas|back (weak),
            <colleague> leave company|team|job|office (weak), <family|friend> go back home (faint)]
    nouns: [deployment (weak)]
    words: [living somewhere else]

  # Missing someone
  - is: loneliness
    verbs: [miss <person|pet> (strong), miss <home>, pine for, pine away, long for <person|home>,
            yearn for <person|home>]
    nouns: [homesickness, nostalgia (weak), longing (weak), yearning (weak)]
    adjectives: [homesick (strong), nostalgic (weak)]

  # Being alone
  - is: loneliness
    verbs: [feel alone (strong), feel isolated|invisible|excluded, eat alone, live alone (faint),
            spend birthday|christmas|holiday alone, isolate <person> (weak), have no friend,
            have nobody, have no one, spend weekend|evening|night|day|year alone (weak),
            sit alone (weak), celebrate alone, feel left out (strong), eat lunch alone,
            sit by oneself, eat by oneself, come home to empty (normal), have nobody to,
            talk to nobody, know nobody (weak), go unnoticed (weak),
            <friend|family> forget <writer> (weak)]
    nouns: [loneliness (strong), isolation (weak), solitude (weak), loner (weak), recluse (weak),
            seclusion (faint), emptiness, empty house|chair|bed (weak), lockdown (faint)]
    adjectives: [lonely (normal), lonesome (strong), friendless, isolated (weak), solitary (faint),
                 childless (weak), motherless, fatherless]
    words: [all alone, nobody|noone to talk|turn to, no one to talk|turn to,
            alone on|at christmas|birthday, alone on my birthday, alone on new year, no friends,
            without friends, everyone|everybody but|except me, on my own again,
            left on my own (weak), not even a card|call|text|goodbye, without so much as a]

  # Love that is not returned, and good times that end
  - is: rejection
    verbs: [choose|pick|prefer someone else, want to stay|be just friend, lose interest in <person>,
            give _ the elbow|push, say no (weak), leave _ for <partner|friend>,
            leave _ for another|other|younger woman|man|girl|guy, lose interest in <writer>,
            ask _ to forget, want to be free (weak), want break|space|divorce, move on with (weak)]
    words: [get broken up with, got broken up with (strong), just friends (faint),
            too busy for|to (weak), no time for me]
  - is: parting
    verbs: [finish|end relation, make|put end to <tie>, stop all contact, stay behind (weak),
            <family|friend|colleague> leave for, leave <job> (faint),
            <family|friend> live abroad|overseas (faint), holiday|vacation|summer end (weak),
            holiday|vacation|summer be over (weak), holiday|vacation|summer come to end,
            be apart (weak), <family|friend> be away|gone (weak), move further|far away,
            camp|visit|trip|party|course finish|end (faint), <pet> fly away|off]
    words: [for good (faint), not the same anymore, no longer friends]

  # Closeness that is missed
  - is: attachment
    verbs: [want to see <person>, want relationship, know who i am|was, remember one's name,
            recognise|recognize <writer>, remember <writer>, answer one's letter (weak),
            keep in contact (weak), understand <writer>, care for|about <writer>,
            need <writer> (weak), want <writer>]

  - is: attachment
    affects: subject
    verbs: [belong, see each other, talk|speak to each other, have each other]

  # Harmless phrases
  - is: plain
    verbs: [leave _ message|note|voicemail]
    nouns: [separation of powers, departure time|lounge|gate|date|board, time of departure]

  - is: rejection
    affects: victim
    adjectives: [left out]
