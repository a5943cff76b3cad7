# Neglect, indecency and want of self-control.

entries:
  # Forgetting and leaving undone
  - is: neglect
    verbs: [forget, forget about, forget birthday|anniversary|appointment|promise (strong),
            neglect (strong), slip one's mind, overlook (weak), shirk, skive, skive off, slack off,
            slack (weak), goof off, loaf around|about, procrastinate, dawdle, oversleep,
            sleep through (weak), cut corners, drag one's feet|heels, pass the buck,
            turn a blind eye, look the other way, stand idly by, stand by and watch,
            leave _ unattended|unlocked|undone|unfinished, leave door|gate|window open,
            leave oven|stove|gas|tap|iron|light on, leave _ to the last minute, miss deadline,
            miss appointment|meeting|class|lecture|lesson|payment|birthday, play truant|hooky,
            skip school|class|lecture|lesson|work|meeting|practice|training|gym|homework|church,
            bunk off, cut|ditch class, waste (weak), waste time|money|food|day, squander,
            fritter _ away, mismanage, mishandle, run late, arrive|come late, turn|show up late,
            be late, wimp out, cop out, shy away (weak)]
    nouns: [neglect, negligence, carelessness, laziness, idleness, sloth (weak), procrastination,
            forgetfulness, oversight (weak), omission (weak), inaction, irresponsibility, truancy,
            truant, absenteeism, lateness, tardiness, no show, slacker, shirker, layabout,
            dereliction, mismanagement, recklessness, apathy, complacency, cowardice, coward]
    adjectives: [negligent, neglectful, careless, lazy, idle (faint), irresponsible, unreliable,
                 forgetful, absent minded, inattentive, remiss, lax, slapdash, slipshod, tardy,
                 unpunctual, unprepared, disorganised, disorganized, reckless, heedless, wasteful,
                 feckless, work shy, half hearted, complacent, cowardly, spineless, gutless]

  # Indecent acts
  - is: indecency
    verbs: [grope (strong), molest (strong), fondle, feel up <person>, touch _ inappropriately,
            harass sexually, ogle, leer, leer at, wolf whistle, flash <person>, proposition,
            expose oneself, make a pass at, make advances, hit on <person>, come on to,
            seduce (weak), masturbate, spit at|on (strong), spit, urinate in|on|against,
            talk with one's mouth full, eat|chew with one's mouth open, blow smoke, blaspheme]
    nouns: [indecency, obscenity, vulgarity, lewdness, lechery, lecher, pervert (strong), perv,
            perversion, creep (weak), flasher, voyeur, exhibitionist, molester, molestation,
            paedophile (strong), pedophile (strong), paedophilia, pedophilia, incest, bestiality,
            sexual harassment|abuse|misconduct|advance, indecent exposure, sex offender, porn,
            porno, pornography, smut, dirty|crude|sexual joke, dick pic, prostitution (weak),
            brothel (weak), pimp, orgy, debauchery, promiscuity, one night stand (weak), sacrilege,
            blasphemy, table manners (weak)]
    adjectives: [indecent, obscene, lewd, vulgar, crude (weak), coarse (faint), crass, smutty,
                 lecherous, lascivious, pervy, perverted, perverse (weak), pornographic,
                 tasteless (weak), unseemly, indelicate, promiscuous, debauched, sacrilegious]
    words: [in bad|poor taste]

  # Drink
  - is: vice
    adjectives: [drunk, drunken, intoxicated, inebriated, tipsy (weak), plastered, sloshed, legless,
                 paralytic, hungover, hung over, blind|dead drunk, stoned]
    nouns: [drunk, drunkard, drunkenness, alcoholic, alcoholism, boozer, booze (weak), wino, binge,
            binge drinking, heavy drinking|drinker, drinking problem, bender, hangover,
            alcohol|drug|substance abuse, alcohol (faint), intoxication]
    verbs: [get drunk|wasted|hammered|smashed|high, drink too much, drink heavily|excessively,
            have too much to drink, booze, binge, fall off the wagon, hit the bottle]
    words: [under the influence, one too many]

  # Other appetites
  - is: vice
    verbs: [overeat, eat too much, eat whole|entire, pig out, gorge, stuff one's face, guzzle,
            wolf _ down (weak), binge eat, overindulge, indulge (weak), break diet|fast,
            cheat on diet, give in to temptation, smoke (weak), chain smoke, vape (weak),
            take|use|do drug, smoke weed|pot|marijuana|cannabis, snort cocaine, gamble,
            gamble _ away, overspend, spend too much, splurge, blow money|savings,
            lose control of oneself]
    nouns: [gluttony, glutton, overindulgence, self indulgence, junk food (weak), smoker (weak),
            cigarette (faint), addict, drug addict, junkie, addiction (weak), cocaine (weak),
            heroin (weak), gambling, gambler, spendthrift, spending spree, impulse buy,
            extravagance, temptation (faint), lust (weak)]
    adjectives: [gluttonous, self indulgent, intemperate, dissolute, extravagant (weak),
                 impulsive (weak), weak willed]

  # Leaving others to it
  - is: neglect
    verbs: [leave <child|pet> (weak), leave _ outside|stranded|waiting (weak), leave _ lying around,
            leave dish, leave _ until the last minute, miss work|school, hand|turn _ in late,
            get|come home late, stay out late (weak), get up late (weak), lose track of time,
            keep putting off, misspend, walk past|by <person> (weak), drive off|away (weak),
            lock oneself out]
    nouns: [inattention, lack of care|attention|supervision|preparation|effort]
    words: [without looking|thinking (weak)]

  # Unwanted attentions and low habits
  - is: indecency
    verbs: [force oneself on|upon, slap|pinch|smack|grab|touch one's bottom|buttocks|bum|butt,
            show one's genitals, send nudes, jerk off]
    nouns: [masturbation, unwanted advance|attention, indecent offer|proposal, blue film|movie,
            sexual remark|comment|innuendo, inappropriate joke|comment|remark]
  - is: vice
    verbs: [drink a lot, eat a lot (weak), drink too often, relapse into, start smoking|drinking]
    nouns: [drug use|habit, marijuana (weak), cannabis (weak), drinking game (weak), wild party]
