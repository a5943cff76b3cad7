# The older language of tales: wrath, dread and witchcraft.

entries:
  # Wrath, scolding and curses
  - is: anger
    nouns: [wrath, choler, ill humour|humor|temper, dudgeon, vengeance (normal), spite (normal),
            malice (normal), black rage]
    adjectives: [wroth, wrathful, ireful, choleric, vexed, affronted, ill humoured|humored,
                 ill natured (normal), waspish, snappish, gruff (weak), stern (weak),
                 sharp tongued (weak)]
    adverbs: [crossly, hotly (weak), tartly (weak), fiercely (weak), harshly (weak), indignantly,
              peevishly]
    verbs: [wax wroth|angry, swear|vow vengeance, take _ amiss|ill, chafe (faint), bellow (weak),
            thunder (faint), snort (weak), bluster (weak), stamp with rage]
    words: [in a passion, out of temper|humour|humor|patience, in high dudgeon,
            beside oneself with rage|anger|fury, red|purple|black|white|pale with rage|anger|fury,
            yellow|green with rage|spite]
  - is: anger
    affects: writer
    words: [begone, be off (normal), be off with you, away with you|him|her|them,
            off with one's head, out of my sight, hold your|thy tongue, fie, for shame,
            shame on|upon you, a plague|pox on|upon, confound it|you|him|her|them, the devil take,
            the deuce (normal), woe betide, woe to you|him|her, you shall pay|suffer|smart|rue,
            "you'll pay for", i will teach you (weak), serves|serve you right,
            what do you mean by (normal), how durst, stuff and nonsense, fiddlesticks,
            you wicked|stupid|naughty|wretched|miserable|ungrateful|lazy|silly|nasty]
  - is: [anger, person]
    affects: writer
    weight: normal
    sense: name-called
    nouns: [wretch (weak), knave, varlet, blockhead, dunce, dolt, numskull, ninny, booby (weak),
            sluggard, good for nothing, "ne'er do well", blackguard, miscreant, cur, churl, lout,
            oaf, vagabond (weak)]
  - is: rebuke
    verbs: [chide, upbraid, reprove, revile, rail at, rate soundly, take _ to task,
            call _ to account]
    nouns: [reproof, hard|harsh|cross|angry word]
  - is: insult
    verbs: [affront, curse (weak), flout <person>, shut the door in one's face]
    nouns: [affront, impertinence, impudence, insolence, effrontery, malediction, imprecation]
    adjectives: [impertinent, impudent, insolent, saucy (weak), haughty, churlish, uncivil,
                 unmannerly, accursed, confounded (weak)]
  - is: assault
    verbs: [whip (faint), box one's ears, cudgel, belabour|belabor, smite, cuff (weak),
            buffet (faint), horsewhip, fall upon <person>, set upon <person>, rush upon <person>,
            fly at <person>]
    nouns: [box on the ear, sound beating|thrashing]
  - is: cruelty
    adjectives: [wicked, hard hearted, stony hearted, black hearted, pitiless, godless (weak),
                 villainous, fiendish]
    nouns: [wickedness, villainy, evil deed]
  - is: betrayal
    adjectives: [faithless, false hearted, perfidious]
    nouns: [perfidy]

  # What is said in a quarrel
  - is: anger
    affects: writer
    weight: normal
    words: [out with you|him|her|them|it, away with it|thee, get thee gone|hence, get you gone,
            get away (weak), hold your|thy peace|noise, cursed be, a curse on|upon,
            how can|could you dare, how darest, thou knave|fool|wretch|villain|rogue|rascal,
            you fool|fools|simpleton|goose|donkey|ass|beast,
            you monster|villain|rogue|rascal|scoundrel|thief|liar,
            you ugly|idle|impudent|insolent|horrid|vile|bad|foolish|dirty|rude|greedy|clumsy,
            you old (weak), shall pay for, shall pay me (weak),
            will|shall have to pay for that|this, shall|shalt suffer for,
            thou shalt pay|die|rue|repent, cost you|thee dear, cost you your life,
            what is that to you|thee, none of your (weak), no more of your,
            mad with rage|fury|anger, no love lost]
  - is: wrong
    weight: weak
    adjectives: [ill disposed, roguish, disreputable, headstrong, ill bred]
    nouns: [knavery, roguery, wicked art, evil thought|design, dullard, simpleton]
    verbs: [treat|use _ ill]

  # Dread, flight and hiding
  - is: fright
    verbs: [affright (normal), take fright, quake|tremble|shake with fear|fright|terror,
            shake|shiver|tremble in one's shoes|boots, tremble in every limb, swoon (weak),
            blanch (weak), cross oneself (weak), lose one's wits|courage,
            beg|plead|cry|pray for mercy, beg for one's life]
    adjectives: [affrighted, afeard, afeared, sore afraid, terror smitten]
    adverbs: [cautiously (weak), warily (weak), timidly (normal)]
    words: [more dead than alive, half dead with fright|fear|terror, heart failed|quaked|misgave,
            courage failed, dared|durst not (normal), hardly|scarcely dared, spare my life,
            spare me (weak), have mercy, mercy on us, heaven|god preserve|save us,
            what shall i|we do (normal), what will|shall become of (normal),
            at one's wits end (normal)]
  - is: menace
    verbs: [take to one's heels, take flight (weak), fly for one's life, make one's escape (weak),
            scamper away|off (weak), scurry (weak), scuttle (faint), steal away (faint),
            hide oneself (weak), crouch (weak), huddle (weak), tiptoe (faint), implore (weak),
            beseech (weak), entreat (weak), roar (weak), squeal (faint)]
    words: [as fast as one's legs (weak), as fast as he|she|they could (weak),
            helter skelter (weak), pell mell (weak), in hiding, for dear life]

  # Fear of what may come
  - is: fright
    weight: normal
    verbs: [seize with terror|fear|horror|dread|panic]
    words: [for fear, lest (weak), god|heaven forbid (weak), ah heavens (weak),
            what is to become of, what are we to do, what am i to do, be merciful, save my life,
            save me (weak), let me out (weak), hush (faint), "who's there (weak)",
            who is there (weak)]
  - is: menace
    weight: weak
    verbs: [hurry|hasten|rush|dart|spring away|off, rush out (faint), seek shelter|refuge,
            cling (faint), croak (faint)]
    nouns: [piercing|loud|dreadful|fearful cry, fiery|glaring|glowing eye, hiding place,
            manikin (faint)]
    words: [in all|great haste, with all one's might (faint)]

  # Witches and enchantment
  - is: [menace, person]
    nouns: [witch, warlock, sorcerer (weak), sorceress (weak), enchanter (weak),
            enchantress (weak), ogre, ogress, troll (weak), goblin (weak), hobgoblin, dragon (weak),
            fiend, devil (weak), man eater, headsman]
  - is: menace
    nouns: [sorcery, black art, evil eye|spell|omen, curse (weak), gibbet, cauldron (faint),
            lair (weak), gloomy wood|forest]
    verbs: [bewitch (weak), cast a spell (weak), turn _ to|into stone]
    adjectives: [baleful, monstrous (weak)]
  - is: danger
    affects: object
    verbs: [devour (weak), gobble _ up (weak), tear _ to|in pieces, pounce (weak),
            carry _ off (weak)]
  - is: killing
    verbs: [put _ to the sword, strike off one's head]

  # Orders, threats and scorn in a character's mouth
  - is: anger
    register: tale
    sense: tale
    affects: writer
    weight: weak
    words: [you dare (normal), dare you|thou (normal), thou must not,
            you have no right|business (normal), i tell you, do you hear, what have you done,
            what business, who told|gave|asked you, what next, for your pains, take that,
            just wait (normal), only wait (normal), i'll teach|show you (normal),
            you'll catch it (normal), that is enough, no such thing, pooh, pshaw, tut, hoity toity,
            humbug, you are nothing, fit for nothing, you must be mad|crazy, are you mad|crazy,
            out of the house (faint), out of the town (faint), never let me see, it is too bad,
            it is your fault (normal), your own fault (normal), yourself to blame (normal),
            ought to be ashamed (normal),
            you creature|thing|brat|hussy|toad|imp|vermin|dog|pig (normal)]
  - is: anger
    register: tale
    sense: tale
    weight: normal
    verbs: [scold, stamp (weak), shout (faint), roar (weak), growl (weak), snarl (weak),
            snap (weak), bark (faint), hiss (faint), mutter (weak), screech (weak), storm (weak),
            toss one's head (weak), turn one's back (weak), slam (weak), bang (faint), curse,
            swear (weak), retort (weak), command (faint), peck (weak), kick (weak), beat (weak),
            whip (weak), thrash, grapple (weak), quarrel, threaten (weak),
            seize _ by the hair|collar|throat, lay hold of (weak), tear _ up (weak),
            turn _ out (weak), send _ packing, grow red (weak), turn yellow|green (weak),
            could not bear the sight, punish (weak), pay _ out (weak), avenge, revenge]
    nouns: [passion (faint), revenge, blow (faint), rod (faint), whip (faint), punishment (weak),
            envy, jealousy, mischief (faint), rascal (weak), rogue (weak), scoundrel (weak),
            villain (weak), hussy (weak), fool (weak), thief (faint), liar (weak), nonsense (weak)]
    adjectives: [cross, provoking, nasty (weak), horrid (weak), stupid (weak), foolish (faint),
                 silly (faint), naughty (weak), lazy (weak), obstinate (weak), greedy (weak),
                 shameful (weak), vulgar (weak), bad (faint), envious, jealous, spiteful]
    adverbs: [angrily, scornfully, rudely (weak), roughly (weak), sternly (weak), severely (weak),
              gruffly (weak), savagely (weak), violently (faint), sulkily]

  # Flight, hiding and alarm
  - is: menace
    register: tale
    sense: tale
    weight: weak
    verbs: [hide, run off, fly away (slight), rush (faint), hurry (faint), hasten (faint),
            scramble (faint), scamper, bolt, peep (faint), whisper (faint), start up,
            jump up (faint), shake (faint), shiver (faint), quiver, stand still (faint), gasp,
            pant (faint), squeak, yelp, mew (faint), call out (faint), struggle (faint),
            wriggle (faint), squirm (faint), plead, fall on|upon one's knees,
            lock|bolt|bar the door, barricade, pursue, eat _ up, seize (faint), sharpen|whet,
            rattle (faint), tremble, shudder]
    nouns: [giant (faint), trap, noise (faint), cry (faint), forest (faint), hurry (faint),
            haste (faint), skull, blood (faint), claw]
    adjectives: [dreadful, terrible, horrible (faint), awful (faint), strange (faint), savage,
                 wild (faint), distracted, uneasy, helpless]
    adverbs: [dreadfully (faint), frightfully (faint), hastily (faint), hurriedly (faint),
              suddenly (slight), stealthily, anxiously]
    words: [oh dear (faint), oh no (faint), make haste, take care, beware, look out, who's that,
            who is that, what was that, what is that (faint), what will happen, heart beat,
            not a sound, in a hurry, it will be the worse]

  # Peril, told by its signs
  - is: danger
    register: tale
    sense: tale
    verbs: [spring at|upon|on, leap at|upon, dart at, swoop down|upon, give chase,
            run after (weak), come after (weak), gain on|upon, open one's jaws, show one's teeth,
            sharpen one's knife|axe, draw one's sword|knife (weak), raise one's axe|knife|sword,
            take aim, eat <person|animal>, swallow <person|animal>, fatten (weak), roast _ alive,
            lead _ to the gallows|stake|scaffold, fall into the pit (weak),
            fall into the fire (weak), sink deeper, give way (weak), toss (faint),
            dash _ to pieces, dash against]
    nouns: [jaws, great eye (weak), sharp teeth|claw|knife, robber's den, den (weak), stake (weak),
            scaffold (weak), great wave, raging sea|storm|torrent, deep pit (weak)]
    words: [close behind, at one's heels, only just time, ice cracked|broke|gave, waves rose,
            high as mountains, we are lost, i am lost, all over with, certain death]
  - is: fright
    register: tale
    sense: tale
    weight: normal
    verbs: [run as fast as, scarcely|hardly breathe, stand rooted|aghast|petrified,
            start out of one's sleep, start with fright|terror, fall back (weak), shrink away,
            creep under|behind|into (weak), hide under|behind (weak), cover one's eyes (weak),
            shut one's eyes tight, stop one's ears (weak), say one's prayers (weak),
            look round anxiously, run up and down (weak), run hither and thither, run about (weak),
            rush about|round (weak), rush all over (weak), lose one's senses, fall senseless,
            utter a cry|scream|shriek, give a cry, give a scream, give a shriek]
    nouns: [cold shiver|shudder|chill, wild cry, cry of terror|distress|alarm]
    words: [shiver ran, knees gave, knees trembled, daring to breathe|move|stir|speak,
            dared to breathe|move|stir, let me live, have pity (weak), all of a tremble,
            in a fright|flutter|tremble, in great fear|alarm|distress, where can (weak),
            oh where (weak)]

  # Wrath, told by its deeds
  - is: anger
    register: tale
    sense: tale
    weight: normal
    verbs: [stamp about, dash|fling|hurl|throw _ to the floor|ground,
            dash|fling|hurl|throw _ against the wall, puff oneself up (weak),
            ruffle|bristle one's feathers, swell with rage|anger, fly at, pull one's ear, tweak,
            give _ a beating, give _ a blow, give _ a thrashing, give _ a kick, give _ a slap,
            lay about, beat _ black and blue, drive _ from the door|house, turn on one's heel,
            bounce out, throw|cast _ into prison|dungeon|tower (weak), order _ to be (weak),
            have _ hanged|beheaded|whipped|burnt, skin <person> (weak), wring one's neck,
            break one's neck|bones (weak), teach _ a lesson|manners, plot (weak), scheme (weak),
            bear _ ill will, make faces|mouths, shake one's stick, bang door|fist, strike table,
            mutter to oneself (weak)]
    nouns: [cross look, angry look|voice|eye, evil look, black heart, harsh voice,
            terrible voice (weak)]
    words: [shall hang|die for, hang for it, let me catch you, if i catch you, who has been,
            who dares, who did this|that, what is the meaning, what does this mean (weak),
            nothing right, not fair, a pretty thing|business|state|fellow (weak),
            a fine thing|fellow (weak), worse and worse, more than i can bear, past bearing]
  - is: revulsion
    register: tale
    sense: tale
    affects: writer
    words: [faugh, pah, fie upon, what a smell|stench|fright|sight (weak),
            how ugly|nasty|horrid|dirty|hideous, what an ugly|odious]

  # Orders that are angry only in a character's mouth
  - is: anger
    register: tale
    sense: tale
    affects: writer
    weight: weak
    words: [get out, go away, be quiet|silent]
