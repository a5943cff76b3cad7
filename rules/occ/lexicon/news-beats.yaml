# Subjects that are in themselves disputed, threatening, fun or interesting. In a headline each is a
# slight cue, which any event outweighs. Any other subject (council, car) has no entry.

# These have no value, so losing a match or tightening a patrol is judged by its own words.
classes:
  contention: {is: event, effect: bad, matter: conflict, strength: mild}    # a struggle, or a side
  diversion:  {is: event, effect: good, matter: pleasure, strength: mild}   # what people do for fun
  precaution: {is: event, threat: menace, strength: mild}                   # what tells of a threat

entries:

  # Public disputes and those who wage them
  - is: contention
    weight: slight
    register: news
    sense: news
    nouns: [politics, election campaign|battle|fight, debate (faint), activist, critic (faint),
            opponent, challenger, faction, hardliner (faint), partisan (faint), lobby, petition,
            rhetoric (faint), rivalry (faint), crusade, ultimatum (faint), takeover bid,
            monopoly (faint), separatism, nationalism, plaintiff, prosecutor, attorney, tribunal,
            arbitration, testimony, court case|ruling|order, supreme|high court, watchdog, repeal,
            quota, tax, tariff (faint), secrecy (faint), firing (faint), gun control,
            abortion law|ban|bill|right, immigration law|bill|policy|reform (faint),
            copyright|patent claim|case|suit (faint)]
    adjectives: [political, questionable (faint), excessive (faint), unnecessary (faint)]
    verbs: [urge, press <person>, push for, call for, vow, challenge, lobby, debate, contend,
            appeal, impose (faint), overrule (faint), overturn, defend (faint), justify (faint),
            play _ down (faint), downplay (faint), resist (faint), bar (faint), pressure (faint),
            revoke, repeal, probe, scrutinise|scrutinize]

  # Arms, hazards and the watch kept on them
  - is: precaution
    weight: slight
    register: news
    sense: news
    nouns: [security (faint), fbi, cia, pentagon, marine, air force, commander, forces,
            peacekeeper, patrol, arms (faint), ammunition (faint), rocket, tank, drone,
            aircraft carrier, convoy, brigade, battalion, infantry, garrison, bunker,
            radical (faint), investigator, investigation, incident (faint), safety,
            reactor (faint), nuclear plant|power (faint), chemical (faint), bacteria (faint),
            bacterium (faint), mutation (faint), mutant, variant (faint), cholesterol,
            trans fat (faint), mercury, microplastic (faint), pest, warming (faint), emission,
            erosion, asteroid (faint), magnitude (faint), doubt, caution (faint),
            suspicion (faint), insecurity (faint)]
    adjectives: [destructive (weak), invasive (faint), volcanic (faint), urgent (faint),
                 desperate (faint), widespread (faint), rampant (faint), susceptible (faint),
                 prone (faint), acute (faint), drastic (faint), abnormal (faint), scarce (faint),
                 undercover]
    verbs: [deploy (faint), intercept (faint), beware (weak), tighten (faint), reinforce]

  # Sport and games
  - is: diversion
    weight: slight
    register: news
    sense: news
    nouns: [sport, game, match, final, semifinal, semi final, quarterfinal, playoff, tournament,
            championship, cup, olympics, super bowl, grand slam|prix, wimbledon, marathon, derby,
            football, soccer, rugby, cricket, tennis, golf, baseball, basketball, hockey, boxing,
            cycling, skating, surfing, athletics, volleyball, softball, chess, poker, bingo, quiz,
            nba, nfl, nhl, goal, contest, puzzle, riddle, casino, arcade, gaming, xbox,
            playstation, nintendo, wii, craze (faint)]
    verbs: [play, race, skate, swim]

  # Stage, screen and page
  - is: diversion
    weight: slight
    register: news
    sense: news
    nouns: [tv show, talk show, game show, reality show, drama, broadway, hollywood, bollywood,
            oscar (faint), grammy (faint), emmy (faint), bafta (faint), singer, rapper, rocker,
            musician, pianist, guitarist, songwriter, dancer, comedian, comic, magician, clown,
            puppet, choir, orchestra, gig, world tour, pop, hip hop, rock music|band, tango, duet,
            soundtrack, novel, tale, fantasy, saga, trilogy, anime, parody, satire, painting,
            sculpture, mural, mosaic, artwork, couture, pageant]

  # Treats, outings and young creatures
  - is: diversion
    weight: slight
    register: news
    sense: news
    nouns: [recipe, cooking, dessert, cake, pie, pizza, cookie, candy, ice cream, beer, vineyard,
            trek, odyssey, halloween, santa, kite, yoga, puppy, kitten, cub, duckling, dolphin,
            otter, koala]
    adjectives: [culinary, deluxe, classy, fashionable, funky]
    verbs: [dine, hatch (faint)]

  # The frontiers of knowledge and invention
  - is: curiosity
    weight: slight
    register: news
    sense: news
    nouns: [science, scientist, physicist, mathematician, biologist, experiment, theory, astronomy,
            archaeology, observatory, crater, meteor, aurora, nasa, spacecraft, lander, mars,
            jupiter, saturn, venus, pluto, gene, particle, laser, species, origin, secret, clue,
            ancestor, neanderthal, pyramid, pharaoh, hoard, civilisation|civilization, technology,
            tech, implant, fuel cell, biofuel, genius (faint), talent (faint)]
    adjectives: [virtual, bionic (faint), quantum, interactive, experimental, medieval, planetary,
                 extraordinary, gigantic, ambitious, ultimate]
    words: ["3d", "3 d", largest, biggest, longest, tallest, smallest, fastest, youngest, richest]
    verbs: [unearth (faint), uncover, clone]
