# Neglect, indecency and want of self-control.

entries:
  # Forgetting and leaving undone
  - is: neglect
    verbs: [forget, forget about, forget birthday|anniversary|appointment|promise (strong),
            neglect (strong), slip one's mind, shirk, skive, skive off, slack off, slack (weak),
            goof off, loaf around|about, procrastinate, dawdle, oversleep, sleep through (weak),
            cut corners, drag one's feet|heels, pass the buck, turn a blind eye, look the other way,
            stand idly by, stand by and watch, leave _ unattended|unlocked|undone|unfinished,
            leave door|gate|window open, leave oven|stove|gas|tap|iron|light on,
            leave _ to the last minute, miss deadline,
            miss appointment|meeting|class|lecture|lesson|payment|birthday, play truant|hooky,
            skip school|class|lecture|lesson|work|meeting|practice|training|gym|homework|church,
            bunk off, cut|ditch class, waste (weak), waste time|money|food|day, squander,
            fritter _ away, mismanage, mishandle, run late, arrive|come late, turn|show up late,
            be late, wimp out, cop out, shy away (weak),
            forget to call|phone|ring|text|reply|feed|pick|collect|pay (strong),
            forget to send|buy|tell|lock|water|bring|invite|thank|wish (strong),
            leave _ until|till|to last minute, leave _ till the last minute, leave _ too late,
            leave _ in the car (weak), leave _ open|running (weak), leave _ seat up, put off <task>,
            skip <task|occasion|test>, miss one's play|recital|call, lie in bed all day,
            lounge around|about (weak), laze around|about, doss, get nothing done,
            take a sick day (weak), stay away from class|school|work,
            arrive|come|be _ hour|minute late, show|turn up _ hour|minute late, throw away|out food,
            throw _ food away|out, let _ die|rot|slide|lapse|pile, fall behind on|with (weak),
            forget all about, take one's eye off, lose sight of <child|offspring>,
            leave _ home alone, leave _ to it (weak), leave _ to do|deal|clean|cope|pay, overfeed,
            overwater, work too much, <writer> walk past|by beggar|homeless,
            <writer> keep <delivery|money> (weak), <writer> say nothing (weak),
            <writer> stay silent|quiet (weak), <writer> do nothing, <writer> go along with (weak),
            <writer> join in (faint), <writer> laugh along, leave _ short staffed|handed,
            leave _ in charge (faint), watch tv|television|netflix all day,
            play _ all day|night (weak), sleep all day, sleep until|till noon,
            hardly study|work|go|visit|attend,
            give _ the wrong medicine|dose|drug|medication|pill|injection, shut|lock _ in overnight,
            leave _ unfed, leave _ without food|water, forget _ in the car, skimp on,
            scrimp on (weak), rush one's work|homework|job (weak), do the bare minimum, idle away,
            mess about|around (weak), play games instead, wing it (weak),
            dodge one's duty|responsibility|work, avoid one's duty|responsibility|work|chore,
            abandon one's post|duty, desert one's post, leave cage|freezer open,
            leave _ half way (weak), leave _ on the bus|train (weak), coast along (weak), freeride,
            free ride, let _ carry the|one's load|weight, let _ do all, let _ do the work|housework,
            let _ watch tv|screen|television (weak), leave _ in front of tv|television|screen,
            snooze one's alarm, hit snooze, lose track of (weak), let oneself go, drop out on,
            skip lunch|breakfast|revision|study|duty|shift|chore|session|appointment|workout (weak),
            <writer> owe <person|money> (weak)]
    nouns: [neglect, negligence, carelessness, laziness, idleness, sloth (weak), procrastination,
            forgetfulness, oversight (weak), omission (weak), inaction, irresponsibility, truancy,
            truant, absenteeism, lateness, tardiness, no show, slacker, shirker, layabout,
            dereliction, mismanagement, recklessness, apathy, complacency, cowardice, coward,
            little contact, unfinished|missed work|homework|assignment|deadline]
    adjectives: [negligent, neglectful, careless, lazy, idle (faint), irresponsible, unreliable,
                 forgetful, absent minded, inattentive, remiss, lax, slapdash, slipshod, tardy,
                 unpunctual, unprepared, disorganised, disorganized, reckless, heedless, wasteful,
                 feckless, work shy, half hearted, complacent, cowardly, spineless, gutless,
                 too busy (weak), too lazy, unsupervised, unattended (weak)]
    words: [could|can not|n't be bothered, never got round|around to,
            did not|n't get round|around to, without studying|preparing|checking|reading (weak),
            instead of studying|revising|working|exercising|cleaning|helping|practising|practicing,
            too tired to play|help|cook|visit|call|talk]

  # Indecent acts
  - is: indecency
    verbs: [grope (strong), molest (strong), fondle, feel up <person>, touch _ inappropriately,
            harass sexually, ogle, leer, leer at, wolf whistle, flash <person>, proposition,
            expose oneself, make a pass at, make advances, hit on <person>, come on to,
            seduce (weak), masturbate, spit at|on (strong), spit, urinate in|on|against,
            talk with one's mouth full, eat|chew with one's mouth open, blow smoke, blaspheme,
            touch one's breast|thigh|knee|crotch|body, touch up <person>, paw <person>,
            rub against <person> (weak), look up one's skirt, stare at one's breast|chest,
            solicit (weak), sexualise, sexualize, groom <child>, copulate, fornicate,
            have sex with <child|animal>, have sex in public, pay for sex,
            watch porn|pornography (strong), try to kiss|touch (weak),
            make sexual|lewd|dirty|crude|suggestive remark|comment|joke|gesture|advance,
            pee|piss|urinate|defecate|shit in public,
            pee|piss|urinate|defecate|shit in|on street|road|pavement|sidewalk|doorway|wall,
            prostitute oneself, sell one's body, flirt with <child>, make advance,
            carry on with (weak), caress each other (weak), expose one's penis|genitals|private,
            pull down one's pants in public, film|photograph up one's skirt, wank, shag (weak),
            hump (weak), perve, send _ dick pic, send _ picture of one's penis|genitals,
            touch oneself, play with oneself, rub oneself, flash one's penis|breast|genitals,
            demand sex, offer sex (weak), trade sex, pester _ for sex, lie drunk,
            wipe one's finger|mouth on (weak)]
    nouns: [indecency, obscenity, vulgarity, lewdness, lechery, lecher, pervert (strong), perv,
            perversion, creep (weak), flasher, voyeur, exhibitionist, molester, molestation,
            paedophile (strong), pedophile (strong), paedophilia, pedophilia, incest, bestiality,
            sexual harassment|abuse|misconduct|advance, indecent exposure, sex offender, porn,
            porno, pornography, smut, dirty|crude|sexual joke, dick pic, prostitution (weak),
            brothel (weak), pimp, orgy, debauchery, promiscuity, one night stand (weak), sacrilege,
            blasphemy, table manners (weak), whore, slut, strip club (weak), concubine, womaniser,
            womanizer, dirty old man, sexual predator (strong), sex pest, groper, grooming gang,
            child pornography|porn (strong), nonce, necrophilia,
            sexual act|encounter|favour|favor (weak), casual sex (weak), unprotected sex (weak),
            sleazebag, upskirting, crude innuendo,
            vulgar|obscene|lewd|dirty gesture|picture|photo|message|magazine|film|video|song|story,
            catcalling, obscene phone call, obscene call, advances (weak),
            sexual desire|thought|urge|fantasy (weak), street walker, streetwalker, slattern,
            lack of dignity|morals|decency|shame|principle|hygiene, loose morals,
            sexual favours|favors]
    adjectives: [indecent, obscene, lewd, vulgar, crude (weak), coarse (faint), crass, smutty,
                 lecherous, lascivious, pervy, perverted, perverse (weak), pornographic,
                 tasteless (weak), unseemly, indelicate, promiscuous, debauched, sacrilegious,
                 suggestive (weak), slutty, handsy, predatory, incestuous,
                 sexually explicit|inappropriate, horny (faint), randy (faint), kinky (weak),
                 trashy (weak), profane, deviant (weak), carnal (weak), taboo (faint), lustful,
                 licentious]
    words: [in bad|poor taste]

  # Drink
  - is: vice
    adjectives: [drunk, drunken, intoxicated, inebriated, tipsy (weak), plastered, sloshed, legless,
                 paralytic, hungover, hung over, blind|dead drunk, stoned, hammered (weak),
                 shitfaced, blotto, boozy (weak), sozzled, drunk and disorderly]
    nouns: [drunk, drunkard, drunkenness, alcoholic, alcoholism, boozer, booze (weak), wino, binge,
            binge drinking, heavy drinking|drinker, drinking problem, bender, hangover,
            alcohol|drug|substance abuse, alcohol (faint), intoxication,
            drinking session|binge|bout, drinker (weak), lager lout]
    verbs: [drink too much, drink heavily|excessively, have too much to drink, booze, binge,
            fall off the wagon, hit the bottle, drink _ too much|often, drink all night|day,
            pass out drunk, go drinking (weak), overconsume,
            reek|stink|smell of alcohol|drink|booze|beer, get drunk|wasted|hammered|smashed,
            get high on]
    words: [under the influence, one too many]

  # Other appetites
  - is: vice
    verbs: [overeat, eat too much, eat whole|entire, pig out, gorge, stuff one's face, guzzle,
            wolf _ down (weak), binge eat, overindulge, indulge (weak), break diet|fast,
            cheat on diet, give in to temptation, chain smoke, vape (weak), take|use|do drug,
            smoke weed|pot|marijuana|cannabis, snort cocaine, gamble, gamble _ away, overspend,
            spend too much, splurge, blow money|savings, lose control of oneself, overate,
            eat a lot, eat too many, eat so much (weak), eat loads|lots of,
            eat junk|takeaway|rubbish (weak), <writer> eat crisps|candy|doughnut|donut|pizza (weak),
            scoff <food>, polish off (weak), comfort eat, cheat on one's diet, fall off diet,
            <writer> have cigarette, spend _ too much, spend a fortune (weak), spend _ on myself,
            run up debt|bill, blow _ on, impulse buy, binge watch (weak), doomscroll,
            <writer> spend one's savings, <writer> skip diet, <writer> buy _ expensive (weak),
            break one's resolution|streak|sobriety, <person> smoke,
            spend all one's money|savings|wages, spend _ money on myself (weak),
            eat|finish|drink whole|entire packet|box|tub|bag|bar|cake|pizza|bottle, go over budget,
            blow the budget, live beyond one's means, exceed one's budget|allowance]
    nouns: [gluttony, glutton, overindulgence, self indulgence, junk food (weak), smoker (weak),
            cigarette (faint), addict, drug addict, junkie, addiction (weak), cocaine (weak),
            heroin (weak), gambling, gambler, spendthrift, spending spree, impulse buy,
            extravagance, temptation (faint), lust (weak), cheat day|meal, fast food (faint),
            meth (weak), crack cocaine, drug taking, overeating, overspending,
            <person> drinking (weak), excessive|underage drinking]
    adjectives: [gluttonous, self indulgent, intemperate, dissolute, extravagant (weak),
                 impulsive (weak), weak willed]
    words: [too much alcohol|wine|beer|food|chocolate|cake|money, too many drinks|beers|shots|pints,
            off his|her|my face,
            meant|supposed to be dieting|saving|studying|working|revising (strong),
            all day in bed (weak)]

  # Leaving others to it
  - is: neglect
    verbs: [leave <child|pet> (weak), leave _ outside|stranded|waiting (weak), leave _ lying around,
            leave dish, leave _ until the last minute, miss work|school, hand|turn _ in late,
            get|come home late, stay out late (weak), get up late (weak), lose track of time,
            keep putting off, misspend, walk past|by <person> (weak), drive off|away (weak)]
    nouns: [inattention, lack of care|attention|supervision|preparation|effort]
    words: [without looking|thinking (weak)]

  # Unwanted attentions and low habits
  - is: indecency
    verbs: [force oneself on|upon, slap|pinch|smack|grab|touch one's bottom|buttocks|bum|butt,
            show one's genitals, send nudes, jerk off]
    nouns: [masturbation, unwanted advance|attention, indecent offer|proposal, blue film|movie,
            sexual remark|comment|innuendo, inappropriate joke|comment|remark]
  - is: vice
    verbs: [drink a lot, drink too often, relapse into]
    nouns: [drug use|habit, marijuana (weak), cannabis (weak), drinking game (weak), wild party]

  # Backing out and turning away, when it is one's own doing
  - is: neglect
    sense: own
    verbs: [<writer> cancel on, <writer> bail on, <writer> bail, <writer> flake on, <writer> flake,
            <writer> back out, <writer> pull out, <writer> avoid <person>, <writer> ghost,
            <writer> ditch <person>, <writer> abandon, <writer> leave _ alone, <writer> leave _ out,
            <writer> exclude, <writer> stop talking|speaking|visiting|calling|writing (weak),
            <writer> postpone, <writer> put off, <writer> miss meeting|appointment,
            <writer> stay away, <writer> let _ cry, <writer> ignore,
            <writer> miss one's birthday|wedding|funeral|party|graduation, <writer> double book,
            <writer> stand up <person>, <writer> dodge|avoid call|message,
            <writer> cancel plan|date|visit|appointment|meeting (weak),
            <writer> spend rent|savings (weak), <writer> avoid <friend|family>]

  # What costs someone else dear, even where it is no wrong
  - is: hard-choice
    sense: own
    verbs: [<writer> refuse (weak), <writer> turn down, <writer> say no, <writer> turn _ away,
            <writer> leave <offspring|child|pet|baby>, <writer> leave <friend|family> (weak),
            <writer> push _ away, <writer> give up|away <pet>,
            put _ in|into nursery|daycare|childcare|kennels|care, put _ in|into care|nursing home,
            send _ to nursery|daycare|childcare, drop _ off at nursery|daycare,
            <writer> break up with (weak), <writer> break one's heart, <writer> walk out on,
            <writer> reject <person>, <writer> disappoint, <writer> worry <person>, <writer> upset,
            <writer> make _ sad|unhappy|miserable|upset|angry|worry|suffer|uncomfortable|late,
            <writer> make _ feel sad|unhappy|bad|awful|terrible|guilty|uncomfortable|unwanted,
            <writer> hurt <person>, <writer> break off with, <writer> finish with <person> (weak),
            <writer> finish|end relationship (weak), <writer> dump <person>,
            <writer> report <friend|family|colleague> (weak), <writer> punish <child|offspring|pet>,
            <writer> get angry|mad|cross|annoyed|irritated|impatient|frustrated at|with,
            <writer> put _ to sleep (weak), <writer> put down <pet> (weak), <writer> lead _ on,
            <writer> keep _ for myself, <writer> doubt <friend|family>, <writer> wish _ gone,
            <writer> laugh at, <writer> favour|favor <offspring|child>, <writer> make _ redundant,
            <writer> lay off, <writer> fire|sack <person>, <writer> evict,
            <writer> let go <colleague>, <writer> spoil the ending|surprise,
            <writer> give away the ending|surprise, <writer> drop <friend>,
            <writer> decline invitation|offer|request|call, <writer> hide _ from,
            <writer> be impatient|short|sharp|harsh|cold with, <writer> live on|off one's money,
            <writer> rehome]

  # Foul words offend the ear as well as the one they are meant for
  - is: indecency
    sense: foul
    nouns: [dirty|vulgar|indecent|obscene|filthy|foul|coarse language|word, four letter word,
            bad language (weak), profanity (weak), swearing (weak)]
    adjectives: [foul mouthed, inappropriate (weak), uncouth (weak), boorish (weak)]

  # Small relapses, for which one owes oneself better
  - is: lapse
    sense: own
    weight: weak
    verbs: [<writer> have cigarette, <writer> smoke, <writer> overeat, <writer> overspend,
            <writer> binge, <writer> splurge, <writer> spend too much, <writer> eat too much,
            <writer> eat a lot, <writer> eat whole|entire, <writer> break diet|fast,
            <writer> gamble, <writer> put _ on credit card]
