# The news of business, science, medicine, the environment and technology.

entries:
  # Business thrives
  - is: progress
    weight: weak
    nouns: [boom, economic growth|recovery, job growth|creation|gain, upturn, upswing, rebound, bull market,
            record high|profit|sales|earnings|revenue|year, all time high, new high, market|stock rally,
            prosperity, surplus (faint), tax cut|break|rebate, price cut, rate cut (faint), bumper crop|harvest,
            revival, resurgence, turnaround, growth (faint), expansion (faint), investment (faint),
            gain (faint), dividend (faint), merger (faint), startup (faint), start up (faint),
            consumer confidence (faint), success story (normal), milestone, landmark (faint), boost, boon]
    verbs: [boom, thrive, flourish, prosper, rebound, rally (faint), outperform, expand (faint),
            invest (faint), beat|top|exceed forecast|estimate|expectation, create|add job,
            turn a profit, turn the corner, hit|reach a high|record|milestone, take off (faint),
            reinvigorate, revitalise|revitalize]
    adjectives: [booming, thriving, prosperous, profitable, lucrative, bullish, robust (faint),
                 best selling, bestselling, fastest growing, highest paid, record (faint)]
    words: [better than expected, in the black]
  - is: valued
    nouns: [economy, stock, share price, stock market, earnings, revenue, export, productivity,
            employment, investor confidence, life expectancy, survival, survival rate, brain power,
            brainpower, literacy, biodiversity, habitat, wildlife, rainforest, coral reef, air|water quality,
            press freedom, human|civil rights, civil liberty, stability, approval rating, popularity]

  # Business falters
  - is: hardship
    nouns: [recession, downturn, slump, slowdown (weak), financial|economic|debt|banking|housing crisis,
            credit crunch, market|stock crash, meltdown (weak), bear market, sell off (weak), selloff (weak),
            job cut|loss, plant|factory|store closure, profit warning, austerity, cutback (weak),
            budget|spending cut (weak), deficit (weak), shortfall (weak), inflation (weak),
            hyperinflation, stagflation, stagnation (weak), bailout (weak), record low|loss (weak),
            cost of living (weak), joblessness, downgrade (weak), product recall (weak)]
    verbs: [slump, go under (weak), go to the wall, cut|slash|axe|shed job, stagnate (weak),
            feel the pinch, take a hit (weak), reel (faint), miss forecast|estimate|target (weak)]
    adjectives: [ailing, sluggish (weak), cash strapped, debt ridden|laden, loss making, bearish (weak),
                 hard hit]
    words: [worse than expected, hardest|worst hit]
  - is: remove
    verbs: [plunge (weak), plummet, nosedive, tank (faint), sag (faint), dip (faint), erode, wane, weaken,
            slow (weak), stem (weak), trim (faint), halve, axe, phase _ out, roll _ back, shelve]
  - is: increase
    verbs: [skyrocket, rocket (faint), spike (weak), hike (faint), balloon (faint), deepen, widen (weak),
            stoke, spur, heighten, ramp _ up, step _ up (weak), drive|push _ up (weak)]
  - is: remove
    weight: weak
    verbs: [tackle, combat, counter, stamp _ out, root _ out, rein _ in, fend _ off, fight _ off]
  - is: menace
    nouns: [crisis (weak), uncertainty (weak), volatility (weak), jeopardy, time bomb, wake up call (weak),
            doomsday, apocalypse, spectre|specter (weak), contagion, fallout (weak)]
    verbs: [jeopardise|jeopardize, imperil, endanger, teeter]
    words: [at risk (weak), at stake (faint), in doubt (faint), hangs|hang|hanging in the balance]

  # Science
  - is: progress
    nouns: [breakthrough, discovery (weak), invention (weak), innovation (weak), advance (faint),
            progress (weak), world first, giant leap, quantum leap, step forward (weak), pioneer (weak),
            trailblazer, inventor (faint), innovator (weak), visionary (weak), spacewalk (weak),
            moon landing (weak), liftoff (weak), lift off (faint), space mission (weak), maiden flight|voyage (weak)]
    verbs: [invent (weak), pioneer (weak), innovate (weak), revolutionise|revolutionize, devise (faint),
            decode (faint), decipher (faint), crack the code, unlock (faint), shed light (weak),
            pave the way (weak), break new ground, make history, make strides|headway, blast off (weak),
            reach|enter orbit (weak), show|hold promise, offer|give|bring|raise hope]
    adjectives: [groundbreaking, ground breaking, pioneering (weak), trailblazing, innovative (weak),
                 revolutionary (weak), cutting edge (weak), state of the art (faint), first ever (weak),
                 next generation (faint), high tech (faint), life changing (weak)]
  - is: curiosity
    weight: faint
    nouns: [planet, exoplanet, galaxy, comet, nebula, supernova, universe, cosmos, solar system, moon,
            black hole, dark matter, eclipse, meteor shower, telescope, spacecraft, spaceship, space,
            space station|shuttle|probe|tourist|tourism, shuttle, satellite, orbit, rover, astronaut,
            astronomer, cosmonaut, fossil, dinosaur, mammoth, archaeologist|archeologist, artefact|artifact,
            relic, excavation, new species (weak), genome, dna, evolution, robot, robotics, hologram,
            virtual reality, artificial intelligence, nanotechnology, prototype, expedition, explorer,
            exploration, time capsule, deep sea, experiment, insight, glimpse]
    verbs: [explore, unearth (weak), excavate]
    adjectives: [ancient, prehistoric, cosmic, lunar, interstellar, robotic]
    words: [oldest, behind the scenes]

  # Medicine and health studies
  - is: progress
    weight: weak
    nouns: [new drug|treatment|therapy|vaccine, vaccine (faint), gene therapy, stem cell (faint),
            wonder|miracle drug, miracle cure, health benefit, longevity, superfood, antioxidant (faint),
            wellness (faint), fitness (faint), healing, early detection, benefit (faint)]
    verbs: [live longer, prolong|extend life, cut|lower|reduce risk, boost memory|immunity, benefit (faint),
            rejuvenate]
    adjectives: [lifesaving, life saving, heart healthy]
    words: [good for you, good for one's health|heart|brain]
  - is: menace
    nouns: [health risk|hazard|warning|scare|threat, cancer|stroke|death risk, side effect (weak), superbug,
            drug|antibiotic resistance, bird|swine|avian flu, carcinogen, pathogen (weak), new strain,
            safety concern|fear|warning|risk, obesity (weak), secondhand|passive smoke|smoking (weak),
            radiation (weak), asbestos (weak), pesticide (faint), toxin (weak), mortality (weak),
            death rate]
    verbs: [raise|increase|double|triple risk, pose risk|threat|danger]
    adjectives: [carcinogenic, drug resistant, radioactive (weak), harmful (weak)]
    words: [linked to (faint), higher|greater|increased risk (weak), bad for you (weak)]

  # The environment
  - is: menace
    nouns: [global warming, climate change|crisis|emergency, greenhouse gas (weak), emission (faint),
            sea level rise, rising sea, ozone hole, acid rain, melting ice|glacier, smog (weak),
            invasive species (weak), desertification, overpopulation (weak)]
    adjectives: [endangered]
  - is: hardship
    nouns: [extinction, deforestation, habitat loss, overfishing, coral bleaching, die off, devastation]
    verbs: [die out, decimate, ravage, devastate, plague (weak), blight (weak), lay waste]
    adjectives: [extinct (weak)]
  - is: progress
    weight: faint
    nouns: [clean|green|renewable|solar energy|power, conservation, nature reserve, sanctuary, reforestation,
            recycling, electric|hybrid car, wind farm, cleanup]
    adjectives: [eco friendly, sustainable, renewable, greener, carbon neutral]

  # Technology
  - is: progress
    weight: faint
    verbs: [launch, unveil (weak), debut (weak), introduce, roll _ out, showcase, revamp, modernise|modernize,
            inaugurate, reopen, open one's doors, go live, reinvent]
    nouns: [launch, debut, unveiling, rollout, grand opening (weak), gadget, gizmo, makeover, facelift]
    adjectives: [new, all new, newest]
    words: [faster, cheaper, easier, smarter, safer]
  - is: [menace, offence]
    nouns: [cyberattack, cyber attack, cybercrime, cyberwar, data breach|leak, ransomware, spyware, malware,
            botnet, security flaw|hole, hacker (weak)]
