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
    words: [on the brink, on alert, at large (weak), on the loose]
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
    register: news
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
    register: news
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

  # War and terror, further
  - is: [warfare, person]
    nouns: [al qaeda|qaida, qaeda, taliban, jihadist, jihadi, islamic state, war lord,
            child killer, gunrunner, suicide attacker]
  - is: warfare
    register: news
    sense: news
    nouns: [shell (weak), assault rifle, strike force, ied, explosive, bomb blast, gunship,
            barrage (weak), bloodletting, phosphorus|phosphorous, napalm, jihad, holy war]
    verbs: [shell, pound <place>, fire rocket|missile|shell,
            launch attack|strike|offensive|raid|assault|missile|rocket, step up attack,
            test missile|bomb, enrich uranium]
  - is: menace
    register: news
    sense: news
    verbs: [near (faint), approach (faint), head for|toward|towards (faint), bear down,
            barrel toward|towards, brace, gear up (faint), flare (weak), simmer (weak),
            brew trouble, worsen (weak), spread (faint), mutate, rumble (weak), lash (weak),
            seal _ off (weak), cordon _ off (weak), shut _ in (faint), lock _ down (weak),
            urge caution, issue warning|alert, face threat|risk|danger, put _ at risk,
            leave _ vulnerable|exposed|open, burst bank, run low (weak), run dry (weak),
            lace (weak), go missing (weak), melt (weak), evade (weak),
            escape jail|prison|custody|enclosure|zoo, hunt (faint), arm (weak), rearm,
            threaten (weak)]
    nouns: [free fall, freefall, tipping point, point of no return, security scare|threat|fear,
            terror threat|tape|link|network, category storm, supervolcano, fault line, h5n1,
            e coli, e. coli, listeria, mrsa, west nile, fentanyl (weak), recall risk,
            vulnerability, id theft, worm attack, curfew (weak), bank run, panic buying,
            default (weak), bubble (faint)]
    adjectives: [flammable (weak), unexploded, rogue (weak), restive, fragile (weak),
                 uncertain (weak), imminent (weak), looming, unchecked (weak), critical (slight),
                 severe (weak), extreme (faint), grave (weak), mysterious (faint)]
    words: [critically low]

  # The dead and the damage
  - is: death
    register: news
    sense: news
    nouns: [toll (normal), body of, bodies (weak), remains (faint), final farewell]
    verbs: [take own life, leave _ dead, find body, recover body, pull body, identify body,
            fall silent (weak), remember victim|dead, honour|honor victim|dead|fallen,
            mark anniversary of (weak), lose fight for life, drown (strong), put _ to sleep,
            wash up dead]
    words: [no survivors, feared dead, found dead, slain, dies at, dead at]
  - is: hardship
    register: news
    sense: news
    verbs: [<disaster|menace> hit (weak), <disaster|menace> strike (weak), batter (weak),
            flatten (weak), level (faint), gut (weak), swamp (weak), displace, leave _ homeless,
            struggle (weak), suffer, grapple (faint), cope (faint), go hungry, bear the brunt,
            pay the price, count the cost, tear _ down (weak), fell (faint)]
    nouns: [ruins (weak), ashes (weak), damage (weak), survivor of (faint), the poor (weak),
            the homeless, decline (weak), burden (faint), addiction (weak), depression (weak),
            overdose, coma, cancer (faint), aids (faint), hiv (faint), missing (weak)]
    adjectives: [addicted (weak), flood|quake|storm|drought|famine hit, struggling, doomed (weak)]

  # Endings
  - is: parting
    register: news
    sense: news
    verbs: [close (faint), shut (weak), shut down, close one's doors, fold (faint),
            stand down (weak), resign (weak), quit (weak), split (weak), part ways, disband,
            drop out (weak), abandon (weak), end season|career|run|era (weak)]
    nouns: [closure (weak), resignation (weak), final edition|episode|curtain|bow, swan song,
            last concert, last show, last flight]

  # Hard words and refusals
  - is: conflict
    register: news
    sense: news
    verbs: [reject (weak), refuse (weak), deny (weak), dismiss (faint), snub, slam, blast (weak),
            rap (weak), rip (weak), criticise|criticize (weak), fault (weak), accuse (weak),
            blame (weak), defy (weak), object (weak), dispute (weak), contest (weak),
            fight (faint), battle (faint), feud, square off, face off, walk out, rally against,
            march against, vote against|down (weak), demand resignation, demand action,
            refuse to apologise|apologize, call on _ to resign|quit, ignore (weak), expel (weak),
            recall ambassador|envoy, break ties, stand firm (weak), ruffle feathers,
            stir|spark|draw anger|outrage|protest|criticism|debate, come under fire, sue (weak),
            divide (weak), interfere (weak), meddle (weak)]
    nouns: [rift (weak), feud, dispute (weak), face off, faceoff, tussle, slugfest, mudslinging,
            blame game, criticism (weak), accusation (weak), denial (weak), refusal (weak),
            defiance, resistance (faint), boo, ban (faint), protest (faint), row (weak),
            strike (faint), suit (weak), damages (weak), complaint (weak)]

  # Unfair dealing
  - is: injustice
    register: news
    sense: news
    verbs: [hike price|fee|fare|rent|tax, raise price|fee|fare|rent|tax, jack _ up, gouge,
            rip _ off, charge extra, deny _ benefit|care|access|visa|entry|treatment|bail,
            deny benefit|care|access|visa|entry|treatment|right, turn _ away (weak), bar _ from,
            ban _ from, shut _ out (weak), walk free, go free (weak), avoid jail, avoid prison,
            avoid charge, avoid prosecution, avoid justice, avoid punishment, escape charge,
            escape prosecution, escape justice, escape punishment, dodge jail, dodge prison,
            dodge charge, dodge prosecution, dodge justice, dodge punishment, avoid tax,
            enrich oneself, raid pension|fund, stuff ballot,
            jail journalist|blogger|activist|dissident|critic|whistleblower,
            block access|aid|website, shut _ up, snoop on, freeze pay|wage,
            cut pay|wage|pension|benefit, chop|cut _ down (weak), bulldoze (weak),
            water _ down (weak), waste million, waste billion, fail to act|protect|report|disclose]
    nouns: [tax increase, fee hike, fee increase, fee rise, rate hike, rate increase, rate rise,
            tuition hike, tuition increase, tuition rise, executive pay,
            golden parachute|handshake, tax dodger|cheat|dodge, slap on the wrist, crony,
            perk (faint), junket, earmark, pork barrel, whistleblower (weak), dissident (weak),
            political prisoner, secret prison, rendition, spying (weak), snooping, red tape (weak),
            big oil|tobacco|pharma (weak), land grab, expenses claim, backdating]
    adjectives: [unpaid (weak), lavish (weak), lenient (weak), unpunished, unconstitutional,
                 man made (weak), preventable (weak), rigged]

  # Crimes before the courts
  - is: offence
    register: news
    sense: news
    verbs: [face charge, go on trial (weak), plead guilty, admit (weak), hack (weak), dope,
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
            sex worker (strong), sexual assault (strong), sexual predator (strong),
            child sex (strong), child porn (strong), child pornography (strong),
            child molester (strong), child bride (strong), rape, rapist, gang rape, prostitute,
            hooker, call girl, stripper (weak), strip club, mistress (weak), affair (weak),
            genitals, penis (weak), nudity (weak), polygamy, polygamist, necrophilia,
            grooming (weak), sexting, upskirt, groping]
    verbs: [rape, solicit (weak), strip (weak), urinate (weak)]
    adjectives: [sexual (weak), naked (weak), nude (weak), topless (weak), explicit (weak),
                 racy (weak), x rated, erotic (faint), kinky (weak), sick joke]
  - is: cruelty
    register: news
    sense: news
    verbs: [lock _ up (weak), chain (weak), starve _ to death, set _ ablaze, behead, dismember,
            mutilate, cull (weak), club seal, hunt whale, sell baby|child|daughter|organ,
            abandon baby|newborn|child, dump baby, dump body]
    nouns: [massacre (weak), honour|honor killing, cockfighting, seal hunt, whale hunt,
            fur trade|farm, organ trade|trafficking, nazi, neo nazi, swastika, ku klux klan, kkk,
            holocaust denial|denier, waterboarding]
  - is: filth
    register: news
    sense: news
    nouns: [toxic sludge, toxic dump, raw sewage, oil slick (weak), waste (faint), severed foot,
            human finger, human flesh, horsemeat, dog meat, obesity (faint), liposuction (weak),
            fatberg]
    verbs: [foul (weak)]

  # Under criticism, under threat
  - is: conflict
    register: news
    sense: news
    verbs: [grill (weak), oppose (weak), protest, evict (weak), deport (weak),
            suspend <person> (weak), fire <person> (weak), sack <person> (faint), cut _ off (weak),
            strike _ down (weak), misuse (weak), strand (weak), seize asset|land|property, insult,
            mock (weak), taunt (weak), offend (weak), anger, outrage, annoy, square up,
            clash (weak), argue (weak), quarrel]
    nouns: [fury, outrage, anger, insult (weak), slur (weak), rant (weak), payoff (weak),
            pay off (faint), lie (weak), bias (weak), apology (faint), fine (weak),
            penalty (faint), tirade, blunder (faint)]
    words: [under fire, stuck on|in (weak), too far (weak)]
  - is: menace
    register: news
    sense: news
    nouns: [violence (strong), attack (weak), bomb (weak), blast (weak), gun (weak), weapon (weak),
            gunfire (weak), shooting (weak), terrorist (weak), militant (weak), insurgent (weak),
            hostage (weak), threat (weak), risk (weak), warning (weak), virus, outbreak, epidemic,
            pandemic, disease (weak), infection (weak), flu (weak), plague (weak), radiation,
            volcano, hurricane (weak), typhoon (weak), tsunami (weak), wildfire (weak),
            storm (slight), pirate (weak), hacker (weak), plot (weak), nuclear (weak), data theft,
            personal data (weak), ash cloud, fear, worry (weak), panic]
    verbs: [spew ash|lava|smoke (strong), erupt (weak), close in, advance on, rock (faint),
            shake (faint), grip (weak), stalk, loom, capture (faint), vanish (faint),
            disappear (faint), tie _ to (faint), link _ to (faint), evacuate (weak), flee (weak)]
    words: [under siege|threat|attack, in peril, how safe, fears of|over|for, feared (weak)]

  # What should not be done to a body or a child
  - is: indecency
    register: news
    sense: news
    nouns: [child image|picture|photo, indecent image|photo, underage sex|girl, teen sex, sex with,
            sex party (weak), sex video (weak), sex site (weak), sex life (weak), incest, porn,
            pornography, pedophile, paedophile, molester, corpse (weak), cannibal, cannibalism,
            body part]
    verbs: [have sex, molest, grope, abuse, pose with skull|corpse|body,
            desecrate grave|corpse|body, rob grave, keep _ in cage|cellar|basement|closet|freezer,
            cook <person>, eat <person|pet>, flash (weak), spit (weak), defecate, vomit]
    words: [in cages|cage, in freezer, in trash|dumpster|garbage|bin]

  # What is lost or ends badly
  - is: hardship
    register: news
    sense: news
    weight: faint
    nouns: [demolition, deficiency, impairment, degradation, retreat, surrender, shutdown,
            termination, difficulty, disadvantage, dilemma, memorial, remembrance, orphan (weak),
            victim, suicide]
    adjectives: [chronic, insufficient, lowest, unable, forgotten, lost, alone, worst, poor, weak,
                 sick]
    verbs: [surrender, retreat, fade, lack, lose]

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
            demonstrate (weak), revolt, lecture (faint), denounce, bicker, squabble, tussle, snipe,
            swipe (weak), jab (weak), take issue, cry foul, draw complaint|rebuke|flak,
            face criticism|backlash|call|question|heat|pressure|lawsuit, feel the heat,
            turn up the heat, dig in, hold out (faint), harden stance|line, get tough, talk tough,
            break off talks, walk away from talks, fall out]
    nouns: [marcher, demonstration (weak), sit in, rally against, picket line, lockout,
            stoppage (weak), mass protest, angry mob, turf battle, culture war, price war (weak),
            bidding war (faint), grudge match (weak), rebuff, brickbat, barb, potshot, hot water,
            storm of protest|criticism, hard line (weak), tough talk]
    words: [talks break|broke down, go|goes nowhere (weak)]

  # Hazards to health and safety
  - is: menace
    register: news
    sense: news
    verbs: [sicken (strong), poison, contaminate, infect, jump to human,
            pull _ from shelf|market|sale, scramble jet|fighter, go on alert, put _ on alert,
            raise alert|threat level, regroup (weak), test rocket, send warship|carrier|tank,
            amass, encircle, seize town|city|control|power|capital|ship, take hostage,
            snatch child|girl|boy|baby (strong), abduct, ambush, storm (weak),
            breach levee|security|defence|defense, swell (faint), burst (weak), slam coast, pummel,
            pound, make landfall, gain|gather strength, strengthen into, churn, roar (weak),
            smoulder|smolder, threaten home|life, force evacuation, cut power, knock out power,
            narrowly avoid, nearly collide, go off (weak), tick (faint)]
    nouns: [lead paint|poisoning, food scare, gas smell, toxic cloud|gas|fume, white powder,
            suspicious device, bomb hoax, power outage (weak),
            computer|internet|email worm (strong), trojan, zero day, exploit (weak),
            security warning, choking hazard, fire risk|hazard, public health (weak), super bug,
            ticking bomb, mass extinction, world war (weak), cold war (weak), crime surge, escapee,
            standby (weak)]
    words: [on the verge, on verge of, armed and dangerous, on the run, on the prowl,
            faster than thought|expected (weak), worse than thought, worse than feared,
            more likely to (weak), could kill, can kill, may cause|harm|kill]

  # Deaths and decline, further
  - is: death
    register: news
    sense: news
    nouns: [body found|recovered (strong), candlelight vigil, wake (faint), tribute to victim,
            moment of remembrance, final days|hours|journey, next of kin, death of]
    verbs: [remember (weak), bury village|town|victim|alive, wipe out family|village, take life,
            end in tragedy|death, lose son|daughter|child|baby|wife|husband|life, succumb,
            call off search|rescue (strong), abandon search|rescue|hope]
    words: [laid to rest, in mourning, among the dead, presumed|confirmed|declared|pronounced dead]
  - is: hardship
    register: news
    sense: news
    verbs: [starve (normal), live in poverty|fear|tent|limbo, lose home, lose job,
            face ruin|closure|extinction|deportation|eviction|hardship|cut, fight for survival,
            cling to life, battle cancer|illness|addiction|depression, be diagnosed,
            check into rehab, enter rehab, undergo surgery (weak), take a toll, take one's toll,
            dry up, die off, thin out, empty out, hit bottom, hit a low, hit hard,
            weigh on (faint), hurt sale|profit|earnings, end one's career, separate (weak),
            file for bankruptcy, seek protection (weak), downsize, outsource (weak), mothball,
            shutter, wind down|up (faint), discontinue, phase out]
    nouns: [new low, all time low (weak), sad day|end, bitter end, ghost town, tent city,
            food aid (weak), lost generation|childhood, brain drain, dying art|breed|language,
            last survivor]
