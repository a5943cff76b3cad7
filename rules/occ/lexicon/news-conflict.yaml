# The news of war, terror, unrest, disputes and diplomacy.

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
    nouns: [nuclear weapon|bomb|test|arms|arsenal|strike|threat|attack|war, atomic|atom bomb,
            chemical|biological weapon, bioweapon, bioterrorism, nerve gas|agent,
            missile test|launch, nuclear program|programme|ambition|plan (weak), uranium (weak),
            plutonium (weak), enrichment (faint), arms race, proliferation (weak), warship (weak),
            warplane (weak), fighter jet (faint), troop buildup,
            military buildup|drill|exercise (weak), terror|security|bomb alert,
            terror|bomb|assassination|murder plot, terror cell|suspect, martial law, extremism,
            radicalisation|radicalization, escalation (weak), instability (weak), brinkmanship,
            sabre|saber rattling, powder keg, flashpoint, espionage (weak), spy (weak),
            surveillance (weak), conspiracy (weak), plot (faint), stand off, retaliation (weak),
            reprisal, crackdown (weak), raid (weak), security breach|lapse|risk]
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
    nouns: [tragedy (strong), slave (weak), loss (weak), trouble (weak), refugee (weak),
            humanitarian crisis, exodus (weak), prisoner of war, detainee (weak),
            war widow|widower|orphan, aftermath (weak), food|water|fuel shortage,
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
    adjectives: [missing (faint)]

  # Unrest
  - is: [conflict, menace]
    nouns: [riot, rioting, rioter, unrest, uprising, rebellion, insurrection, mutiny, turmoil,
            upheaval, water cannon, rubber bullet, riot police, strife, anarchy, mayhem,
            chaos (weak)]
    verbs: [riot, rebel (weak), run amok|riot]
  - is: conflict
    nouns: [row (faint), split (faint), protester, protestor, demonstrator (weak), boycott,
            walkout, picket (weak), general|hunger strike, industrial action, outcry, uproar,
            furore|furor, backlash, controversy, wrangle, spat, showdown (weak), war of words,
            trade war, infighting, power struggle, legal battle|fight, schism, discord,
            dissent (weak), opposition (faint), veto (weak), filibuster (weak), impeachment,
            no confidence, partisanship, polarisation|polarization (faint), flap (faint)]
    verbs: [boycott, go on strike, wrangle, spar (weak), lock horns, trade barbs|blows|insults,
            veto (weak), impeach, take to the streets, draw fire|ire, hit back, fire back,
            balk (weak), demand (faint), insist (faint), dig in one's heels]
    adjectives: [controversial (weak), contentious (weak), divisive, defiant (weak),
                 combative (weak), acrimonious]
    words: [at odds, at loggerheads]
  - is: [rebuke, conflict]
    verbs: [condemn, decry, lambast|lambaste, slam <person>, blast <person>, rap <person>,
            castigate, excoriate, pillory, take aim at (weak), hit out, rail against]
    nouns: [condemnation, denunciation, broadside, diatribe, attack ad]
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

  # Offensives, and troubles that build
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
            escape jail|prison|custody|enclosure|zoo, hunt (faint), arm (weak), rearm]
    nouns: [free fall, freefall, tipping point, point of no return, security scare|threat|fear,
            terror threat|tape|link|network, category storm, supervolcano, fault line, h5n1,
            e coli, e. coli, listeria, mrsa, west nile, fentanyl (weak), recall risk,
            vulnerability, id theft, worm attack, curfew (weak), bank run, panic buying,
            default (weak), bubble (faint)]
    adjectives: [flammable (weak), unexploded, rogue (weak), restive, fragile (weak),
                 uncertain (weak), imminent (weak), looming, unchecked (weak), critical (slight),
                 severe (weak), extreme (faint), mysterious (faint)]
    words: [critically low]

  # Hard words and refusals
  - is: conflict
    register: news
    sense: news
    verbs: [reject (weak), refuse (weak), deny (weak), dismiss (faint), snub, slam, blast (weak),
            rap (weak), rip (weak), criticise|criticize (weak), fault (weak), accuse (weak),
            blame (weak), object (weak), contest (weak), battle (faint), square off, face off,
            walk out, rally against, march against, vote against|down (weak), demand resignation,
            demand action, refuse to apologise|apologize, call on _ to resign|quit, ignore (weak),
            expel (weak), recall ambassador|envoy, break ties, stand firm (weak), ruffle feathers,
            stir|spark|draw anger|outrage|protest|criticism|debate, come under fire, divide (weak),
            interfere (weak), meddle (weak)]
    nouns: [rift (weak), face off, faceoff, tussle, slugfest, mudslinging, blame game,
            criticism (weak), accusation (weak), denial (weak), refusal (weak), defiance,
            resistance (faint), boo, ban (faint), row (weak), suit (weak), damages (weak)]

  # Under criticism, under threat
  - is: conflict
    register: news
    sense: news
    verbs: [grill (weak), evict (weak), deport (weak), suspend <person> (weak),
            fire <person> (weak), sack <person> (faint), cut _ off (weak), strike _ down (weak),
            misuse (weak), strand (weak), seize asset|land|property, insult, mock (weak),
            taunt (weak), offend (weak), anger, outrage, annoy, square up]
    nouns: [fury, outrage, anger, insult (weak), slur (weak), rant (weak), payoff (weak),
            pay off (faint), lie (weak), bias (weak), apology (faint), fine (weak),
            penalty (faint), blunder (faint)]
    words: [under fire, stuck on|in (weak), too far (weak)]
  - is: menace
    register: news
    sense: news
    nouns: [violence (strong), risk (weak), virus, pandemic, disease (weak), infection (weak),
            flu (weak), radiation, volcano, pirate (faint), plot (weak), nuclear (weak),
            data theft, personal data (weak), ash cloud, fear, worry (weak), panic]
    verbs: [spew ash|lava|smoke (strong), erupt (weak), close in, advance on, rock (slight),
            grip (weak), loom, capture (faint), vanish (faint), disappear (faint),
            tie _ to (faint), link _ to (faint)]
    words: [under siege|threat|attack, in peril, how safe, fears of|over|for, feared (weak)]

  # Coercion, censure and dissent
  - is: conflict
    register: news
    sense: news
    weight: weak
    verbs: [eject, quash, refute, rebut, renounce, repudiate, disavow, annex, secede, blockade,
            counterattack, retort, overthrow, oust (faint), curtail, confiscate, disperse (faint),
            quell, subdue (faint), nullify, invalidate, undercut, circumvent, subvert, instigate,
            inflame, polarise|polarize, provoke, obstruct, derail, torpedo, thwart, scotch, nix,
            shun, sideline, skewer, pan, ridicule, scoff, discredit, smear, tarnish, allege,
            dissent, mutiny, defect (faint), down tools, summon (faint), reprimand, fine,
            penalise|penalize, punish, discipline, prohibit, forbid, outlaw, ban, restrict, censor,
            raise rate|rates (faint), bully, browbeat, strong arm, coerce,
            order _ to pay|repay|stop|leave, tell _ to repay|quit|resign|stop]
    nouns: [counterclaim, rebuttal, melee, battle (faint), friction, vitriol, rebuke, reprimand,
            prohibition, crackdown, expulsion, eviction, deportation, renegade, rebel mp|lawmaker,
            naysayer, detractor, skeptic|sceptic (faint), holdout]
    adjectives: [provocative, inflammatory, incendiary, outspoken (faint), adamant (faint),
                 rebellious, punitive, retaliatory, restrictive, stringent (faint), coercive,
                 illegitimate, dubious, tumultuous, raucous (faint), bitter, heated, hostile,
                 unfair, unjust, disputed, contested, counterproductive, overzealous,
                 indiscriminate, frivolous]
    words: [at war over|with, under attack from, in the dock, in hot water]

  # Attacks made with words
  - is: [rebuke, conflict]
    register: news
    sense: news
    verbs: [assail, attack <request|task|obligation>]

  - is: conflict
    register: news
    nouns: [strike (weak)]
    verbs: [wrestle (faint), vie (faint), rail]

  - is: hardship
    register: news
    nouns: [victim (weak), sufferer (weak), failing (weak), deterioration, scarcity (weak)]

  - is: menace
    register: news
    nouns: [nuke, smoking (faint), surge (faint), insanity (weak)]
    adjectives: [explosive (weak), extremist, radical (faint)]
