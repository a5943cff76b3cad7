# The news of death, ruin and decline.

entries:
  # The dead and the damage
  - is: death
    register: news
    sense: news
    nouns: [toll (normal), body of, bodies (weak), remains (faint), final farewell]
    verbs: [take own life, leave _ dead, find body, recover body, pull body, identify body,
            fall silent (weak), remember victim|dead, honour|honor victim|dead|fallen,
            mark anniversary of (weak), lose fight for life, drown (strong), put _ to sleep,
            wash up dead]
    words: [no survivors, feared dead, found dead, slain, dies at, dead at]
  - is: hardship
    register: news
    sense: news
    verbs: [<disaster|menace> hit (weak), <disaster|menace> strike (weak), batter (weak),
            flatten (weak), level (faint), gut (weak), swamp (weak), displace, leave _ homeless,
            struggle (weak), suffer, grapple (faint), cope (faint), go hungry, bear the brunt,
            pay the price, count the cost, tear _ down (weak), fell (faint)]
    nouns: [ruins (weak), damage (weak), survivor of (faint), the poor (weak), the homeless,
            decline (weak), burden (faint), addiction (weak), overdose, coma, cancer (faint),
            aids (faint), hiv (faint), missing (weak)]
    adjectives: [addicted (weak), flood|quake|storm|drought|famine hit, struggling, doomed (weak)]

  # Endings
  - is: parting
    register: news
    sense: news
    verbs: [close (faint), shut (weak), shut down, close one's doors, fold (faint),
            stand down (weak), resign (weak), quit (weak), split (weak), part ways, disband,
            drop out (weak), abandon (weak), end season|career|run|era (weak)]
    nouns: [closure (weak), resignation (weak), final edition|episode|curtain|bow, swan song,
            last concert, last show, last flight]

  # Want and decline
  - is: hardship
    register: news
    sense: news
    weight: faint
    nouns: [demolition, deficiency, impairment, degradation, retreat, surrender, shutdown,
            termination, difficulty, disadvantage, dilemma, remembrance]
    adjectives: [chronic, insufficient, lowest, unable, forgotten, lost, alone, worst, poor, weak,
                 sick]
    verbs: [surrender, retreat, fade, lack, lose]

  # Mourning, ruin and long illness
  - is: death
    register: news
    sense: news
    nouns: [body found|recovered (strong), candlelight vigil, wake (faint), tribute to victim,
            moment of remembrance, final days|hours|journey, next of kin, death of]
    verbs: [remember (weak), bury village|town|victim|alive, wipe out family|village, take life,
            end in tragedy|death, lose son|daughter|child|baby|wife|husband|life,
            call off search|rescue (strong), abandon search|rescue|hope]
    words: [laid to rest, in mourning, among the dead, presumed|confirmed|declared|pronounced dead]
  - is: hardship
    register: news
    sense: news
    verbs: [starve (normal), live in poverty|fear|tent|limbo, lose home, lose job,
            face ruin|closure|extinction|deportation|eviction|hardship|cut, fight for survival,
            cling to life, battle cancer|illness|addiction|depression, be diagnosed,
            check into rehab, enter rehab, undergo surgery (weak), take a toll, take one's toll,
            dry up, die off, thin out, empty out, hit bottom, hit a low, hit hard,
            weigh on (faint), hurt sale|profit|earnings, end one's career, separate (weak),
            file for bankruptcy, seek protection (weak), downsize, outsource (weak), mothball,
            shutter, wind down|up (faint), discontinue, phase out]
    nouns: [new low, all time low (weak), sad day|end, bitter end, ghost town, tent city,
            food aid (weak), lost generation|childhood, brain drain, dying art|breed|language,
            last survivor]

  # What spoils, hurts and wears away
  - is: hardship
    register: news
    sense: news
    weight: weak
    verbs: [obliterate, annihilate, wreck, destroy, demolish, damage, scorch, char, implode,
            disintegrate, unravel, exacerbate, impair, hurt, harm, afflict, beset, mire, maroon,
            wash ashore|up, beach (faint), eliminate, liquidate, dismantle (faint), relinquish,
            cede, recede (faint), diminish (faint), deplete, drain (faint), sap, dampen, darken,
            overshadow, mar, spoil, shatter, dash, doom, fail, flounder, hospitalise|hospitalize,
            injure, wound, maim]
    nouns: [wreckage, scourge, blight, ordeal, suffering, starvation, drought, glut (faint),
            extinction, depletion, casualty, hard road, heavy price, blow, defeat, disappointment]
    adjectives: [defunct, irreparable, irreversible, unprofitable, unsold, stagnant, abject,
                 decrepit, parched, arid (faint), powerless, posthumous, terminal, dying, injured,
                 hungry, abandoned, bereaved, grieving, untimely, fateful (faint), dwindling,
                 vanishing, disappearing, gone (faint)]

  - is: hardship
    register: news
    weight: weak
    verbs: [be out for, rule _ out of, empty (faint), thin (faint), melt away, shut down]
    words: [out for two|three|four|five|six|eight weeks|months, in decline, on the wane,
            end of an era, end of the road|line]
