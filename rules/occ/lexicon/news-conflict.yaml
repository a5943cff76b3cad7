# The news of war, terror, unrest, politics, diplomacy and the courts.

entries:
  # War and those who wage it
  - is: warfare
    nouns: [war, warfare, bomb, bombing, bomblet, grenade, terrorism, terror attack, battle (weak),
            air strike, airstrike, air raid, drone|missile|rocket|mortar strike|attack, bombardment,
            shelling, artillery, mortar (weak), missile, warhead, cluster bomb|munition, landmine,
            car|truck|roadside|suicide|pipe|letter|dirty bomb, suicide bomber|bombing|attack|blast,
            siege, incursion, invasion, offensive (weak), counteroffensive, onslaught, firefight,
            gun battle, skirmish, hostilities, civil war, war zone, warzone, battlefield (weak),
            front line (faint), insurgency, coup, military action|strike, friendly fire,
            combat (weak), fighting (weak), blockade (weak), sabotage (weak)]
    verbs: [bomb, bombard, shell <place>, invade, besiege, strafe, shoot _ down, declare war,
            wage war, overrun (weak), storm <place>, blow oneself up]
    adjectives: [war torn, war ravaged]
  - is: [warfare, person]
    nouns: [terrorist, insurgent, militant, militia, militiaman, guerrilla, guerilla, warlord,
            extremist, bomber, paramilitary (weak), mercenary (weak), rebel (weak),
            separatist (faint), death squad, invader]
  - is: menace
    nouns: [nuclear weapon|bomb|test|arms|arsenal|strike|threat|attack|war, nuke, atomic|atom bomb,
            chemical|biological weapon, bioweapon, bioterrorism, nerve gas|agent,
            missile test|launch, nuclear program|programme|ambition|plan (weak), uranium (weak),
            plutonium (weak), enrichment (faint), arms race, proliferation (weak), warship (weak),
            warplane (weak), fighter jet (faint), troop buildup,
            military buildup|drill|exercise (weak), terror|security|bomb alert,
            terror|bomb|assassination|murder plot, terror cell|suspect, martial law, extremism,
            radicalisation|radicalization, escalation (weak), instability (weak), brinkmanship,
            sabre|saber rattling, powder keg, flashpoint, espionage (weak), spy (weak),
            surveillance (weak), conspiracy (weak), plot (faint), tension (weak), standoff,
            stand off, retaliation (weak), reprisal, crackdown (weak), raid (weak),
            security breach|lapse|risk]
    verbs: [retaliate (weak), destabilise|destabilize, test fire, mobilise|mobilize (faint),
            deploy troops, send troops, target (faint), vow revenge, sound the alarm,
            raise the alarm, spiral (weak)]
    adjectives: [nuclear (faint), volatile (weak), hardline (faint), sectarian (weak),
                 heavily armed]
    words: [on the brink, on alert, at large (weak), on the loose, under fire|siege|threat|attack]
  - is: death
    affects: either
    nouns: [body count, war dead, fallen soldier|hero, minute's|moment's silence,
            moment|minute of silence]
    words: [killed in action, half mast|staff]
  - is: hardship
    nouns: [famine, tragedy (strong), victim (weak), slave (weak), loss (weak), trouble (weak),
            refugee (weak), humanitarian crisis, exodus (weak), plight, prisoner of war,
            detainee (weak), war widow|widower|orphan, aftermath (weak), food|water|fuel shortage,
            child soldier|labour|labor]
    adjectives: [displaced (weak), stricken, beleaguered (weak), embattled (weak), troubled (weak)]
  - is: cruelty
    nouns: [genocide, war crime|criminal, ethnic cleansing, crime against humanity,
            human rights abuse|violation, repression, dictatorship (weak), dictator (weak),
            show trial, desecration]
    verbs: [desecrate, repress (weak)]

  - is: menace
    weight: faint
    sense: news
    nouns: [troop, soldier, military, army, suspect, drug, shortage]
    verbs: [seize, shoot, sink, collapse]
  - is: attack
    verbs: [rape]
    nouns: [rape]
  - is: hardship
    weight: weak
    verbs: [starve]
    nouns: [hunger]
    adjectives: [missing (faint)]

  # Unrest
  - is: [conflict, menace]
    nouns: [riot, rioting, rioter, unrest, uprising, revolt, rebellion, insurrection, mutiny, clash,
            turmoil, upheaval, water cannon, rubber bullet, riot police, strife, anarchy, mayhem,
            chaos (weak)]
    verbs: [riot, clash, rebel (weak), run amok|riot]
  - is: conflict
    nouns: [row (faint), strike (faint), split (faint), protest, protester, protestor,
            demonstrator (weak), boycott, walkout, picket (weak), general|hunger strike,
            industrial action, outcry, uproar, furore|furor, backlash, controversy, wrangle, spat,
            showdown (weak), war of words, trade war, infighting, power struggle,
            legal battle|fight, schism, discord, dissent (weak), opposition (faint), veto (weak),
            filibuster (weak), impeachment, no confidence, partisanship,
            polarisation|polarization (faint), flap (faint)]
    verbs: [protest, boycott, go on strike, wrangle, spar (weak), lock horns,
            trade barbs|blows|insults, oppose (weak), defy (weak), veto (weak), impeach,
            take to the streets, draw fire|ire, hit back, fire back, balk (weak), demand (faint),
            insist (faint), dig in one's heels]
    adjectives: [controversial (weak), contentious (weak), divisive, defiant (weak),
                 combative (weak), acrimonious]
    words: [at odds, at loggerheads]
  - is: [rebuke, conflict]
    verbs: [condemn, denounce, decry, lambast|lambaste, slam <person>, blast <person>, rap <person>,
            castigate, excoriate, censure, pillory, take aim at (weak), hit out, rail against]
    nouns: [condemnation, denunciation, censure, broadside, tirade, diatribe, attack ad]
  - is: obstacle
    nouns: [deadlock, impasse, stalemate, logjam, government shutdown, stumbling block,
            sticking point]
    verbs: [stonewall, stymie, hamper (weak), bog _ down]
    adjectives: [deadlocked]

  - is: conflict
    weight: faint
    sense: news
    nouns: [sanction, embargo, restriction, lawsuit, trial]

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

  # Peace and agreement
  - is: progress
    nouns: [peace, peace deal|accord|treaty|agreement|plan|process|talks|prize, ceasefire,
            cease fire, truce, armistice, accord (weak), pact (weak), treaty (faint), disarmament,
            detente, rapprochement, thaw (faint), compromise (faint), consensus (faint),
            agreement (faint), deal (faint), cooperation (weak), alliance (faint), unity (weak),
            olive branch, reform (faint), amnesty (weak), summit (faint), dialogue (faint),
            peacemaker (weak), reconstruction (faint), humanitarian aid (weak), aid package (weak),
            equal rights|pay (weak)]
    verbs: [reach deal, reach agreement, reach accord, reach pact, reach truce, strike deal,
            strike agreement, strike accord, strike pact, strike truce, sign deal, sign agreement,
            sign accord, sign pact, sign truce, seal agreement, seal accord, seal pact, seal truce,
            clinch agreement, clinch accord, clinch pact, clinch truce, forge deal, forge agreement,
            forge accord, forge pact, forge truce, broker deal, broker agreement, broker accord,
            broker pact, broker truce, ratify (weak), agree (faint), unite (weak),
            join forces (weak), team up (weak), bridge the gap|divide,
            mend|restore|normalise|normalize ties|relations, lay down arms, disarm (weak),
            resume talks, pledge (faint), endorse (faint), legalise|legalize (faint),
            rebuild (weak)]
    adjectives: [historic (weak), bipartisan (faint), constructive (faint)]
  - is: rescue
    verbs: [free <person>, release hostage|prisoner|captive|detainee, foil (weak),
            thwart attack|plot]
    nouns: [prisoner swap|exchange (weak)]
    words: [found alive|safe|unharmed, pulled alive]
  - is: success
    nouns: [landslide win, election victory|win, reelection, re election, inauguration (weak),
            frontrunner (faint), front runner (faint)]
    verbs: [sweep to power|victory, take office (faint), gain ground (weak)]

  # The courts
  - is: conflict
    weight: weak
    nouns: [law suit, class action, litigation, libel|defamation suit|case, injunction (faint),
            subpoena, court battle|fight, custody fight]
    verbs: [sue, file suit, take _ to court, subpoena, countersue]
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
