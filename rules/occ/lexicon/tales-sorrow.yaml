# The older language of tales: grief and want.

entries:
  # Weeping and lamenting
  - is: sadness
    verbs: [lament, bewail, bemoan, repine, weep bitterly (decisive), wring one's hands|paws,
            tear|rend one's hair|clothes|garments, beat one's breast, heave a sigh, droop (weak),
            give oneself up for lost, wear mourning, put on mourning]
    nouns: [lament, lamentation, tribulation, dolour|dolor, bitter tear, sore heart, sorrowing]
    adjectives: [dolorous, comfortless, lorn, sore at heart, heavy of heart, cast down,
                 out of spirits, grieved, sorrow stricken, mirthless, lugubrious, pensive (weak)]
    words: [sore distressed|troubled|grieved, sorely troubled|grieved|distressed,
            heart grew heavy|sad, heart was sore, ready to cry|weep]
  - is: sadness
    affects: writer
    words: [alas, alack, lackaday, alackaday, welladay, woe is me, woe to me|us, ah me,
            oh me (normal), wretch that i am, i am undone, we are undone, all is lost,
            all is over (normal), it is all over with, nevermore (normal), never more (weak),
            would that i (weak)]
  - is: pity
    affects: writer
    weight: normal
    nouns: [poor thing|creature|soul|wretch|fellow|dear,
            poor boy|girl|man|woman|lad|lass|maiden|beast|bird,
            poor mother|father|son|daughter|brother|sister|baby]
    words: [poor little|old, poor me]

  # Want and grief
  - is: sadness
    weight: normal
    verbs: [sigh deeply|heavily, grieve sorely, pierce|wring|rend one's heart, sink down (weak),
            shake one's head (faint), look grave|wan (weak),
            give oneself up to grief|sorrow|despair]
    nouns: [weariness (weak), care and sorrow, crape (weak), heavy trial, dark|darkest day|hour]
    words: [must part, gone for ever, closed for ever, all in vain, to no purpose (weak),
            cannot bear|endure it, could not bear|endure it, eyes grew|became moist|dim,
            quite alone, deeply|much troubled, oh that i (weak), had i but]
  - is: hardship
    verbs: [suffer want|hunger|cold, shiver|tremble|shake with cold, shiver with the cold,
            go ill|hard|badly with]
    adjectives: [tired out (weak), afflicted]
    nouns: [beggar boy|girl|child|man|woman, bare|naked foot (faint)]
    words: [without a morsel|penny|crust]

  # "Cried" that only tells who spoke
  - is: plain
    words: [cried he|she|they|the, cries he|she|the, cried to him|her|them, good morrow]
  - is: sadness
    words: [cried the whole|entire|most|hardest|rest, cried and cried, cried bitterly]

  # Poverty, toil and loneliness
  - is: hardship
    nouns: [beggary, tatter, privation, ill luck|fortune, evil day|fate, hard lot|fate,
            sad fate|plight, mischance, misadventure, alms (weak), dry bread (weak), drudge,
            bondage, thraldom, workhouse, poorhouse, almshouse (weak), garret (faint),
            dearth (weak)]
    verbs: [go begging, beg one's bread, fall on hard|evil times|days, fare ill|badly]
    adjectives: [ragged (weak), tattered (weak), threadbare (weak), barefoot (faint),
                 barefooted (weak), famished (weak), half starved|frozen, benumbed, footsore,
                 wayworn, ill starred, haggard (weak), wan (weak)]
    words: [in want, in great need|want, nothing to eat, not a morsel|crumb|farthing|penny,
            poor as a church mouse, very|so poor]
  - is: rejection
    verbs: [turn _ out of doors, drive _ away|out|forth (weak)]
  - is: parting
    verbs: [bid farewell|adieu, take leave (weak)]
    words: [adieu, fare thee|you well, never to return, seen no more]

  # Graves and fading
  - is: death
    verbs: [bury (weak), lie dead, fall down dead, close one's eyes for ever, meet one's doom]
    nouns: [winding sheet, sepulchre|sepulcher (normal), knell, pall (weak)]
    words: [dead and buried, stone dead, cold and dead|stiff, dead as a doornail]
  - is: hardship
    weight: weak
    verbs: [shrivel, wilt]
    adjectives: [withered, faded (faint), leafless (faint), barren (faint)]

  # Cold, dark and want
  - is: hardship
    weight: faint
    register: tale
    sense: tale
    adjectives: [cold, poor (weak), hungry (weak), bare, pale,
                 old and weak|feeble|grey|gray (weak), blind (weak), lame, dim, bitter (weak),
                 alone (weak), forgotten (weak), frozen (weak), sick (weak), ill (weak),
                 captive (weak), ugly (slight), lost (weak), wounded (weak), broken]
    nouns: [frost, want, rag, chain, fetter, burden, pain, suffering (normal), sick bed, old age,
            misfortune, remembrance]
    verbs: [suffer (weak), freeze, fade (weak), sink, beg, wander, drag oneself,
            lie ill|sick (normal), grow weak (weak), grow thin (weak), grow cold (weak)]

  # Longing and regret
  - is: sadness
    register: tale
    sense: tale
    weight: normal
    verbs: [long for (weak), long (weak), yearn, cover one's face (weak), bury one's face (weak),
            think of home, mourn]
    nouns: [grave (weak), churchyard (weak), coffin (weak), corpse (weak), black cloth|clothes]
    words: [ah (slight), never came back, none cared, my poor, farewell (weak),
            what is the use (weak), it was no use (weak), nothing left, heart was full,
            tears ran|rolled|fell|came|flowed|streamed|stood]

  # Death and mourning, told by their signs
  - is: death
    register: tale
    sense: tale
    verbs: [lie stiff|cold, lie in one's coffin|grave, lay _ in coffin|grave|earth|ground,
            carry _ to the grave|churchyard, carry _ out (faint), put on black, dress in black,
            wear black, toll (weak), sleep for ever, sleep the long|last sleep,
            close one's eyes (faint), go to god, fall dead|lifeless, drop down dead, dig grave,
            follow coffin]
    words: [breathed no more, stiff and cold, cold and still, cold and white, pale and cold|still,
            in the cold earth|ground, under the sod, bells tolled, taken from us|her|him|them]
  - is: loneliness
    register: tale
    sense: tale
    verbs: [stand alone|empty, shut oneself up, gaze after (weak),
            think of one's mother|home|brother|child|father (weak), wander about|on (weak),
            go out into the world (weak), see _ no more, come no more, hear _ no more]
    words: [stood empty, left alone, without a friend, all by itself (weak), meet no more,
            heavy day|time|news|blow|loss, sad day, sad sight, sad tale, sad story]
  - is: sadness
    register: tale
    sense: tale
    weight: normal
    verbs: [shed tears, weep and wail, cry bitterly|piteously, sob aloud, droop one's head|wing,
            hang one's ears|wings, sink one's head, shake one's head sadly, sit down and cry|weep,
            grow thinner (weak), grow paler (weak), grow weaker (weak), grow fainter (weak),
            fade away (weak), cry oneself blind, refuse to be comforted]
    nouns: [hot|big|great|bright|salt|single tear, wet eye, red eye (weak)]
    words: [eyes filled, eyes were full|wet|red|dim, tear rolled|fell|ran|trickled|stood|dropped,
            neither eat nor drink|sleep, with a sigh (weak), money was gone|spent,
            all was gone|spent, not a crust|bite|bit of]
    adverbs: [piteously, mournfully, dolefully, wearily (weak), bitterly (weak), ruefully (weak)]
