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
            collection, runway, couture, pageant, royal, princess, audience, crowd, spotlight]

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
