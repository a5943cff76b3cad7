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
    verbs: [boom, rebound, rally (faint), beat forecast, beat estimate, beat expectation,
            top forecast, top estimate, top expectation, exceed forecast, exceed estimate,
            create|add job, turn a profit, hit|reach a high|record|milestone, take off (faint),
            reinvigorate, revitalise|revitalize]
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
    verbs: [stamp _ out, root _ out, rein _ in, fend _ off, fight _ off]
  - is: menace
    nouns: [crisis (faint), volatility (weak), time bomb, wake up call (weak)]
    words: [in doubt (faint), hangs|hang|hanging in the balance]

  - is: hardship
    weight: faint
    register: news
    sense: news
    nouns: [deficit, inflation, recall]

  # Science
  - is: progress
    nouns: [advance (faint), progress (weak), world first, giant leap, quantum leap, trailblazer,
            inventor (faint), innovator (weak), visionary (weak), spacewalk (weak),
            moon landing (weak), liftoff (weak), lift off (faint), space mission (weak),
            maiden flight|voyage (weak)]
    verbs: [innovate (weak), revolutionise|revolutionize, devise (faint), decode (faint),
            decipher (faint), crack the code, unlock (faint), shed light (weak),
            pave the way (weak), break new ground, make strides, blast off (weak),
            reach|enter orbit (weak), show|hold promise, offer|give|bring|raise hope]
    adjectives: [groundbreaking, ground breaking, pioneering (weak), trailblazing,
                 innovative (weak), revolutionary (weak), cutting edge (weak),
                 state of the art (faint), first ever (weak), next generation (faint),
                 high tech (faint), life changing (weak)]
  - is: curiosity
    weight: faint
    register: news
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
    nouns: [health risk|hazard|warning|threat, cancer|stroke|death risk,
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
    register: news
    nouns: [clean|green|renewable|solar energy|power, conservation, nature reserve, sanctuary,
            reforestation, recycling, electric|hybrid car, wind farm, cleanup]
    adjectives: [eco friendly, sustainable, renewable, greener, carbon neutral]

  # Technology
  - is: progress
    weight: faint
    register: news
    verbs: [launch, unveil (weak), debut (weak), introduce, roll _ out, showcase, revamp,
            modernise|modernize, inaugurate, reopen, open one's doors, go live, reinvent]
    nouns: [launch, unveiling, rollout, grand opening (weak), gadget, gizmo, makeover, facelift]
    adjectives: [all new, newest]
    words: [faster, cheaper, easier, smarter, safer]
  - is: [menace, offence]
    nouns: [cyberattack, cyber attack, cybercrime, cyberwar, data breach|leak, ransomware, spyware,
            malware, botnet, security flaw|hole, hacker (weak)]

  # Good causes and good signs
  - is: progress
    weight: faint
    register: news
    sense: news
    nouns: [benefit, solution, profit, investment, charity, freedom, liberty, democracy, equality,
            goodwill, fitness]
  - is: progress
    weight: weak
    verbs: [empower, foster (faint), nurture, transform (faint), conserve (faint),
            safeguard (faint), gain momentum|traction, pick up steam, get a boost, get a lift,
            get the nod, get|win|give the green light, get|win approval|backing, breathe new life,
            look up (faint), go green, raise million]
    nouns: [new era|dawn|hope|lease, bright future|spot|side, golden age, good sign, green shoots,
            initiative (faint)]
    words: [on the rise (faint), on track, on a roll, on the up, closer to (faint), steps closer,
            step closer]

  # Things made, opened and agreed
  - is: progress
    register: news
    sense: news
    verbs: [create (faint), develop (faint), build (faint), approve (faint), ok (faint),
            okay (faint), adopt (faint), sign on|up (faint), restore (faint), revive (faint),
            regain (weak), reclaim (weak), earn (faint), advance (faint), introduce (faint),
            fund (faint), save (weak), protect (faint), improve (weak), simplify,
            speed _ up (faint), enable (faint), go on sale|display|show (faint),
            hit shelf|store|market (faint), come to life, bring _ to life, bring _ back to life,
            take root, take shape (weak), pay off, make a comeback|splash|debut,
            turn _ around (weak), prove a hit, hit it big, draw crowd, win _ over, get go ahead,
            clear hurdle, find home, find way, find cure, find success, add years, soar (faint),
            gain (faint), toast (weak), honour|honor (weak), recycle (faint)]
    nouns: [hope (faint), promise (faint), opportunity (faint), advantage (faint), record (faint),
            record crowd|number|turnout|attendance|price|bid (weak), hit (faint), rebirth, renewal,
            development (faint), improvement (weak), upgrade (faint), partnership (faint),
            collaboration (faint), aid (faint), funding (faint), grant (faint), therapy (faint),
            literacy (faint), hiring (faint), confidence (faint), miracle (weak), second chance]
    adjectives: [free (faint), strong (faint), promising (weak)]
    words: [once more (faint)]

  # An evil driven back
  - is: deliverance
    register: news
    sense: news
    weight: strong
    verbs: [cut|reduce|lower|halve|slash|curb|prevent death|cancer|crime|poverty|disease|infection,
            cut|reduce|lower|halve|slash|curb|prevent pollution|emission|unemployment|stroke|pain,
            fight|combat|beat|defeat|tackle|end cancer|poverty|disease|malaria|aids (normal),
            fight|combat|beat|defeat|tackle|end hunger|obesity|polio (normal),
            ward _ off (normal), protect against (normal), guard against (weak),
            free hostage|captive|prisoner|journalist,
            lift ban|sanction|curfew|embargo|blockade|siege (normal),
            end strike|siege|war|standoff|dispute|drought|boycott, call off strike,
            contain blaze|fire|outbreak, tame blaze|fire, clear mine|landmine, swim free,
            spare (weak), smash|bust|break ring (normal), hand in weapon|gun|arms,
            clear _ of (normal)]
    words: [freed, declared over, survival rate|rates (normal), back from the brink|dead]

  # Prices and markets go the wrong way
  - is: hardship
    register: news
    sense: news
    weight: weak
    verbs: [tumble, slide (faint), slip (faint), dive (faint), plunge (weak), plummet (weak),
            fall (faint), drop (slight), dwindle, shrink (faint), decline (faint), stall, sputter,
            lag (faint), sour, crumble, fizzle, post loss, shed (faint), cut (slight), axe,
            scrap (faint), halt (faint), delay (faint), slow (faint), recall (faint)]
    nouns: [write down|off, writedown, red ink, drop (slight), fall (slight), lack (faint),
            gap (faint), failure, problem (faint)]

  # Figures that move, judged by what they measure
  - is: deliverance
    register: news
    sense: news
    nouns: [price|cost|tax|inflation|unemployment fall|drop|decline|dip|ease|tumble|plunge (weak),
            crime|poverty|pollution|emission fall|drop|decline|dip|ease|tumble|plunge (weak),
            deficit fall|drop|decline|dip|ease|tumble|plunge (weak),
            jobless|unemployment|crime|murder|poverty|mortgage|infection rate fall|drop|decline|dip,
            death|case fall|drop|decline (strong), death rate fall|drop|decline (strong),
            jobless claim fall|drop (weak)]
  - is: progress
    register: news
    sense: news
    nouns: [profit rise, profit jump, profit soar, profit surge, profit climb, profit double,
            profit triple, profit grow, profit gain, profit rally, profit rebound, sale rise,
            sale jump, sale soar, sale surge, sale climb, sale double, sale triple, sale grow,
            sale gain, sale rally, sale rebound, earnings rise, earnings jump, earnings soar,
            earnings surge, earnings climb, earnings double, earnings triple, earnings grow,
            earnings gain, earnings rally, earnings rebound, revenue rise, revenue jump,
            revenue soar, revenue surge, revenue climb, revenue double, revenue triple,
            revenue grow, revenue gain, revenue rally, revenue rebound, stock rise, stock jump,
            stock soar, stock surge, stock climb, stock double, stock triple, stock grow,
            stock gain, stock rebound, share rise, share jump, share soar, share surge,
            share climb, share double, share triple, share grow, share gain, share rally,
            share rebound, wage jump, wage soar, wage surge, wage climb, wage double, wage triple,
            wage grow, wage gain, wage rally, wage rebound, export rise, export jump, export soar,
            export surge, export climb, export double, export triple, export grow, export gain,
            export rally, export rebound, confidence rise, confidence jump, confidence soar,
            confidence surge, confidence climb, confidence double, confidence triple,
            confidence grow, confidence gain, confidence rally, confidence rebound,
            attendance rise, attendance jump, attendance soar, attendance surge, attendance climb,
            attendance double, attendance triple, attendance grow, attendance gain,
            attendance rally, attendance rebound,
            survival|literacy|graduation rate rise|climb|improve]
    words: [profit|profits|sales|earnings|revenue|stocks|shares up|higher]
  - is: hardship
    register: news
    sense: news
    nouns: [profit|sale|earnings fall|drop|decline|dip|tumble|plunge|slide|slip|sink|slump|plummet,
            revenue|stock|share fall|drop|decline|dip|tumble|plunge|slide|slip|sink|slump|plummet,
            wage|export fall|drop|decline|dip|tumble|plunge|slide|slip|sink|slump|plummet,
            confidence fall|drop|decline|dip|tumble|plunge|slide|slip|sink|slump|plummet,
            attendance|rating fall|drop|decline|dip|tumble|plunge|slide|slip|sink|slump|plummet,
            population|number fall|drop|decline|dip|tumble|plunge|slide|slip|sink|slump|plummet,
            death|toll|unemployment|poverty|suicide rise|climb|mount|soar|jump]
    words: [profit|profits|sales|earnings|revenue|stocks|shares down|lower]
  - is: injustice
    register: news
    sense: news
    weight: weak
    nouns: [price climb, price soar, price jump, price surge, price double, cost rise, cost climb,
            cost soar, cost jump, cost surge, cost double, fare rise, fare climb, fare soar,
            fare jump, fare surge, fare double, bill rise, bill climb, bill soar, bill jump,
            bill surge, bill double, rent climb, rent soar, rent jump, rent surge, rent double,
            fee climb, fee soar, fee jump, fee surge, fee double, tuition climb, tuition soar,
            tuition jump, tuition surge, tuition double, tax climb, tax soar, tax jump, tax surge,
            tax double, premium rise, premium climb, premium soar, premium jump, premium surge,
            premium double]

  # Homecomings, cures and firsts
  - is: deliverance
    register: news
    sense: news
    verbs: [head home, come off list, take _ off list, regain sight|hearing|speech|freedom,
            slow disease|cancer|alzheimer|ageing|aging, treat (faint), clear <person>,
            escape injury|death|harm]
    words: [off endangered list (strong), cleared by|of, back home]
  - is: progress
    register: news
    sense: news
    verbs: [share power, come together, shake hands (weak), hire (faint), boost (weak), raise cash,
            inspire (weak), thrive, bloom (faint)]
    nouns: [tip (faint), wage rise|increase, minimum wage (faint), power sharing]

  # Good for body and mind
  - is: deliverance
    register: news
    sense: news
    verbs: [lower blood pressure|cholesterol, reduce|cut|lower heart attack (strong),
            cut|reduce|lower child death (strong), fight infection|germ|depression|flu|fat,
            kill cancer|tumour|tumor|superbug|germ|bacteria (strong), shrink tumour|tumor (strong),
            block|stop|halt cancer|hiv|virus|disease (strong), beat the blues,
            ease pain|symptom|fear|tension|worry|crisis|shortage (strong),
            calm fear|market|nerve (strong), allay fear|concern (strong),
            restore sight|hearing|vision|power|calm|order,
            spot|detect cancer|disease|tumour|tumor (strong), reverse ageing|aging|damage|decline,
            stave off, keep _ at bay, avert strike|crisis|war|disaster|shutdown,
            end ordeal|wait|exile, release reporter|journalist|sailor|activist|dissident,
            come home, bring _ home, pull _ from rubble|wreckage|river|fire, nurse _ back,
            rise from the ashes, agree to disarm|ceasefire|truce|talks, shut reactor (weak),
            give up weapon|arms|gun]
    words: [less likely to, reduced risk, on the road to recovery, back to work, back to life,
            out alive, crisis averted]
  - is: progress
    register: news
    sense: news
    verbs: [move closer, come true, make waves (weak), raise the bar, lead the way,
            set the pace|standard, go global, go mainstream, catch on, find niche, find audience,
            find market, get new life|look|home, get a makeover|facelift, win praise|fan|heart,
            warm heart, lift spirit, spread cheer|joy, give back, make life easier, plant tree,
            cut waste|cost|tax|price|fare, save energy|money|time, open door, break barrier|ground,
            tear down barrier|wall, build bridge, beat the street, raise forecast|outlook|dividend,
            swing|return to profit, post profit|gain, leap (faint), sell out (faint),
            fly off the shelf]
    nouns: [new look, good year, good start, rising star, dream team, dream start,
            labour|labor of love, gold rush, bright idea, treasure trove, hidden gem,
            royal visit (faint), power of (faint)]
  - is: progress
    register: news
    sense: news
    weight: faint
    nouns: [new device, new gadget, new tool, new service, new feature, new product, new game,
            new film, new movie, new album, new book, new show, new model, new technology, new way,
            new method, new approach, new material, new star, new twist, new generation,
            new season]

  # What mends, brightens and advances
  - is: progress
    register: news
    sense: news
    weight: weak
    verbs: [streamline, optimise|optimize, refine (faint), redesign (faint), redefine (faint),
            reshape (faint), remodel (faint), rehabilitate, reconstruct, regenerate, replenish,
            resurrect, reintroduce, reestablish, recoup, recapture, salvage, unify,
            mediate (faint), collaborate, cooperate, cultivate (faint), enrich, nourish, fortify,
            bolster, buoy, brighten, energise|energize, enlighten, illuminate (faint), propel,
            catapult, spearhead (faint), surpass, blossom, quadruple (faint), broaden (faint),
            strengthen, enhance, upgrade, pinpoint, unscramble, harness, invent, unveil, debut,
            launch, embrace (faint), champion, wrap up (faint), keep _ sharp|young|fit|healthy,
            slash price, bring relief, bring joy, bring cheer, bring light,
            get electricity|water|internet, catch _ on film|camera (faint), rule box office]
    nouns: [pinnacle, virtuoso, whiz, maestro, daredevil (faint), first (faint)]
    adjectives: [miraculous, newfound, reborn, resurgent, plentiful, nutritious, healthful,
                 restorative, amicable, conciliatory, nonviolent, biodegradable, reusable,
                 foolproof, invincible, indomitable, illustrious, trendy, catchy, nimble, spacious,
                 plush, opulent, luminous, soulful, irresistible, sexiest, coolest, happiest,
                 healthiest, healthier, inspiring]
  - is: rescue
    register: news
    sense: news
    weight: strong
    verbs: [pluck _ from, winch _ to safety, airlift _ to safety, rescue, reunite,
            save <person|animal>, free <person|animal>]

  - is: progress
    register: news
    verbs: [expand (faint), invest (faint), pioneer (weak), preserve (faint), uphold (faint),
            progress (weak), reform (faint)]
    nouns: [innovation (weak), pioneer (weak), restoration (weak), rehabilitation (weak),
            protection (faint)]
    adjectives: [new (slight)]

  - is: remove
    register: news
    verbs: [tackle (weak), combat (weak), counter (weak), limit (weak), deter (weak), neutralize,
            neutralise, offset (weak)]

  - is: progress
    register: news
    weight: faint
    verbs: [buy (slight), merge, add (slight), build (slight), renew, get _ back, go on sale,
            hit the shelves|shops|stores|screens, make one's debut, tour, host (slight),
            end|close|open|edge|finish higher|up (normal), level|square series (weak),
            move top|ahead, stay top|unbeaten, meet again, ease to win|victory (weak)]
    nouns: [rebirth]
