# The news of business, science, medicine, the environment and technology.

entries:
  # Business thrives
  - is: progress
    weight: weak
    nouns: [boom, economic growth|recovery, job growth|creation|gain, upturn, upswing, rebound,
            record high|profit|sales|earnings|revenue|year, all time high, new high,
            market|stock rally, surplus (faint), tax cut|break, price cut, rate cut (faint),
            bumper crop|harvest, revival, resurgence, turnaround, growth (faint), expansion (faint),
            gain (faint), merger (faint), consumer confidence (faint), landmark (faint), boost]
    verbs: [boom, rebound, rally (faint), expand (faint), invest (faint), beat forecast,
            beat estimate, beat expectation, top forecast, top estimate, top expectation,
            exceed forecast, exceed estimate, create|add job, turn a profit,
            hit|reach a high|record|milestone, take off (faint), reinvigorate,
            revitalise|revitalize]
    adjectives: [booming, thriving, bullish, robust (faint), best selling, bestselling,
                 fastest growing, highest paid, record (faint)]
    words: [better than expected]
  - is: valued
    nouns: [share price, stock market, investor confidence, life expectancy, survival rate,
            brain power, brainpower, biodiversity, habitat, wildlife, rainforest, coral reef,
            air|water quality, press freedom, human|civil rights, civil liberty, approval rating]

  # Business falters
  - is: hardship
    nouns: [recession, downturn, slump, slowdown (weak), economic|debt|banking|housing crisis,
            credit crunch, market|stock crash, meltdown (weak), sell off (weak), selloff (weak),
            profit warning, budget|spending cut (weak), shortfall (weak), hyperinflation,
            stagflation, stagnation (weak), bailout (weak), record low|loss (weak),
            downgrade (weak), product recall (weak)]
    verbs: [slump, go under (weak), cut|slash|axe|shed job, stagnate (weak), feel the pinch,
            take a hit (weak), reel (faint), miss forecast|estimate (weak)]
    adjectives: [sluggish (weak), debt ridden|laden, loss making, bearish (weak), hard hit]
    words: [hardest|worst hit]
  - is: remove
    verbs: [plunge (weak), plummet, nosedive, tank (faint), sag (faint), dip (faint), erode, wane,
            weaken, slow (weak), stem (weak), trim (faint), halve, axe, phase _ out, roll _ back]
  - is: increase
    verbs: [skyrocket, rocket (faint), spike (weak), hike (faint), balloon (faint), deepen,
            widen (weak), stoke, spur, heighten, ramp _ up, step _ up (weak),
            drive|push _ up (weak)]
  - is: remove
    weight: weak
    verbs: [tackle, combat, counter, stamp _ out, root _ out, rein _ in, fend _ off, fight _ off]
  - is: menace
    nouns: [crisis (weak), volatility (weak), time bomb, wake up call (weak)]
    words: [in doubt (faint), hangs|hang|hanging in the balance]

  - is: hardship
    weight: faint
    sense: news
    nouns: [deficit, inflation, recall]

  # Science
  - is: progress
    nouns: [breakthrough, discovery (weak), invention (weak), innovation (weak), advance (faint),
            progress (weak), world first, giant leap, quantum leap, pioneer (weak), trailblazer,
            inventor (faint), innovator (weak), visionary (weak), spacewalk (weak),
            moon landing (weak), liftoff (weak), lift off (faint), space mission (weak),
            maiden flight|voyage (weak)]
    verbs: [pioneer (weak), innovate (weak), revolutionise|revolutionize, devise (faint),
            decode (faint), decipher (faint), crack the code, unlock (faint), shed light (weak),
            pave the way (weak), break new ground, make strides, blast off (weak),
            reach|enter orbit (weak), show|hold promise, offer|give|bring|raise hope]
    adjectives: [groundbreaking, ground breaking, pioneering (weak), trailblazing,
                 innovative (weak), revolutionary (weak), cutting edge (weak),
                 state of the art (faint), first ever (weak), next generation (faint),
                 high tech (faint), life changing (weak)]
  - is: curiosity
    weight: faint
    nouns: [planet, exoplanet, galaxy, comet, nebula, supernova, universe, cosmos, solar system,
            moon, black hole, eclipse, meteor shower, telescope, spaceship, space,
            space station|shuttle|probe|tourist|tourism, satellite, orbit, rover, astronaut,
            astronomer, cosmonaut, fossil, dinosaur, mammoth, archaeologist|archeologist,
            artefact|artifact, relic, excavation, new species (weak), genome, dna, evolution, robot,
            robotics, hologram, virtual reality, artificial intelligence, nanotechnology, prototype,
            expedition, explorer, exploration, time capsule, deep sea, insight, glimpse]
    verbs: [excavate]
    adjectives: [ancient, prehistoric, cosmic, lunar, interstellar, robotic]
    words: [oldest, behind the scenes]

  # Medicine and health studies
  - is: progress
    weight: weak
    nouns: [new drug|treatment|therapy|vaccine, gene therapy, stem cell (faint),
            wonder|miracle drug, miracle cure, health benefit, longevity, superfood,
            antioxidant (faint), wellness (faint), healing, early detection]
    verbs: [live longer, prolong|extend life, cut|lower|reduce risk, boost memory|immunity,
            benefit (faint), rejuvenate]
    adjectives: [heart healthy]
    words: [good for you, good for one's health|heart|brain]
  - is: menace
    nouns: [smoking (faint), health risk|hazard|warning|threat, cancer|stroke|death risk,
            drug|antibiotic resistance, carcinogen, pathogen (weak), new strain,
            safety concern|fear|warning|risk, secondhand|passive smoke|smoking (weak),
            pesticide (faint), death rate]
    verbs: [raise|increase|double|triple risk, pose risk|threat|danger]
    adjectives: [tainted, obese (faint), drug resistant]
    words: [linked to (faint), higher|greater|increased risk (weak), bad for you (weak)]

  # The environment
  - is: menace
    nouns: [greenhouse gas (weak), sea level rise, rising sea, ozone hole, acid rain,
            melting ice|glacier, invasive species (weak), desertification, overpopulation (weak)]
    adjectives: [endangered]
  - is: hardship
    nouns: [deforestation, habitat loss, overfishing, coral bleaching, die off]
    verbs: [die out, decimate, devastate, plague (weak), blight (weak)]
    adjectives: [extinct (weak)]
  - is: progress
    weight: faint
    nouns: [clean|green|renewable|solar energy|power, conservation, nature reserve, sanctuary,
            reforestation, recycling, electric|hybrid car, wind farm, cleanup]
    adjectives: [eco friendly, sustainable, renewable, greener, carbon neutral]

  # Technology
  - is: progress
    weight: faint
    verbs: [launch, unveil (weak), debut (weak), introduce, roll _ out, showcase, revamp,
            modernise|modernize, inaugurate, reopen, open one's doors, go live, reinvent]
    nouns: [launch, unveiling, rollout, grand opening (weak), gadget, gizmo, makeover, facelift]
    adjectives: [new, all new, newest]
    words: [faster, cheaper, easier, smarter, safer]
  - is: [menace, offence]
    nouns: [cyberattack, cyber attack, cybercrime, cyberwar, data breach|leak, ransomware, spyware,
            malware, botnet, security flaw|hole, hacker (weak)]

  # Good causes and good signs
  - is: progress
    weight: faint
    sense: news
    nouns: [benefit, solution, profit, investment, charity, freedom, liberty, democracy, equality,
            goodwill, fitness]
  - is: progress
    weight: weak
    verbs: [empower, foster (faint), nurture, transform (faint), preserve (faint), conserve (faint),
            safeguard (faint), gain momentum|traction, pick up steam, get a boost, get a lift,
            get the nod, get|win|give the green light, get|win approval|backing, breathe new life,
            look up (faint), go green, raise million]
    nouns: [new era|dawn|hope|lease, bright future|spot|side, golden age, good sign, green shoots,
            initiative (faint)]
    words: [on the rise (faint), on track, on a roll, on the up, closer to (faint), steps closer,
            step closer]
