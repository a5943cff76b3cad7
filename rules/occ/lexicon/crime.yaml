# Theft, blows, offences and the courts.

entries:
  # Theft
  - is: theft
    verbs: [thieve, pilfer, filch, nick, pinch <belonging|money>, swipe <money>, snatch, pocket,
            purloin, shoplift, pickpocket, pick one's pocket, burgle, burglarise, burglarize, loot,
            plunder, pillage, ransack, make off with, run off|away with <belonging|money>,
            walk off with, take _ without asking|permission, take _ without paying,
            leave without paying, borrow _ without asking|permission, take money from (weak),
            siphon off, pirate, hack into, clone card, usurp, pinch from,
            take _ from one's purse|wallet|bag|pocket, take _ from shop|store|till,
            help oneself to (weak), nab (weak), walk out without paying, dine and dash,
            download illegally, keep wallet|purse (weak), take|eat|use someone else,
            <writer> take _ from <friend|family> (weak), steal, steal from, rob (weak),
            take _ from one's till|piggy bank, <writer> take money from <person>]
    nouns: [theft (strong), thievery, stealing, larceny, shoplifting, shoplifter, pickpocket,
            burglary, heist, looting, looter, plunder, identity theft, bag snatcher, joyrider,
            kleptomaniac, stolen goods|property|money, shop lifting, petty theft, robbery (weak),
            thief (weak)]
    adjectives: [light fingered]
    words: [without paying, was not|n't mine, not|n't belong to me]

  # Blows
  - is: assault
    verbs: [hit <person> (strong), slap, smack, punch <person> (strong), punch (weak),
            kick <person>, strike <person>, beat <person>, beat _ up (strong), thump, whack, wallop,
            clobber, thrash <person>, batter <person>, pummel, bash, clout, spank, cane,
            cuff <person>, headbutt, head butt, elbow <person>, knee <person>, shove,
            push <person> (weak), push over|down <person>, trip up <person>, pinch <person>,
            pull one's hair, twist one's arm, manhandle, rough _ up, lay a hand|finger on,
            raise one's hand to|against, throw a punch, take a swing at, throw _ at <person>,
            knock out <person> (weak), stamp on (weak), kick (faint), slam _ into|against <person>,
            throw _ off one's feet, throw _ on the floor|ground (weak), kick back <person>,
            hit back <person>, smash one's window|letterbox|phone|plate|mirror,
            tear up one's work|paper|letter|book|drawing, throw stick at]
    nouns: [slap, smack, punch in the face, beating, thrashing, spanking, shove, violence,
            corporal punishment, hooliganism, wife beater, aggression, punch (weak), kick (faint),
            fist (faint)]
    adjectives: [violent, thuggish]

  # Offences
  - is: offence
    verbs: [break law|rule|regulation|curfew|lockdown, violate, infringe, contravene, breach (weak),
            disobey, transgress, trespass, vandalise (strong), vandalize (strong), deface,
            key <vehicle>, slash tyre|tire, smuggle, bootleg, deal|sell drug, jaywalk,
            go|drive through red light, drive drunk, drink and drive, drive carelessly,
            drive too fast, exceed speed limit, park illegally, dodge fare, text while driving,
            flee the scene, abscond, jump bail, reoffend, gatecrash, hack (weak),
            <person> speed (weak), break quarantine|restriction|isolation|guideline,
            ignore rule|law|restriction|sign|regulation, drive over the limit,
            ride|travel without ticket, spray graffiti, egg <home|vehicle>, damage property,
            drive without licence|license|insurance, sin (weak)]
    nouns: [crime, criminal, offence, offense, felon, violation, infringement, infraction,
            breach (weak), lawbreaker, lawlessness, delinquent, delinquency, disobedience,
            insubordination, trespasser, vandal, vandalism, graffiti (weak), smuggler, smuggling,
            contraband, drug dealer|dealing, speeding, jaywalking, drink driving, drink driver,
            drunk driving, drunk driver, drunken driving, drunken driver, dui,
            fare dodger|dodging|evasion, accomplice, outlaw (weak), black market,
            disorderly conduct, criminal damage]
    adjectives: [illegal, unlawful, illicit, criminal (weak), lawless, disobedient, insubordinate,
                 unauthorised (weak), unauthorized (weak), unlicensed (weak), forbidden (faint),
                 underage (weak)]
    words: [against the law|rules, over the limit, without a licence|license|ticket|permit]

  # Police and courts
  - is: rebuke
    verbs: [arrest, detain, apprehend, handcuff, pull over <person>, charge _ with, prosecute,
            indict, convict, sentence, find _ guilty, jail, imprison, incarcerate,
            put _ behind bars, send _ to prison|jail, remand, extradite, court martial,
            press charges, put _ on trial]
    nouns: [arrest, prosecution (weak), conviction (weak), imprisonment, incarceration,
            prison sentence, prison term, jail sentence, jail term, life term, criminal record,
            community service (weak)]
  - is: hardship
    weight: weak
    nouns: [prison, jail, gaol, prisoner, inmate, convict, prison|police cell, solitary confinement]
    verbs: [go to prison|jail, serve time]
    words: [in custody]
  - is: ordeal
    nouns: [verdict, sentencing, cross examination, police station]
    verbs: [go to court]
  - is: deliverance
    affects: object
    verbs: [acquit, exonerate, absolve, pardon, reprieve, find _ innocent, clear one's name,
            drop charge, overturn|quash conviction]
    nouns: [acquittal, exoneration, vindication, clemency]
