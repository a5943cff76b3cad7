# The news of war, terror, unrest, politics, diplomacy and the courts.

entries:
  # War and those who wage it
  - is: warfare
    nouns: [air strike, airstrike, air raid, drone|missile|rocket|mortar strike|attack, bombardment,
            shelling, artillery, mortar (weak), missile, warhead, cluster bomb|munition, landmine,
            car|truck|roadside|suicide|pipe|letter|dirty bomb, suicide bomber|bombing|attack|blast,
            ambush, siege, incursion, invasion, offensive (weak), counteroffensive, onslaught, firefight,
            gun battle, gunfight, crossfire, skirmish, hostilities, bloodshed, civil war, war zone,
            warzone, battlefield (weak), front line (faint), insurgency, coup, military action|strike,
            friendly fire, combat (weak), fighting (weak), blockade (weak), sabotage (weak)]
    verbs: [bombard, shell <place>, invade, besiege, ambush, strafe, shoot _ down, open fire, declare war,
            wage war, overrun (weak), storm <place>, blow oneself up, detonate]
    adjectives: [war torn, war ravaged]
  - is: [warfare, person]
    nouns: [insurgent, militant, militia, militiaman, guerrilla, guerilla, warlord, extremist, bomber,
            sniper, paramilitary (weak), mercenary (weak), rebel (weak), separatist (faint), death squad,
            hijacker, captor, invader]
  - is: menace
    nouns: [nuclear weapon|bomb|test|arms|arsenal|strike|threat|attack|war, nuke, atomic|atom bomb,
            chemical|biological weapon, bioweapon, bioterrorism, nerve gas|agent, missile test|launch,
            nuclear program|programme|ambition|plan (weak), uranium (weak), plutonium (weak),
            enrichment (faint), arms race, proliferation (weak), warship (weak), warplane (weak),
            fighter jet (faint), troop buildup, military buildup|drill|exercise (weak), ultimatum,
            terror|security|bomb alert, terror|bomb|assassination|murder plot, terror cell|suspect,
            state of emergency, martial law, curfew (weak), lockdown (weak), high|red alert, extremism,
            radicalisation|radicalization, escalation (weak), instability (weak), brinkmanship,
            sabre|saber rattling, powder keg, flashpoint, manhunt, espionage (weak), spy (weak),
            surveillance (weak), conspiracy (weak), plot (faint), tension (weak), standoff, stand off,
            retaliation (weak), reprisal, crackdown (weak), raid (weak), security breach|lapse|risk]
    verbs: [loom, retaliate (weak), destabilise|destabilize, test fire, mobilise|mobilize (faint),
            deploy troops, send troops, target (faint), vow revenge, sound the alarm, raise the alarm,
            spiral (weak)]
    adjectives: [nuclear (faint), volatile (weak), unstable (faint), hardline (faint), sectarian (weak),
                 heavily armed]
    words: [on the brink, on alert, at large (weak), on the loose, under fire|siege|threat|attack]
  - is: death
    affects: either
    nouns: [death toll, body count, casualty (normal), mass grave, human remains, war dead,
            fallen soldier|hero, loss of life, toll (faint), obituary (normal), vigil (weak),
            minute's|moment's silence, moment|minute of silence]
    verbs: [claim life]
    words: [killed in action, half mast|staff]
  - is: hardship
    nouns: [refugee (weak), refugee camp, humanitarian crisis, displacement (faint), exodus (weak), plight,
            prisoner of war, detainee (weak), evacuee, war widow|widower|orphan, aftermath (weak),
            rubble (weak), food|water|fuel shortage, child soldier|labour|labor]
    adjectives: [displaced (weak), stricken, beleaguered (weak), embattled (weak), troubled (weak)]
  - is: cruelty
    nouns: [war crime|criminal, ethnic cleansing, crime against humanity, human rights abuse|violation,
            repression, dictatorship (weak), dictator (weak), show trial, desecration]
    verbs: [desecrate, repress (weak)]

  # Unrest
  - is: [conflict, menace]
    nouns: [riot, rioting, rioter, unrest, uprising, revolt, rebellion, insurrection, mutiny, clash,
            turmoil, upheaval, mob (weak), tear gas, water cannon, rubber bullet, riot police, strife,
            anarchy, mayhem]
    verbs: [riot, clash, rebel (weak), run amok|riot]
  - is: conflict
    nouns: [protest, protester, protestor, demonstrator (weak), boycott, walkout, picket (weak),
            general|hunger strike, industrial action, outcry, uproar, furore|furor, backlash,
            controversy, wrangle, spat, rift, showdown (weak), war of words, trade war, infighting,
            power struggle, legal battle|fight, schism, discord, dissent (weak), opposition (faint),
            sanction (weak), embargo (weak), veto (weak), filibuster (weak), impeachment,
            no confidence, partisanship, polarisation|polarization (faint), flap (faint)]
    verbs: [protest, boycott, go on strike, wrangle, spar (weak), lock horns, trade barbs|blows|insults,
            oppose (weak), defy (weak), veto (weak), impeach, take to the streets, draw fire|ire,
            hit back, fire back, rebuff (weak), balk (weak), demand (faint), insist (faint),
            dig in one's heels, sever|cut ties]
    adjectives: [controversial (weak), contentious (weak), divisive, defiant (weak), combative (weak),
                 acrimonious]
    words: [at odds, at loggerheads]
  - is: [rebuke, conflict]
    verbs: [condemn, denounce, decry, lambast|lambaste, slam <person>, blast <person>, rap <person>,
            assail, castigate, excoriate, censure, pillory, take aim at (weak), hit out, rail against]
    nouns: [condemnation, denunciation, censure, broadside, tirade, diatribe, attack ad]
  - is: obstacle
    nouns: [deadlock, impasse, stalemate, gridlock, logjam, government shutdown, stumbling block,
            sticking point]
    verbs: [stonewall, stymie, derail (weak), hamper (weak), bog _ down]
    adjectives: [deadlocked]

  # Power and its abuse
  - is: corruption
    nouns: [scandal, sex scandal, sleaze, graft (weak), kickback, slush fund, cronyism, cover up,
            vote rigging|buying, ballot stuffing, election|electoral|voter fraud, gerrymandering,
            insider trading, price fixing, match fixing, doping, money laundering, tax evasion|haven,
            conflict of interest, abuse of power, misconduct, wrongdoing, impropriety, malfeasance,
            irregularity (weak), profiteering, fat cat, lobbyist (faint), ethics probe|violation]
    verbs: [rig (weak), launder money, line one's pockets, profiteer]
    adjectives: [disgraced, scandal hit|ridden|plagued]
  - is: injustice
    weight: weak
    nouns: [censorship, propaganda, disinformation, misinformation, smear campaign, wiretap, wiretapping,
            clampdown, power grab, loophole (faint), restriction (faint), ban (faint), tax|price|fare hike,
            price gouging, pay gap, inequality, miscarriage of justice (normal), impunity]
    verbs: [censor, muzzle, stifle, suppress (faint), silence <person>, clamp down, crack down,
            restrict (faint), ban (faint), outlaw (faint), wiretap, flout, disenfranchise]
  - is: failure
    weight: weak
    nouns: [resignation, election defeat|loss, downfall, debacle, quagmire, u turn (faint), ouster]
    verbs: [step down, concede defeat, bow out, pull out (faint), lose ground|support, topple, unseat,
            backfire, falter, flounder]

  # Peace and agreement
  - is: progress
    nouns: [peace, peace deal|accord|treaty|agreement|plan|process|talks|prize, ceasefire, cease fire,
            truce, armistice, accord (weak), pact (weak), treaty (faint), disarmament, detente,
            rapprochement, thaw (faint), compromise (faint), consensus (faint), agreement (faint),
            deal (faint), cooperation (weak), partnership (faint), alliance (faint), unity (weak),
            solidarity (weak), goodwill (weak), olive branch, reform (faint), democracy (faint),
            amnesty (weak), summit (faint), dialogue (faint), peacemaker (weak), reconstruction (faint),
            humanitarian aid (weak), aid package (weak), equal rights|pay (weak), equality (weak)]
    verbs: [reach|strike|sign|seal|clinch|forge|broker deal|agreement|accord|pact|truce, ratify (weak),
            agree (faint), unite (weak), join forces (weak), team up (weak), bridge the gap|divide,
            mend|restore|normalise|normalize ties|relations, lay down arms, disarm (weak),
            resume talks, pledge (faint), endorse (faint), legalise|legalize (faint), rebuild (weak)]
    adjectives: [historic (weak), bipartisan (faint), constructive (faint)]
  - is: rescue
    verbs: [liberate, free <person>, release hostage|prisoner|captive|detainee, foil (weak),
            thwart attack|plot, defuse, airlift (weak)]
    nouns: [liberation, prisoner swap|exchange (weak)]
    words: [found alive|safe|unharmed, pulled alive]
  - is: success
    nouns: [landslide victory|win, election victory|win, reelection, re election, inauguration (weak),
            frontrunner (faint), front runner (faint)]
    verbs: [sweep to power|victory, take office (faint), gain ground (weak)]

  # The courts
  - is: conflict
    weight: weak
    nouns: [lawsuit, law suit, class action, litigation, libel|defamation suit|case, injunction (faint),
            subpoena, court battle|fight, custody battle|fight]
    verbs: [sue, file suit, take _ to court, subpoena, countersue]
  - is: offence
    weight: weak
    nouns: [indictment, felony, misdemeanour|misdemeanor, perjury, racketeering, guilty plea|verdict,
            plea deal|bargain, criminal charge|case|probe, copyright infringement, piracy, antitrust (faint),
            probe (faint), inquiry (faint), allegation, scrutiny (faint), defendant (faint),
            extradition (faint), contempt of court]
    verbs: [plead guilty, stand trial, face charges|trial]
    words: [under investigation|scrutiny, found guilty]
  - is: hardship
    weight: weak
    nouns: [death row|penalty|sentence, life sentence, capital punishment, lethal injection]
    words: [behind bars]
