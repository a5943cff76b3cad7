# Being with people one likes: friendship, visits, homecomings, reunions and making up.

classes:
  reunion: {is: togetherness}

entries:
  # Making and having friends
  - is: [togetherness, tie]
    weight: weak
    nouns: [friendship, camaraderie, togetherness, solidarity, harmony, team spirit,
            sense of belonging|community]
  - is: togetherness
    verbs: [make friend, become friend, befriend, bond with, get along (weak), get on well,
            get along well, get to know <person> (faint), make one's acquaintance (weak),
            meet new people (faint), fit in (weak), feel at home, grow|become close|closer,
            open up to (weak), confide in (faint), keep|stay in touch (weak),
            have _ in common (weak), keep _ company, remember one's birthday]
    nouns: [new friend, kindred spirit, good company, heart to heart]
    words: [on good terms (weak)]

  # Time together
  - is: togetherness
    verbs: [spend time with (weak), spend time together, hang out (weak), socialise (weak),
            socialize (weak),
            spend day|evening|weekend|afternoon|night|holiday|christmas with|together (weak),
            chat (faint), catch up with <friend|family>, play with <family|friend|pet> (faint),
            be with <family|friend> (weak), go out with <friend|family> (faint), laugh together,
            laugh with (faint), reminisce (weak), share joke|laugh,
            <baby|offspring> giggle|smile|laugh at <writer> (normal),
            spend afternoon|day|evening|morning with <family|friend> (weak),
            climb onto|on|into one's lap, fall asleep on|in one's lap|chest|arm,
            run up to <writer> (faint), jump into one's arm, lick one's face (weak),
            sit round|around table|fire (faint), stay up talking, talk for hour, talk all night,
            go to see _ with (faint), read to <child|family> (faint),
            cook for <family|friend> (faint),
            have dinner|lunch|meal|drink with <family|friend> (faint),
            go away with <family|friend> (weak), travel with <family|friend> (weak),
            walk with <partner> (faint), tuck _ in (faint),
            <family|friend> make _ card|cake|breakfast (faint),
            <offspring|child> draw _ picture (faint), bake|cook together (faint),
            talk to|with <friend> (slight)]
    nouns: [quality time, family time, get together, gathering (faint), sleepover, playdate,
            play date, family gathering|dinner|meal|day|outing|holiday,
            long|good|nice|lovely talk|chat|conversation, family get together, family christmas,
            girls night|weekend|trip, boys night|weekend|trip, catch up (weak), catchup (weak),
            coffee|lunch|dinner|drinks with friend (faint), family weekend|trip|picnic|lunch,
            video call (faint)]
    words: [with friends (slight), with my friends (slight), with my family (slight),
            all together (weak), under one roof (weak),
            with the kids|children|grandchildren (faint), alone together, just the two of us,
            together at last (strong)]

  # Visits and word from afar
  - is: reunion
    weight: weak
    verbs: [visit <family|friend>, <family|friend> visit, meet <family|friend> (slight), meet up,
            see <family|friend> (slight), come to visit|see|stay, come and see, pay _ visit,
            come to meet (faint), come over (faint), drop by|round (faint),
            hear from <family|friend>, <family|friend> arrive (faint),
            <family|friend> message|text <writer> (faint),
            get|have|receive call|letter|message from <family|friend> (faint),
            <family|friend> join <writer> (faint), fly to see (faint), come and meet|visit|stay,
            have friend over|round, receive|get|have postcard (faint),
            receive|get|have letter from <person> (faint),
            receive|get|have parcel|package from <family|friend|home>,
            receive|get long|nice|lovely letter]
    nouns: [old friend|schoolfriend, childhood friend (faint)]

  # Together again
  - is: reunion
    verbs: [reunite (strong), reconnect with, see _ again (weak), meet _ again,
            renew contact|friendship, get back in touch, get in touch again,
            <family|friend|pet> come back|home (weak), <family|friend|pet> return,
            <family|friend|pet> get back, come back home (weak), return home (faint),
            go back home (faint), fly home (weak), arrive home (faint), welcome _ home|back,
            track down <family|friend>, get to see <family|friend>,
            fly home|over to see|visit (weak), pick _ up from|at airport (weak),
            meet _ at airport (faint), <family|friend> come back from, <family|friend> return from,
            <family|friend> get back from, <family|friend> fly in|over|home,
            <family|friend> come to stay, <family|friend> come from abroad|overseas]
    nouns: [reunion (strong), homecoming, family|school|class reunion, warm welcome,
            safe homecoming, welcome home party, return home (faint),
            long awaited visit|meeting|letter|return]
    adjectives: [long lost]
    words: [together again, home again (weak), after a long time (weak), after a long absence,
            after a long separation, after many years (faint), after so long (weak),
            after years|months|weeks apart, for the first time in years|months|ages,
            not seen for|in a long time (strong), "n't seen for|in a long time (strong)",
            not seen for|in years|ages|months (strong),
            "n't seen for|in years|ages|months (strong)", not seen each other for|in,
            "n't seen each other for|in", after a very long time, after a few years (weak),
            after several|two|three|four|five|ten years (faint), after a month|year apart,
            after being apart|away|separated (weak), for the first time since (weak),
            after a long while|gap (weak), after ages (weak)]

  # Making up
  - is: [reunion, deliverance]
    verbs: [reconcile (weak), reconcile with, make up with, kiss and make up, make peace,
            make amends, patch _ up (weak), bury the hatchet, clear the air, mend fence,
            settle one's difference, talk things over|through, get back together, get back with,
            win _ back, rekindle, become friend again, <writer|partner> make up (weak),
            settle|end|resolve quarrel|argument|dispute|feud, forgive each other,
            apologise|apologize to each other, talk it out|through, put _ behind us,
            start speaking|talking again, be back together]
    nouns: [reconciliation]
    words: [friends again, speaking|talking again]

  # Being asked along
  - is: togetherness
    affects: object
    verbs: [invite (faint), welcome <person> (weak), greet (faint),
            make _ feel welcome|wanted|loved|special]
    nouns: [invite (slight)]
    words: [with open arms]

  # A quarrel that ends, or a stray that returns, is a relief too.
  - is: deliverance
    sense: mended
    weight: weak
    verbs: [make up with, reconcile with, clear the air, <pet> come back|home (normal),
            <pet> return (normal)]
