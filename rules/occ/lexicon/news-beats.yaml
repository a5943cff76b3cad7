# What a headline is about. A subject alone is a slight cue, which any event in the headline outweighs.

# These have no value, so losing an election or tightening security is judged by its own words.
classes:
  contention: {is: event, effect: bad, matter: conflict, strength: mild}    # what people fight over
  diversion:  {is: event, effect: good, matter: pleasure, strength: mild}   # what people do for fun
  precaution: {is: event, threat: menace, strength: mild}                   # what tells of a threat

entries:

  # Politics and public disputes
  - is: contention
    weight: slight
    register: news
    sense: news
    nouns: [politics, politician, lawmaker, legislator, senator, senate, congress, congressman,
            congresswoman, parliament, mp, governor, minister, prime minister, premier, cabinet,
            white house, kremlin, regime, administration, government, council, election, campaign,
            candidate, ballot, vote, voter, referendum, midterm, caucus, debate (faint),
            legislation, law, policy, regulator, regulation, ruling, mandate, quota, union,
            activist, critic (faint), opponent, faction, hardliner (faint), partisan (faint),
            lobby, petition, ideology, rhetoric (faint), remark (faint), comment, claim, stance,
            agenda, envoy, diplomat, immigration (faint), border, tax (faint), tariff (faint), fee,
            tuition (faint), fare, levy, subsidy, spending, copyright (faint), patent, trademark,
            monopoly (faint), takeover bid, privacy, court, judge, jury, lawyer, attorney,
            prosecutor, supreme|high court, tribunal, appeal, testimony, hearing, case, watchdog,
            ethics (faint), firing (faint), abortion (faint), gun control|law|right, free speech]
    adjectives: [political, electoral, congressional, legal, federal, constitutional, presidential]
    verbs: [urge, press <person>, push for, call for, vow, question, challenge, lobby, debate,
            appeal, vote, impose (faint), enforce, regulate, overrule (faint), overturn,
            defend (faint), justify (faint), play _ down (faint), downplay (faint), resist (faint),
            block (faint), bar (faint), limit, pressure (faint)]

  # Arms, police and spies
  - is: precaution
    weight: slight
    register: news
    sense: news
    nouns: [security (faint), police, fbi, cia, pentagon, nato, intelligence, marine, navy,
            air force, commander, forces, peacekeeper, patrol, checkpoint, guard, defence|defense,
            arms (faint), rocket, tank, drone, submarine, embassy, cleric, radical (faint),
            investigator, investigation, safety, inspector, screening, reactor (faint),
            nuclear plant|power (faint), chemical (faint), bacteria (faint), bacterium (faint),
            microbe, mutation (faint), variant (faint), strain, additive, cholesterol,
            trans fat (faint), mercury, microplastic (faint), climate (faint), warming (faint),
            carbon, emission, ozone, glacier, ice cap|sheet|shelf, permafrost, asteroid (faint),
            forecaster, uncertainty (faint), doubt, caution (faint)]

  # Sport and games
  - is: diversion
    weight: slight
    register: news
    sense: news
    nouns: [sport, game, match, final, semifinal, semi final, quarterfinal, playoff, tournament,
            championship, league, cup, title, olympics, olympian, super bowl, grand slam|prix,
            wimbledon, marathon, derby, football, soccer, rugby, cricket, tennis, golf, baseball,
            basketball, hockey, boxing, cycling, skiing, skating, surfing, swimming, athletics,
            chess, nba, nfl, nhl, goal, inning, pitcher, quarterback, striker, rookie, coach,
            athlete, golfer, skier, surfer, skater, racer, team, season, opener, streak, contest,
            puzzle, riddle, casino, craze (faint)]
    verbs: [play, race, surf, ski, skate, swim, sail, ride, coach]

  # Stage, screen and page
  - is: diversion
    weight: slight
    register: news
    sense: news
    nouns: [show, tv, television, series, episode, drama, documentary, broadway, hollywood,
            bollywood, oscar (faint), grammy (faint), emmy (faint), bafta (faint), cannes, studio,
            stage, screen, role, cast, actor, actress, singer, rapper, rocker, musician, pianist,
            composer, conductor, dancer, comedian, comic, magician, artist, painter, sculptor,
            poet, novelist, author, filmmaker, celebrity, supermodel, designer, band, choir,
            orchestra, gig, tour, rock, pop, hip hop, blues, soundtrack, chart, novel, book,
            memoir, tale, story, literature, portrait, painting, sculpture, mural, mosaic,
            photography, architecture, design, culture, heritage, tradition, auction, collector,
            collection, couture, pageant, royal, princess, audience, crowd, spotlight]

  # Food, travel, home and creatures
  - is: diversion
    weight: slight
    register: news
    sense: news
    nouns: [recipe, chef, cooking, kitchen, restaurant, cafe, menu, dish, dinner, dessert, cake,
            pie, pizza, cheese, coffee, tea, beer, brewery, vineyard, ice cream, taste, fruit,
            vegetable, harvest, pumpkin, travel, tourism, tourist, destination, hotel, journey,
            voyage, weekend, summer, spring, park, shopping, halloween, santa, yoga, workout,
            exercise, lifestyle, couple, friend, baby, pet, puppy, kitten, cub, duckling, chimp,
            chimpanzee, ape, monkey, elephant, dolphin, whale, otter, turtle, koala, kangaroo,
            giraffe, hedgehog, bird, songbird]
    verbs: [brew, taste, dine, travel, paint, roam, nest, hatch (faint), sprout (faint)]

  # Science and technology
  - is: curiosity
    weight: slight
    register: news
    sense: news
    nouns: [science, scientist, researcher, research, physicist, mathematician, biologist,
            engineer, experiment, theory, physics, biology, math|maths, gene, cell, molecule, atom,
            particle, laser, species, brain, memory, nasa, spacecraft, shuttle, lander, mars,
            jupiter, saturn, venus, pluto, sun, ocean, origin, secret, clue, ancestor, neanderthal,
            pyramid, hoard, manuscript, history, future, idea, technology, tech, device, computer,
            laptop, pc, chip, processor, software, browser, app, internet, web, website, blog,
            blogger, podcast, video, camera, phone, smartphone, cellphone, mobile, handset, iphone,
            ipod, ipad, xbox, playstation, nintendo, wii, console, gamer, gaming, broadband, wi fi,
            wifi, battery, tool, version, model, implant, startup, start up, entrepreneur, venture]
    adjectives: [digital, online, virtual, wireless, solar, electric, hybrid, portable,
                 bionic (faint), tiny, quantum]
    words: ["3d", "3 d", how to, largest, biggest, longest, tallest, smallest, fastest, youngest,
            richest, world's]
    verbs: [map, spot, identify, unearth (faint), uncover, explain, clone, design, translate]

  # Public life, further
  - is: contention
    weight: slight
    register: news
    sense: news
    nouns: [democrat, republican, gop, tory, conservative, liberal, socialist, communist,
            nationalist, nationalism, coalition, legislature, presidency, president, official,
            mayor, chancellor, congressional race, incumbent, nominee, poll, electorate, delegate,
            aide, spokesman, capitol, constitution, amendment, statute, decree, ordinance,
            directive, repeal, justice department, judiciary, courthouse, courtroom, plaintiff,
            warrant, custody, probation, settlement, arbitration, liability, audit, accountability,
            disclosure, secrecy (faint), memo, expense, spending bill, budget, pension, welfare,
            insurer, insurance, healthcare, medicare, shareholder, takeover, buyout, tobacco, visa,
            asylum, citizenship, sovereignty, separatism, territory, fence, veil, headscarf,
            dress code, cult (faint), rivalry (faint), crusade, rule, bureaucrat, publicity,
            advertisement, ad, comparison, negotiation, talks]
    adjectives: [judicial, legislative, parliamentary, regulatory, mandatory (faint),
                 compulsory (faint), questionable (faint), excessive (faint), unnecessary (faint),
                 racial (faint)]
    verbs: [contend, assert, claim, insist, deem, cite, order, require, overhaul, repeal,
            reconsider, probe, investigate, scrutinise|scrutinize]
  - is: precaution
    weight: slight
    register: news
    sense: news
    nouns: [incident (faint), ammunition (faint), convoy, brigade, battalion, infantry, regiment,
            garrison, bunker, barracks, deployment, radar, perimeter, frontier, armor|armour,
            cannon, fleet, pipeline, magnitude (faint), erosion, rainfall, tide, arctic, dam,
            levee, exposure, dose, pill, medication, prescription, hormone, pest, mutant, forecast,
            outlook, prediction, speculation, suspicion (faint), insecurity (faint), dependence,
            gas, oil, coal, dioxide, acid, mine, aviation, cockpit]
    adjectives: [destructive (weak), invasive (faint), volcanic (faint), airborne (faint),
                 urgent (faint), desperate (faint), widespread (faint), rampant (faint),
                 susceptible (faint), prone (faint), acute (faint), drastic (faint), unknown,
                 unseen, abnormal (faint), scarce (faint), undercover, naval]
    verbs: [deploy (faint), intercept (faint), monitor, track, detect, beware (weak),
            tighten (faint), reinforce, predict, prepare for]

  # Leisure, further
  - is: diversion
    weight: slight
    register: news
    sense: news
    nouns: [fantasy, myth, saga, trilogy, finale, remake, preview, trailer, anime, parody, satire,
            lyric, anthem, guitar, piano, violin, drummer, guitarist, songwriter, trio, duo, duet,
            ensemble, playlist, punk, funk, tango, clown, puppet, wizard, cowboy, batman, superman,
            costume, outfit, dress, gown, shoe, jewel, jewellery|jewelry, diamond, perfume, doll,
            teddy, craft, artwork, canvas, pottery, antique, vintage, decor, villa, cottage,
            mansion, castle, palace, cathedral, island, lake, yacht, trek, trail, odyssey, quest,
            arcade, poker, quiz, bingo, arena, stadium, venue, lineup, roster, preseason, halftime,
            wicket, batsman, bowler, midfielder, winger, goalie, jockey, boxer, heavyweight,
            contender, sprint, relay, volleyball, softball, bike, bicycle, kite, breakfast, lunch,
            snack, soup, salad, sandwich, burger, steak, pasta, sushi, seafood, bread, bakery,
            cookie, candy, honey, spice, sauce, herb, berry, juice, whisky|whiskey, vodka, pub,
            tree, orchard, wildlife, eagle, falcon, owl, horse, pony, dog, cat, mom, grandma, twin]
    adjectives: [culinary, artistic, literary, classical, theatrical, cinematic, poetic, floral,
                 spicy, funky, fashionable, deluxe, classy, retro, youthful]
  - is: curiosity
    weight: slight
    register: news
    sense: news
    nouns: [astronomy, archaeology, geology, chemistry, anthropology, psychology, philosophy,
            observatory, crater, meteor, aurora, laboratory, lab, specimen, organism, enzyme,
            protein, neuron, sensor, scanner, algorithm, simulator, interface, platform, network,
            portal, desktop, tablet, display, hardware, gear, engine, turbine, hydrogen, ethanol,
            biofuel, fuel cell, concept, technique, method, formula, genius (faint),
            talent (faint), wisdom, vision, generation, era, civilisation|civilization, dynasty,
            empire, pharaoh, mummy, archive, encyclopedia, library, language, google, youtube,
            facebook, myspace, yahoo, microsoft, nokia, linux, mp3, dvd, hd, hdtv, gps, download,
            feature, edition, product, brand, car]
    adjectives: [interactive, genetic, scientific, experimental, artificial, synthetic, modern,
                 medieval, planetary, orbital, modular, lightweight, compact, versatile, ultimate,
                 extraordinary, giant, gigantic, ambitious, bold, simple, natural, organic,
                 original]
