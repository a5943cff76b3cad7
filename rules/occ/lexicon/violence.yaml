# Violence that frightens: attacks, killings, threats, intruders and weapons.

classes:
  weapon:    {is: danger}
  assailant: {is: [danger, person]}

entries:
  # Attacks
  - is: attack
    verbs: [attack, assault, assail, ambush, mug, stab (strong), knife, slash <person>,
            shoot <person>, shoot at, fire at|on (weak), open fire, strangle (strong),
            throttle <person>, garrotte, choke <person>, smother <person>, bludgeon, club <person>,
            maul, savage, gore, poison, drug <person>, spike one's drink,
            jump on|at <person> (weak), pounce on, lunge at, set upon, come at <person>, charge at,
            go for one's throat, grab <person> (weak), seize <person>, grab _ by throat|neck|hair,
            rush at, raid <home|person>, invade <home>, overpower, drag <person> (weak),
            pin _ against|to, tie _ up <person>, gag <person>, blindfold (weak), set fire to,
            set _ on fire, set _ alight, torch, firebomb, throw stone|rock|brick|bottle at,
            stone <person>]
    nouns: [attack, assault, mugging, stabbing (strong), shooting, shoot out, ambush,
            knife|acid|arson attack (strong), armed robbery (strong), holdup, stickup, arson,
            strangulation, attempted murder (strong), gunfire, gunshot, gunfight, crossfire,
            drive by, rampage, gang|gun|knife violence|crime]
  - is: attack
    verbs: [kidnap (strong), abduct (strong), hijack, carjack, take|hold _ hostage|captive|prisoner,
            hold _ to|for ransom, capture <person>, snatch <child>]
    nouns: [kidnapping (strong), kidnap, abduction, hijacking, carjacking, hostage, captive (weak),
            captivity (weak), ransom]

  # Killing
  - is: killing
    verbs: [kill, murder (strong), slay, assassinate, massacre, slaughter <person>,
            butcher <person>, execute <person>, behead, decapitate, lynch, hang <person>, crucify,
            exterminate (weak), gun _ down, shoot _ dead, put _ to death,
            beat|stab|stone|hack|club|kick _ to death, cut|slit one's throat,
            cut|chop off one's head, cut|chop one's head off, burn _ alive, do away with <person>,
            finish _ off <person>, bump _ off, tear _ to pieces <person>, devour <person>,
            eat _ alive, sentence|condemn _ to death]
    nouns: [killing, murder (strong), homicide, manslaughter, slaying, assassination,
            massacre (strong), slaughter, bloodbath, bloodshed, carnage, beheading, lynching,
            execution (faint), mass|school shooting (strong), killing|shooting spree, infanticide,
            foul play, death penalty|sentence|row (weak), gallows, guillotine (weak), firing squad]
    adjectives: [murderous, homicidal, bloodthirsty]

  # Threats and pursuit
  - is: intimidation
    verbs: [threaten (strong), threaten to kill|hurt|shoot|stab|beat|hit (strong),
            <person|vehicle> follow <writer>, intimidate, menace, terrorise, terrorize, stalk,
            chase <person>, chase after, pursue <person>, run after <person> (weak),
            come after <person>, follow <person> (weak), follow _ home (strong), tail <person>,
            hunt _ down, hound, surround <person> (weak), approach <writer> (faint),
            come|walk up behind, approach from behind, confront <writer> (faint),
            <person> hide behind (faint), get into one's house|home|flat|apartment (weak), accost,
            waylay, creep|sneak up on, lie in wait, lurk, prowl, loiter (weak), close in on,
            block one's way|path (weak), blackmail, extort, coerce, brandish, wield <weapon>,
            pull <weapon> (strong), draw <weapon>, point <weapon> (strong), aim <weapon>,
            wave <weapon>, shake one's fist, raise one's fist]
    nouns: [intimidation, menace, stalking, death|bomb threat (strong), blackmail, extortion,
            coercion, threatening letter|call|message, anonymous call|letter (weak), road rage,
            manhunt (weak)]
    adjectives: [threatening, menacing, intimidating, aggressive (weak), hostile (weak), ferocious,
                 fierce (weak), armed (weak), masked (weak), hooded (weak), deranged, crazed,
                 berserk]
    words: [at gunpoint (strong), at knifepoint (strong), at gun|knife point (strong)]

  # Intruders
  - is: intimidation
    verbs: [break in (strong), break into <home|vehicle|place> (strong), break into,
            force one's way in|into, force door|window|lock, kick door in|down, break down door,
            break door down, bang|pound|hammer on door|window, rattle door|handle,
            try door|handle (weak), climb in|through window, peer|peep through|in window,
            intrude (weak)]
    nouns: [break in (strong), home invasion (strong), forced entry, intrusion (weak)]

  # Those who do it
  - is: assailant
    nouns: [attacker, assailant, aggressor, mugger, robber, burglar, intruder (strong), prowler,
            stalker, housebreaker, kidnapper, abductor, captor, hijacker, murderer, killer,
            serial killer (strong), assassin, gunman, gunwoman, shooter (weak), sniper, arsonist,
            executioner, hangman, thug, gang (weak), gangster, mobster, mafia (weak), mob (weak),
            hooligan, ruffian, bandit, brigand, highwayman, cutthroat, marauder, psychopath,
            psycho (weak), maniac, madman, madwoman, escaped prisoner|convict,
            armed man|woman|robber|gang (strong), gang of youth|man|woman|boy|girl|teenager,
            peeping tom, hitman]

  # Rough people frighten as well as offend.
  - is: menace
    sense: threat
    weight: weak
    nouns: [lout, yob, roughneck, robbery, burglary, thief (weak), dead body (normal), corpse,
            cadaver]
    adjectives: [violent, rowdy (faint)]
    verbs: [rob (normal), arrest <writer>]

  # Weapons
  - is: weapon
    nouns: [weapon (weak), gun, handgun, pistol, revolver, rifle (weak), shotgun, firearm (weak),
            machine gun, bullet (weak), knife (faint), switchblade, flick knife, machete,
            dagger (weak), bayonet, sword (faint), axe (faint), ax (faint), hatchet (faint),
            spear (faint), cudgel (weak), truncheon (weak), crowbar (faint), knuckleduster,
            taser (weak), tear gas, pepper spray (weak), noose (weak)]

  - is: plain
    verbs: [kill time, kill two birds, kill process|switch|engine,
            break into song|smile|run|laughter, take|have a stab at,
            shoot film|video|photo|scene|movie, follow _ on twitter|instagram]
    nouns: [torch, stalk, hound, shooting star, photo shoot, bullet point|train|list,
            glue|staple|spray|water|nail gun, killer whale|app, murder mystery, assault course,
            butter|palette|bread knife, weed killer]

  - is: danger
    verbs: [shot ring out]
