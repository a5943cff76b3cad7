# The news of hazards to health and safety.

entries:
  # Hazards to health and safety
  - is: menace
    register: news
    sense: news
    verbs: [sicken (strong), contaminate, infect, jump to human, pull _ from shelf|market|sale,
            scramble jet|fighter, go on alert, put _ on alert, raise alert|threat level,
            regroup (weak), test rocket, send warship|carrier|tank, amass, encircle,
            seize town|city|control|power|capital|ship, take hostage,
            snatch child|girl|boy|baby (strong), breach levee|security|defence|defense,
            swell (faint), burst (weak), slam coast, pummel, pound, make landfall,
            gain|gather strength, strengthen into, churn, smoulder|smolder, threaten home|life,
            force evacuation, cut power, knock out power, narrowly avoid, nearly collide,
            go off (weak), tick (faint)]
    nouns: [lead paint|poisoning, food scare, gas smell, toxic cloud|gas|fume, white powder,
            suspicious device, bomb hoax, power outage (weak),
            computer|internet|email worm (strong), trojan, zero day, exploit (weak),
            security warning, choking hazard, fire risk|hazard, public health (weak), super bug,
            ticking bomb, mass extinction, world war (weak), cold war (weak), crime surge, escapee,
            standby (weak)]
    words: [on the verge, on verge of, armed and dangerous, on the run, on the prowl,
            faster than thought|expected (weak), worse than thought, worse than feared,
            more likely to (weak), could kill, can kill, may cause|harm|kill]

  # Forces let loose, and things that may give way
  - is: menace
    register: news
    sense: news
    weight: weak
    verbs: [unleash, infiltrate, ignite, trigger (faint), spark (slight), escalate, surge (slight),
            mount (faint), intensify, proliferate, encroach, swarm, jeopardise|jeopardize, expose,
            compromise (faint), undermine, buckle, crack (faint), fry (faint), leak, spill, seep,
            emit (faint), bite, trap, bode ill, spell trouble|disaster|doom, run out of time,
            sound warning, rattle, jolt, roil]
    nouns: [crack (faint), projectile, contamination, alarm, combatant, fundamentalist,
            mastermind (faint), plotter, saboteur, isotope (faint), parasite, mosquito,
            killer bee|bug|virus|storm]
    adjectives: [virulent, pernicious, corrosive, combustible, contagious, infectious,
                 uncontrollable, rife, fraught, shaky, impassable, covert (faint),
                 clandestine (faint), unthinkable, undetected, undetectable, impending]
    words: [time running out, time is running out]

  # People and things unaccounted for, and outbreaks
  - is: menace
    register: news
    sense: news
    nouns: [case surge|soar|spike|mount, risk of]
    words: [missing from, dozens|hundreds|thousands|scores missing (weak)]

  - is: menace
    register: news
    weight: weak
    verbs: [ready|prepare|plan test|attack|strike|offensive, raise blood pressure|cholesterol,
            level rise, spread to]
    nouns: [sea level (faint)]
