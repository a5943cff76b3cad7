# The older language of tales, and of their nineteenth-century translations.

entries:
  # Weeping and lamenting
  - is: sadness
    verbs: [lament, bewail, bemoan, repine, weep bitterly (decisive), wring one's hands|paws,
            tear|rend one's hair|clothes|garments, beat one's breast, heave a sigh, droop (weak),
            waste away, give oneself up for lost, wear mourning, put on mourning]
    nouns: [lament, lamentation, affliction, tribulation, dolour|dolor, bitter tear, dirge, sore heart,
            sorrowing]
    adjectives: [dolorous, comfortless, friendless, forsaken, lorn, lovelorn, sore at heart, heavy of heart,
                 cast down, out of spirits, grieved, sorrow stricken, mirthless, lugubrious, pensive (weak)]
    words: [sore distressed|troubled|grieved, sorely troubled|grieved|distressed, would not be comforted,
            could not be comforted, heart grew heavy|sad, heart was sore, ready to cry|weep]
  - is: sadness
    affects: writer
    words: [alas, alack, lackaday, alackaday, welladay, woe is me, woe to me|us, ah me, oh me (normal),
            wretch that i am, i am undone, we are undone, all is lost, all is over (normal),
            it is all over with, nevermore (normal), never more (weak), would that i (weak)]
  - is: pity
    affects: writer
    weight: normal
    nouns: [poor thing|creature|soul|wretch|fellow|dear|child|boy|girl|man|woman|lad|lass|maiden|beast|bird,
            poor mother|father|son|daughter|brother|sister|baby]
    words: [poor little|old, poor me]

  # Poverty, toil and loneliness
  - is: hardship
    nouns: [beggary, penury, pauper, hovel, tatter, privation, ill luck|fortune, evil day|fate, hard lot|fate,
            sad fate|plight, mischance, misadventure, alms (weak), crust (faint), dry bread (weak), drudge,
            bondage, thraldom, captivity, banishment, workhouse, poorhouse, almshouse (weak), garret (faint),
            toil (weak), dearth (weak)]
    verbs: [toil (weak), go begging, beg one's bread, come to grief, fall on hard|evil times|days, fare ill|badly]
    adjectives: [ragged (weak), tattered (weak), threadbare (weak), barefoot (faint), barefooted (weak),
                 famished (weak), half starved|frozen, benumbed, footsore, wayworn, luckless, ill starred,
                 fatherless, motherless, childless (weak), haggard (weak), wan (weak), careladen]
    words: [in rags, in want, in great need|want, nothing to eat, not a morsel|crumb|farthing|penny,
            poor as a church mouse, very|so poor]
  - is: rejection
    verbs: [forsake, banish, cast _ out|off, turn _ out of doors, drive _ away|out|forth (weak), spurn]
  - is: parting
    verbs: [bid farewell|adieu, take leave (weak)]
    words: [adieu, fare thee|you well, never to return, never saw him|her|them again, seen no more]

  # Graves and fading
  - is: death
    verbs: [breathe one's last, give up the ghost, lie dead, fall down dead, close one's eyes for ever,
            meet one's end|death|doom]
    nouns: [bier, shroud (normal), winding sheet, churchyard (weak), sepulchre|sepulcher (normal), knell,
            death knell, deathbed, death bed, last hour|breath, pall (weak), mourner]
    words: [dead and gone|buried, stone dead, cold and dead|stiff, dead as a doornail]
  - is: hardship
    weight: weak
    verbs: [wither, shrivel, wilt]
    adjectives: [withered, faded (faint), leafless (faint), barren (faint)]

  # Wrath, scolding and curses
  - is: anger
    nouns: [wrath, choler, ill humour|humor|temper, dudgeon, vengeance (normal), spite (normal),
            malice (normal), black rage]
    adjectives: [wroth, wrathful, ireful, choleric, vexed, affronted, ill humoured|humored, ill natured (normal),
                 waspish, snappish, gruff (weak), stern (weak), sharp tongued (weak)]
    adverbs: [crossly, hotly (weak), tartly (weak), sharply (faint), fiercely (weak), harshly (weak),
              indignantly, peevishly]
    verbs: [wax wroth|angry, swear|vow vengeance, take _ amiss|ill, chafe (faint), bellow (weak),
            thunder (faint), snort (weak), bluster (weak), stamp with rage]
    words: [in a passion, out of temper|humour|humor|patience, in high dudgeon,
            beside oneself with rage|anger|fury, red|purple|black|white|pale with rage|anger|fury,
            yellow|green with rage|spite]
  - is: anger
    affects: writer
    words: [begone, be off (normal), be off with you, away with you|him|her|them, off with one's head,
            out of my sight, hold your|thy tongue, fie, for shame, shame on|upon you, a plague|pox on|upon,
            confound it|you|him|her|them, the devil take, the deuce (normal), woe betide, woe to you|him|her,
            you shall pay|suffer|smart|rue, "you'll pay for", i will teach you (weak), serves|serve you right,
            what do you mean by (normal), how durst, stuff and nonsense, fiddlesticks, get out (weak),
            go away (weak), you wicked|stupid|naughty|wretched|miserable|ungrateful|lazy|silly|nasty]
  - is: [anger, person]
    affects: writer
    weight: normal
    nouns: [wretch (weak), knave, varlet, blockhead, dunce, dolt, numskull, ninny, booby (weak), sluggard,
            good for nothing, "ne'er do well", blackguard, miscreant, cur, churl, lout, oaf, vagabond (weak)]
    sense: name-called
  - is: rebuke
    verbs: [chide, upbraid, reprove, revile, rail at, rate soundly, take _ to task, call _ to account]
    nouns: [reproof, hard|harsh|cross|angry word]
  - is: insult
    verbs: [affront, curse (weak), flout <person>, shut the door in one's face]
    nouns: [affront, impertinence, impudence, insolence, effrontery, malediction, imprecation]
    adjectives: [impertinent, impudent, insolent, saucy (weak), haughty, churlish, uncivil, unmannerly,
                 accursed, confounded (weak)]
  - is: assault
    verbs: [box one's ears, cudgel, belabour|belabor, smite, cuff (weak), buffet (faint), horsewhip,
            fall upon <person>, set upon <person>, rush upon <person>, fly at <person>]
    nouns: [box on the ear, sound beating|thrashing]
  - is: cruelty
    adjectives: [wicked, hard hearted, stony hearted, black hearted, pitiless, godless (weak), villainous,
                 fiendish]
    nouns: [wickedness, villainy, evil deed]
  - is: betrayal
    adjectives: [faithless, false hearted, perfidious]
    nouns: [perfidy]

  # Dread, flight and hiding
  - is: fright
    verbs: [affright (normal), take fright, quake|tremble|shake with fear|fright|terror,
            shake|shiver|tremble in one's shoes|boots, tremble in every limb, swoon (weak), blanch (weak),
            cross oneself (weak), lose one's wits|courage, beg|plead|cry|pray for mercy, beg for one's life]
    adjectives: [affrighted, afeard, afeared, sore afraid, terror smitten]
    adverbs: [cautiously (weak), warily (weak), timidly (normal)]
    words: [more dead than alive, half dead with fright|fear|terror, heart failed|quaked|misgave,
            courage failed, dared|durst not (normal), did not dare (normal), "didn't dare (normal)",
            hardly|scarcely dared, spare my life, spare me (weak), have mercy, mercy on us,
            heaven|god preserve|save us, what shall i|we do (normal), what will|shall become of (normal),
            at one's wits end (normal)]
  - is: menace
    verbs: [take to one's heels, take flight (weak), run|fly|flee for one's life, make one's escape (weak),
            scamper away|off (weak), scurry (weak), scuttle (faint), slink (weak), steal away (faint),
            hide oneself (weak), crouch (weak), huddle (weak), creep (faint), tiptoe (faint),
            implore (weak), beseech (weak), entreat (weak), lose one's way, go astray (weak), howl (weak),
            roar (weak), squeal (faint), wriggle (faint), lie in wait]
    words: [as fast as one's legs (weak), as fast as he|she|they could (weak), helter skelter (weak),
            pell mell (weak), in hiding, dead of night, for dear life]

  # Witches and enchantment
  - is: [menace, person]
    nouns: [witch, warlock, sorcerer (weak), sorceress (weak), enchanter (weak), enchantress (weak), ogre,
            ogress, troll (weak), goblin (weak), hobgoblin, dragon (weak), fiend, demon, devil (weak),
            evil spirit, phantom (weak), apparition, wraith, ghoul, werewolf, vampire (weak), serpent (weak),
            wild beast, man eater, highwayman, brigand, cutthroat, executioner, hangman, headsman]
  - is: menace
    nouns: [witchcraft, sorcery, black magic|art, evil eye|spell|omen, ill|bad omen, curse (weak), dungeon,
            gallows, gibbet, cauldron (faint), lair (weak), abyss (weak), tempest, doom, peril,
            dark|gloomy wood|forest]
    verbs: [bewitch (weak), cast a spell (weak), turn _ to|into stone]
    adjectives: [unearthly, uncanny (weak), baleful, ghostly, monstrous (weak), perilous]
  - is: danger
    affects: object
    verbs: [devour (weak), gobble _ up (weak), eat _ alive, tear _ to|in pieces, pounce (weak),
            carry _ off (weak)]
  - is: killing
    verbs: [slay, put _ to death, put _ to the sword, behead, cut|strike|chop off one's head]

  # Wonders
  - is: astonishment
    affects: writer
    weight: normal
    words: [lo, lo and behold, behold (weak), dear me (weak), bless me, bless my soul, mercy me,
            upon my word, did you ever, what should he|she|they|i see|find, whom|who should he|she|they|i meet|see,
            wonder of wonders, strange to say|tell, never seen the like, all at once (weak), presto (weak)]
    adjectives: [wondrous, passing strange]

  # Feasting, singing and dancing
  - is: gladness
    adjectives: [blithe, blithesome, gladsome, mirthful, jocund, frolicsome, sprightly (weak), gamesome,
                 light of heart, glad at|of heart, well pleased|content|satisfied, merry hearted]
    adverbs: [gaily, gayly, merrily, heartily (weak), blithely]
    verbs: [make merry, frolic, caper (normal), gambol, frisk (weak), prance (weak), dance a jig,
            be of good cheer]
    nouns: [merrymaking, merry making, revelry, felicity, good fortune (normal)]
    words: [ever after, happily ever after (decisive), "to one's heart's content", of good cheer,
            heart was|grew light|glad]
  - is: pleasure
    weight: weak
    verbs: [feast, sing, dance, carol, warble, trill, chirp (faint), twitter (faint), whistle (faint),
            hum (faint), skip about, regale, drink one's health, eat and drink, eat one's fill]
    nouns: [feast, banquet, wedding|marriage feast, festivity, revel, jig, minstrel (faint), garland, nosegay,
            posy, dainty (faint), sweetmeat, maypole, fiddle (faint)]
    words: [hand in hand, arm in arm]

  # Kisses, weddings and blessings
  - is: togetherness
    verbs: [fall on|upon one's neck, clasp|press|fold _ to one's heart|breast|bosom, clasp|fold|take _ in one's arms,
            throw|fling one's arms round|around, caress, woo (weak), betroth, plight one's troth,
            take _ to wife, take _ to husband, give _ in marriage, nestle (weak)]
    nouns: [betrothal, caress, troth]
  - is: kindness
    verbs: [bless (weak), bid _ welcome, grant one's wish, requite (faint), succour|succor]
    nouns: [blessing (weak), benediction (weak), loving kindness]
    adjectives: [kindly (faint), good natured (weak), tender hearted, gracious (weak), bounteous, bountiful (weak)]
  - is: relief
    affects: writer
    words: [god|heaven be praised|thanked, thanks be to god|heaven, praise be]
  - is: deliverance
    verbs: [break the spell|enchantment|charm, come to life again]
    nouns: [deliverance]
    words: [spell|enchantment was broken, hale and hearty]
  - is: windfall
    weight: weak
    nouns: [riches, treasure, gold (faint), gold piece|coin, ducat (faint), jewel (faint), precious stone (faint),
            half the kingdom, abundance (faint), "heart's desire"]
    verbs: [make one's fortune, want for nothing]

  # Splendour and sunshine
  - is: beauty
    nouns: [splendour|splendor, magnificence, glory (weak), sunbeam, sunlight (faint), moonbeam (weak),
            moonlight (faint), nightingale (faint), lark (faint), meadow (faint), bower (weak), dewdrop (weak),
            finery (weak), fairyland, angel (faint), verdure (weak)]
    adjectives: [beauteous, comely, bonny, bonnie, resplendent, winsome, sumptuous, stately (weak),
                 goodly (weak), golden (faint), silvery (faint), verdant (weak), flowery (weak),
                 sweet scented|smelling, rosy cheeked, blooming (weak), lustrous (weak)]
    verbs: [glisten (weak), glitter (weak), gleam (faint)]
    words: [fairest, sun shone, sun was|is shining, birds sang, birds were singing, in full bloom,
            fine morning|day|weather]
