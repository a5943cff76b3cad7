# What only hints at danger: the dark, being alone, noises, heights, getting lost, the uncanny.

entries:
  # The dark
  - is: menace
    weight: weak
    verbs: [get|grow|go dark, wake up suddenly (faint)]
    nouns: [dark, darkness, blackness, gloom (faint), shadow (faint), nightfall (faint),
            midnight (slight), blackout (faint), dark alley|street|road|lane|path|park (normal),
            dark forest|wood|room|night|corridor|tunnel|place (normal)]
    adjectives: [dark (faint), pitch dark|black (normal), unlit, moonless, shadowy, murky (faint),
                 dimly|poorly|badly lit]
    words: [in the dark (normal), after dark, at night (faint), late at night, middle of the night,
            dead of night (normal), one night (slight), in the night (faint),
            during the night (faint), late one night, alone in the night, at midnight,
            after midnight, small hours (faint), lights went out, late saturday|friday|sunday night,
            late in the evening|night (faint), in the darkness (normal), at 2|3|1 am (faint),
            in the early hours (faint)]

  # Alone, in lonely places
  - is: menace
    weight: weak
    verbs: [walk home|back alone (normal), walk alone (normal), walk home (slight),
            hitchhike (faint), hitch hike (faint), sleep|travel|drive|stay alone,
            go home|out alone (normal), walk by oneself, come home alone,
            cycle|bike home alone (normal), camp alone, cross|pass cemetery|graveyard (normal),
            walk through|past cemetery|graveyard|park|woods|forest]
    nouns: [alley, alleyway, back street, underpass, wasteland (faint), wilderness (faint),
            woods (faint), jungle (faint), cave (faint), cavern (faint), swamp (faint),
            cellar (faint), basement (faint), dungeon, graveyard, churchyard (faint), crypt,
            catacomb, empty street, empty building, abandoned house|building,
            lonely road|street|path|place|spot (normal),
            rough|bad|dodgy|sketchy neighbourhood|neighborhood|area, quiet road|street (faint),
            strange|unfamiliar|unknown place|city|town|country|area, foreign city (faint),
            parking garage (faint), rough estate|part,
            dangerous area|neighbourhood|neighborhood|place (normal),
            deserted road|street|beach|place|station (normal),
            isolated house|place|area|farm|road (normal), remote area|place|road|village (faint),
            lonely hut|house|cottage|farm|area (normal), empty house at night, car park at night,
            night bus|train (faint)]
    adjectives: [deserted, derelict (faint), secluded (faint), defenceless, defenseless,
                 unprotected, vulnerable (faint), <writer|child> alone (faint)]
    words: [home alone (normal), alone at home|night (normal),
            alone in the house|dark|flat (normal), middle of nowhere, no one around, nobody around,
            alone in my|our|a house|flat (weak), on my own at night (normal),
            by myself at night (normal), left alone in|at, far from anywhere|help, no phone signal,
            no one to help, nobody to help]

  # Noises and figures
  - is: menace
    verbs: [hear noise|sound|footstep|step|scream|bang|shot|creak|rustle, hear voice|knock (weak),
            creak (weak), rustle (faint), howl (weak), shriek (weak), loom (weak), skulk,
            slink (weak), creep (weak), jump|leap|spring out (weak),
            knock on|at door|window (slight), hear someone|somebody|something (slight), go bump,
            door|handle|floorboard|window rattle|creak, door open by itself,
            hear key|glass|breathing|tapping|scratching|knocking|banging,
            scratch|tap at|on window|door, see figure|shadow|shape|face (weak), feel presence,
            feel watched]
    nouns: [footstep, footfall (weak), creak (weak), thud (weak), scream (weak), shriek (weak),
            howl (weak), siren (weak), alarm (faint), burglar alarm (weak), loud bang|crash|thump,
            strange|weird|odd|unusual|mysterious|unfamiliar noise|sound|voice (strong),
            heavy breathing, strange|unknown|suspicious man|woman|person|people|figure|car,
            dark|shadowy figure, silhouette (faint), tapping (faint), scratching (faint),
            banging (weak), knocking (weak), loud noise (weak), broken window|lock (faint)]
    adjectives: [suspicious (weak), sinister, ominous, shifty (weak), forbidding (weak),
                 suspicious|strange looking]
    words: [behind me (faint), from behind (faint), alarm went off (faint), up to no good (weak),
            someone|somebody in my|the|our room|house|garden, door was open|ajar|unlocked (weak),
            nobody|noone was there (weak), no one was there (weak), lights went off (weak)]

  # Heights, depths and tight places
  - is: menace
    weight: weak
    verbs: [teeter, sway (faint), wobble (faint), lurch, abseil, skydive, parachute (faint),
            paraglide (faint), ladder slide|slip|wobble|tip, look down from,
            hang from|off ledge|cliff|rope, lose one's grip (normal), rope snap|fray|break (normal),
            ice crack|break (strong), ice start|begin to crack (strong),
            ice start cracking (strong), ground|floor|branch give way (strong),
            give way under (normal)]
    nouns: [heights, great height, cliff, cliff edge (normal), precipice (normal), abyss, chasm,
            ravine, crevasse, ledge, sheer|steep drop (normal), rock face,
            steep slope|hill|descent (faint), scaffolding (faint), rope bridge, tightrope,
            bungee jump|jumping, ferris wheel (faint), cable car (faint), chairlift (faint),
            zip line|wire, zipline, skydive, abseil, bungee, scuba diving (faint),
            ski slope|jump (faint), rock climbing (faint), diving board (faint), deep water|end,
            open sea (faint), huge|big|giant|high wave, rapids, confined|enclosed space,
            small|tight|narrow space, steep road|path|track, narrow path|ledge|bridge,
            edge of cliff|roof|platform (normal), top of ladder|cliff|tower|crane,
            high board|ladder|building|bridge|tower|place (faint), great speed,
            deep river|pool|snow (faint), loose harness|rope|rock, balcony edge]
    adjectives: [rickety, unstable (faint), unsteady (faint), steep (faint), bottomless (faint)]
    words: [high up (faint), far from shore, far from the shore, stuck at the top|bottom (normal),
            stuck on|in a ride|lift|elevator|mountain (normal), going to fall (normal),
            about to fall (normal), nearly|almost fell (normal)]

  - is: menace
    sense: height
    weight: weak
    nouns: [roller coaster, rollercoaster]

  # Lost and missing
  - is: menace
    verbs: [get lost, lose one's way|bearings, go astray (weak), stray (faint), wander off,
            <person|pet> go missing (strong), <person|pet> disappear, <person|pet> vanish,
            lose sight of <person|pet>, get separated from, <person|pet> run off (weak),
            <pet> escape (faint), <pet> get out|loose, <pet|child> run away,
            lose track of <person|pet>, search for <family|child|pet> (weak),
            look everywhere for (weak), <family|child> wander out|away,
            <family|child> slip out|away (faint), report _ missing (strong),
            <pet> slip lead|leash|collar, <pet> slip one's lead|leash|collar]
    nouns: [disappearance, missing person|child|boy|girl|man|woman]
    adjectives: [<person|pet> lost, <person|pet> missing, disoriented (weak), disorientated (weak),
                 unaccounted for, <writer> lost]
    words: [nowhere to be seen|found (weak), without leaving a trace, something had happened to,
            something has happened to, something might|would|will happen to, without trace,
            without a trace, no sign of (faint), totally|completely|hopelessly|utterly lost,
            lost in the fog|woods|forest|mountains|dark|desert|jungle|city|crowd (normal),
            not yet home, still not home|back, late coming home, something had happened,
            something was wrong (weak), something was|is not right (weak),
            "something was|is n't right (weak)", something bad|terrible|awful (weak),
            feared|fearing the worst, "still is|are n't home|back", still is|are not home|back,
            hours overdue, no sign of him|her|them (normal), phone was|is off (faint),
            phone was|is switched off (faint)]

  # The uncanny
  - is: menace
    verbs: [haunt]
    nouns: [ghost, phantom (weak), spectre, specter, apparition, poltergeist, ghoul, wraith,
            zombie (weak), vampire (weak), werewolf, demon (weak), evil spirit, bogeyman, boogeyman,
            monster (weak), haunted house, seance, séance, ouija, exorcism, black magic,
            witchcraft (weak), occult (weak), nightmare, bad|horrible|terrible|awful dream,
            night terror, sleep paralysis, omen (weak), bad|ill omen, premonition, foreboding,
            bad feeling (weak), doom, horror film|movie|story|game, ghost story, thriller (faint),
            jump scare, haunted place|forest|castle, voodoo (weak), witch doctor (faint),
            spiritism (weak), scary story]
    adjectives: [haunted, ghostly, eerie, uncanny (weak), unearthly, supernatural (weak),
                 paranormal (weak), demonic, macabre (weak)]

  # Warnings
  - is: menace
    weight: weak
    verbs: [warn, warn of (normal), raise|sound alarm (normal),
            tell _ to brace|evacuate|shelter (normal), issue warning (normal),
            siren sound|start|wail (normal), alarm go off|sound (weak), order evacuation (normal),
            tell _ to leave home, order _ to leave|evacuate, tornado touch down (strong)]
    nouns: [warning, alert, red|high alert (normal), ultimatum, evacuation order (normal),
            final notice (normal), bomb scare (strong), lockdown drill, warning light|sign,
            court summons (normal), red flag (faint), round of cut|layoff|redundancy (normal)]

  # Trials to be faced
  - is: ordeal
    verbs: [wait for result|verdict|news|diagnosis, await result|verdict|news|diagnosis,
            summon <person>, interrogate, testify (faint), stand trial, appear in court,
            pull _ over <person>, stop and search, brace oneself, steel oneself,
            police stop <writer>, stop by police, question by police, search one's luggage (faint),
            check one's luggage|passport (faint), take _ to police station]
    nouns: [ordeal (normal), interrogation, summons, court hearing, court appearance, court date,
            disciplinary hearing|meeting, roadblock (faint), moment of truth,
            first public appearance, baptism of fire, public speaking, the unknown]
    words: [in trouble (faint), in big|serious|deep trouble, the consequences (faint)]

  # Strangers who come too close
  - is: menace
    sense: threat
    verbs: [come|walk|run|move towards|toward <writer> (weak), come at <writer>, come up behind,
            sneak|creep up, come closer|nearer (weak), gain on <writer>, surround <writer>,
            pull up beside|alongside (weak), slow down beside, step|come out of bush|shadow|dark,
            hide in|behind bush, lie in wait, throw brick|stone|rock|bottle at|through (weak),
            keep pace with (weak), walk behind <writer> (weak), start smashing|throwing (weak),
            pull up next to (faint), get|take|catch hold of <writer>,
            get|take|catch hold of one's arm|wrist|throat|neck, grab one's arm|wrist|throat|neck,
            stare at <writer> (faint), <foe> come|enter|approach (weak),
            prisoner|convict|killer|lion|tiger escape (strong), watch one's house|flat|window,
            stand across road|street (faint), hang around outside, go for one's leg|throat|face,
            building|tower|bridge|house sway, building|tower|bridge|house start to sway|shake]
    nouns: [stranger (slight), exhibitionist, flasher, group|gang of youth|teenager|stranger (weak),
            hooded|masked man|woman|figure, domestic violence|abuse (weak),
            violent|abusive partner|relationship (weak),
            violent|aggressive customer|patient|passenger, street|bar|knife fight (weak),
            gang (faint), hooligan (weak), skinhead (weak), unknown person|caller|number (weak),
            anonymous call|letter|threat|caller, escaped prisoner|convict (strong)]
    words: [at gunpoint|knifepoint, in the bush|bushes (faint), twice my size,
            bigger than me (weak), being watched|followed, been in my flat|house|room|home (weak)]

  # Getting away from them
  - is: menace
    sense: threat
    verbs: [run away (faint), run for safety|cover, hide under|in bed|table|closet|wardrobe,
            call police|cops (faint), quicken one's pace|step, look over one's shoulder (weak),
            freeze on the spot]
    words: [as fast as i|we could (weak)]

  # Someone at the door or window
  - is: menace
    sense: threat
    verbs: [block one's way|path (weak), try door|handle, rattle door|handle|window,
            bang|pound|hammer on|at door|window, turn handle|doorknob (weak),
            peer|stare through|into window (weak), lock oneself in (weak),
            enter one's house|room|home (weak), climb in|through window, force door|lock|window,
            try lock, turn up outside, stand at|by foot of bed, shine torch|light (faint),
            <foe> get in (normal), try to open window|door (weak), try to get|break|climb in,
            shine light through, jiggle handle|doorknob, handle|doorknob|key turn (weak),
            peep through (weak)]
    nouns: [unlocked door (faint), thief in the house, prowler, peeping tom]
    words: [someone|somebody outside|downstairs (weak),
            someone|somebody was in|inside|outside|there (weak)]

  # Losing someone in a crowd
  - is: menace
    weight: strong
    verbs: [lose _ in crowd|supermarket|shop|store|mall|park|woods,
            lose _ at supermarket|shop|store|mall|park|beach|fair, lose _ on beach]

  # Someone is in one's accounts
  - is: menace
    weight: weak
    verbs: [access one's account, get into one's account|email, know where i|we live (strong),
            know one's address, track one's phone|location, clone one's card]
    nouns: [suspicious activity|login|transaction|email|package (normal), unknown device|login,
            unauthorised|unauthorized access|login]

  - is: plain
    nouns: [dark chocolate|hair|blue|green|brown|red|grey|gray|colour|color|mode|matter|roast,
            alarm clock, ghost writer, eye shadow, career|property ladder]
    verbs: [follow in one's footsteps, set alarm]
