# The news of crime, the courts, abuse of power and indecency.

entries:
  # Power and its abuse
  - is: corruption
    nouns: [scandal, sex scandal, sleaze, graft (weak), kickback, slush fund, cronyism, cover up,
            vote rigging|buying, ballot stuffing, election|electoral|voter fraud, gerrymandering,
            insider trading, price fixing, match fixing, doping, money laundering,
            tax evasion|haven, conflict of interest, abuse of power, misconduct, wrongdoing,
            impropriety, malfeasance, irregularity (weak), profiteering, fat cat, lobbyist (faint),
            ethics probe|violation]
    verbs: [rig (weak), launder money, line one's pockets, profiteer]
    adjectives: [disgraced, scandal hit|ridden|plagued]
  - is: injustice
    weight: weak
    nouns: [censorship, propaganda, disinformation, misinformation, smear campaign, wiretap,
            wiretapping, clampdown, power grab, loophole (faint), ban (faint), fare hike,
            price gouging, pay gap, inequality, miscarriage of justice (normal), impunity]
    verbs: [censor, muzzle, stifle, suppress (faint), silence <person>, clamp down, crack down,
            restrict (faint), ban (faint), outlaw (faint), wiretap, flout, disenfranchise]
  - is: failure
    weight: weak
    nouns: [election defeat|loss, downfall, quagmire, ouster]
    verbs: [lose ground|support, topple, falter, flounder]

  # The courts
  - is: conflict
    weight: weak
    nouns: [law suit, class action, litigation, libel|defamation suit|case, injunction (faint),
            subpoena, court battle|fight, custody fight]
    verbs: [file suit, take _ to court, subpoena, countersue]
  - is: offence
    weight: weak
    nouns: [indictment, felony, misdemeanour|misdemeanor, perjury, racketeering,
            guilty plea|verdict, plea deal|bargain, criminal charge|case|probe,
            copyright infringement, piracy, antitrust (faint), probe (faint), inquiry (faint),
            allegation, scrutiny (faint), defendant (faint), extradition (faint), contempt of court]
    verbs: [plead guilty, face charges|trial]
    words: [under investigation|scrutiny, found guilty]
  - is: hardship
    weight: weak
    nouns: [life sentence, capital punishment, lethal injection]
    words: [behind bars]

  # Crime and punishment in the headlines
  - is: menace
    weight: weak
    nouns: [crime wave|rate|spree, gang war, turf war, drug war|cartel|lord, cartel, fugitive,
            jailbreak, prison break|escape, arms deal|dealer|cache, weapons cache, hit list,
            sleeper cell, border tension|clash, travel warning|alert, vigilante,
            security forces (faint)]
  - is: offence
    weight: weak
    nouns: [drug bust|ring|charge, smuggling ring, sting operation, fraud case|trial|charge,
            corruption case|trial|charge, murder case|trial|charge, crime ring, ponzi scheme]
  - is: apology
    verbs: [admit error|failure]
  - is: letdown
    weight: weak
    verbs: [rule _ out (faint), dim hope|prospect, cast doubt, pour cold water, pull the plug,
            backtrack]
    words: [talks fail|collapse|stall|failed|collapsed|stalled, hopes fade|dim|faded,
            no end in sight, little hope, in limbo, in tatters, in ruins, in disarray]

  # Unfair dealing
  - is: injustice
    register: news
    sense: news
    verbs: [hike price|fee|fare|rent|tax, raise price|fee|fare|rent|tax, jack _ up, gouge,
            rip _ off, charge extra, deny _ benefit|care|access|visa|entry|treatment|bail,
            deny benefit|care|access|visa|entry|treatment|right, turn _ away (weak), bar _ from,
            ban _ from, shut _ out (weak), walk free (weak), go free (weak), avoid jail,
            avoid prison, avoid charge, avoid prosecution, avoid justice, avoid punishment,
            escape charge, escape prosecution, escape justice, escape punishment, dodge jail,
            dodge prison, dodge charge, dodge prosecution, dodge justice, dodge punishment,
            avoid tax, enrich oneself, raid pension|fund, stuff ballot,
            jail journalist|blogger|activist|dissident|critic|whistleblower,
            block access|aid|website, shut _ up, snoop on, freeze pay|wage,
            cut pay|wage|pension|benefit, chop|cut _ down (weak), bulldoze (weak),
            water _ down (weak), waste million, waste billion, fail to act|protect|report|disclose]
    nouns: [tax increase, fee hike, fee increase, fee rise, rate hike, rate increase, rate rise,
            tuition hike, tuition increase, tuition rise, executive pay,
            golden parachute|handshake, tax dodger|cheat|dodge, crony, perk (faint), junket,
            earmark, pork barrel, whistleblower (weak), dissident (weak), political prisoner,
            secret prison, rendition, spying (weak), snooping, red tape (weak),
            big oil|tobacco|pharma (weak), land grab, expenses claim, backdating]
    adjectives: [unpaid (weak), lavish (weak), lenient (weak), unpunished, unconstitutional,
                 man made (weak), preventable (weak), rigged]

  # Charges and criminals
  - is: offence
    register: news
    sense: news
    verbs: [face charge, go on trial (weak), plead guilty, admit (weak), dope,
            fail drug|dope|doping test, vandalise|vandalize, carve name]
    nouns: [charge (faint), kingpin, racket, trafficking, drug trafficker, drug smuggler,
            drug trade, steroid, drug|doping test (weak), convict (weak), ex con, parole (faint),
            bail (faint), killer (weak), murderer (weak), thief (faint), spammer, arson (weak)]
    adjectives: [accused (weak), alleged (weak), convicted (weak)]

  # Sexual and bodily outrage
  - is: indecency
    register: news
    sense: news
    nouns: [sex (faint), sex offence (strong), sex offense (strong), sex crime (strong),
            sex abuse (strong), sex assault (strong), sex attack (strong), sex slave (strong),
            sex slavery (strong), sex trade (strong), sex ring (strong), sex case (strong),
            sex charge (strong), sex predator (strong), sex act (strong), sex tourism (strong),
            sex worker (strong), sexual assault (strong), child sex (strong),
            child molester (strong), child bride (strong), rape, rapist, gang rape, stripper (weak),
            strip club, mistress (weak), genitals, penis (weak), nudity (weak), polygamy,
            polygamist, grooming (weak), sexting, upskirt, groping]
    verbs: [rape, strip (weak), urinate (weak)]
    adjectives: [sexual (weak), naked (weak), nude (weak), topless (weak), explicit (weak),
                 racy (weak), x rated, erotic (faint), sick joke]
  - is: cruelty
    register: news
    sense: news
    verbs: [lock _ up (weak), chain (weak), set _ ablaze, dismember, club seal, hunt whale,
            sell baby|child|daughter|son|organ, abandon baby|newborn|child, dump baby, dump body]
    nouns: [honour|honor killing, cockfighting, whale hunt, fur trade|farm,
            organ trade|trafficking, nazi, neo nazi, swastika, kkk, holocaust denial|denier,
            waterboarding]
  - is: filth
    register: news
    sense: news
    nouns: [toxic sludge, toxic dump, raw sewage, waste (faint), severed foot, human finger,
            human flesh, horsemeat, dog meat, obesity (faint), liposuction (weak), fatberg]
    verbs: [foul (weak)]

  # What should not be done to a body or a child
  - is: indecency
    register: news
    sense: news
    nouns: [child image|picture|photo, indecent image|photo, underage sex|girl|boy, teen sex,
            sex with, sex party (weak), sex video (weak), sex site (weak), sex life (weak),
            corpse (weak), cannibal, cannibalism, body part]
    verbs: [have sex, abuse, pose with skull|corpse|body, desecrate grave|corpse|body, rob grave,
            keep _ in cage|cellar|basement|closet|freezer, cook <person>, eat <person|pet>,
            flash (weak), defecate, vomit]
    words: [in cages|cage, in freezer, in trash|dumpster|garbage|bin]

  # Force used on the weak, and power that answers to nobody
  - is: injustice
    register: news
    sense: news
    verbs: [taser, tase, pepper spray, tear gas, fire tear gas, strip search, round _ up (weak),
            break up protest|rally|march, detain journalist|activist|protester|dissident,
            arrest journalist|activist|protester|dissident|blogger,
            expel journalist|reporter|diplomat, close|shut newspaper|station,
            pull ad|story|book (weak), ban book|film|protest, shred document|file, destroy tape,
            destroy record, withhold document|evidence|information|aid, brush off|aside,
            shrug off (weak), stall probe|inquiry, block probe|inquiry|bill, kill bill (weak),
            skirt|bend|sidestep law|rule, hand _ contract, reward donor, siphon, skim,
            divert fund|money|aid, overpay, pad expense, profile (faint), squeeze (faint),
            hit _ with fee|fine|bill|tax|charge, slap _ with, strip _ of (weak),
            leak name|identity, lose record|file|data]
    nouns: [police beating, excessive force, stun gun, road toll (weak), congestion charge (weak),
            bank charge|fee, stealth tax, windfall profit (weak), no bid contract, sweetheart deal,
            secret deal, special interest (weak), soft money, cost overrun, state secret (weak),
            executive privilege (weak), warrantless, house arrest (weak), forced eviction,
            uninsured (weak), glass ceiling, digital divide (faint), repeat offender]
    adjectives: [warrantless, unaccountable, secretive (weak), botched, bungled, overpaid,
                 unrepentant, unapologetic]
    words: [bills|prices|fares|fees|rents|taxes up (weak), without trial, without charge,
            without warrant, without consent]
  - is: conflict
    register: news
    sense: news
    verbs: [call _ devil, call _ traitor, call _ terrorist, call _ racist, brand (weak),
            label (faint), liken (weak), compare _ to hitler|nazi,
            threaten strike|boycott|veto|lawsuit|sanction, threaten to sue|strike|quit|veto,
            block road|highway|street, boo, hurl (weak), pelt, burn flag|effigy, march (faint),
            demonstrate (weak), lecture (faint), tussle, snipe, swipe (weak), jab (weak),
            take issue, cry foul, draw complaint|rebuke|flak,
            face criticism|backlash|call|question|heat|pressure|lawsuit, feel the heat,
            turn up the heat, dig in, hold out (faint), harden stance|line, get tough, talk tough,
            break off talks, walk away from talks, fall out]
    nouns: [marcher, demonstration (weak), sit in, rally against, picket line, lockout,
            stoppage (weak), mass protest, angry mob, turf battle, culture war, price war (weak),
            bidding war (faint), grudge match (weak), rebuff, brickbat, barb, potshot, hot water,
            storm of protest|criticism, hard line (weak), tough talk]
    words: [talks break|broke down, go|goes nowhere (weak)]

  # Degrading treatment and revolting finds
  - is: cruelty
    register: news
    sense: news
    verbs: [force _ to drink, force _ to strip, force _ to live, force _ to fight,
            force _ to watch, bite _ off, shake baby, burn baby|child|puppy|kitten,
            scald child|baby, starve child|dog|horse, keep _ as slave, dig up body|corpse|grave,
            drag _ behind, throw baby|puppy|kitten|dog|cat, tie _ up (weak), neglect (weak),
            humiliate (weak), exploit (weak)]
    nouns: [grave robber|robbing, body snatcher, house of horror|horrors, torture chamber,
            child cruelty, snuff film, bestiality]
  - is: filth
    register: news
    sense: news
    nouns: [own waste|filth|urine|excrement (strong), restroom (faint), toilet (weak), urine,
            mold|mould, rat, sperm (faint), testicle (weak), bowel (faint)]
    adjectives: [tainted meat|food (weak), macabre, morbid (weak), ghoulish]
