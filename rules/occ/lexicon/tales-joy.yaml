# The older language of tales: gladness, wonder and splendour.

entries:
  # Feasting, singing and dancing
  - is: gladness
    adjectives: [blithe, blithesome, gladsome, mirthful, jocund, frolicsome, sprightly (weak),
                 gamesome, light of heart, glad at|of heart, well pleased|content|satisfied,
                 merry hearted]
    adverbs: [gaily, gayly, merrily, heartily (weak), blithely]
    verbs: [caper (normal), gambol, frisk (weak), prance (weak), dance a jig, be of good cheer]
    nouns: [merry making, felicity]
    words: [ever after, happily ever after (decisive), "to one's heart's content", of good cheer,
            heart was|grew light|glad]
  - is: pleasure
    weight: weak
    verbs: [warble, trill, chirp (faint), twitter (faint), hum (faint), skip about, regale,
            drink one's health, eat and drink, eat one's fill]
    nouns: [revel, jig, minstrel (faint), garland, nosegay, posy, dainty (faint), sweetmeat,
            maypole, fiddle (faint)]
    words: [hand in hand, arm in arm]

  # Gladness of heart
  - is: gladness
    verbs: [dance about|round (normal), sing merrily|sweetly,
            sleep peacefully|sweetly|soundly (weak), fare well (weak), make oneself at home (weak)]
    adjectives: [droll (weak), heartfelt (faint)]
    nouns: [good temper, hearty welcome|laugh, happy pair|couple]
    words: [heart felt lighter, music to one's ears, oh joy, long live, long life to, blessed be,
            with all one's heart (weak), at one's ease (weak), sun shines]
  - is: deliverance
    verbs: [set _ free, receive|regain|take one's human form|shape]
    nouns: [deliverer]
    words: [troubles were at an end]
  - is: windfall
    weight: weak
    verbs: [find favour|favor]
    words: [plenty to eat, in plenty, laden with gold]

  - is: windfall
    weight: faint
    register: tale
    sense: tale
    nouns: [riches, gold, blessing]

  # Kisses, weddings and blessings
  - is: togetherness
    verbs: [fall on|upon one's neck, clasp|press|fold _ to one's heart|breast|bosom,
            clasp|fold|take _ in one's arms, throw|fling one's arms round|around, betroth,
            plight one's troth, take _ to wife, take _ to husband, give _ in marriage,
            nestle (weak)]
    nouns: [caress, troth]
  - is: kindness
    verbs: [bless (weak), bid _ welcome, grant one's wish, requite (faint), succour|succor]
    nouns: [benediction (weak), loving kindness]
    adjectives: [kindly (faint), good natured (weak), tender hearted, gracious (weak), bounteous,
                 bountiful (weak)]
  - is: relief
    affects: writer
    words: [god|heaven be praised|thanked, thanks be to god|heaven, praise be]
  - is: deliverance
    verbs: [break the spell|enchantment|charm, come to life again]
    words: [spell|enchantment was broken, hale and hearty]
  - is: windfall
    weight: weak
    nouns: [gold piece|coin, ducat (faint), precious stone (faint), half the kingdom,
            abundance (faint), "heart's desire"]
    verbs: [make one's fortune, want for nothing]

  # Splendour and sunshine
  - is: beauty
    nouns: [splendour|splendor, magnificence, sunbeam, sunlight (faint), moonbeam (weak),
            moonlight (faint), nightingale (faint), lark (faint), bower (weak), dewdrop (weak),
            finery (weak), fairyland, angel (faint), verdure (weak)]
    adjectives: [beauteous, comely, bonny, bonnie, resplendent, winsome, sumptuous, stately (weak),
                 goodly (weak), golden (faint), silvery (faint), verdant (weak), flowery (weak),
                 sweet scented|smelling, rosy cheeked, blooming (weak), lustrous (weak)]
    verbs: [glisten (weak), glitter (weak)]
    words: [fairest, sun shone, sun was|is shining, birds sang, birds were singing, in full bloom,
            fine morning|day|weather]

  # Wonders
  - is: astonishment
    affects: writer
    weight: normal
    words: [lo, behold (weak), dear me (weak), bless me, bless my soul, mercy me, upon my word,
            did you ever, what should he|she|they|i see|find,
            whom|who should he|she|they|i meet|see, wonder of wonders, strange to say|tell,
            never seen the like, all at once (weak), presto (weak)]
    adjectives: [wondrous, passing strange]

  # The fair world: light, spring, song and finery
  - is: beauty
    weight: faint
    register: tale
    sense: tale
    nouns: [sun, ray, star, meadow, greenwood, foliage, bud, lily, violet, tulip, daisy, lilac,
            hyacinth, jasmine, laurel, wreath of flowers, garden, orchard, grove, fountain, dew,
            perfume, scent, swan, dove, pearl, diamond, jewel, crystal, silver, silk, satin,
            velvet, plume, crown, palace, fairy, halo, harp, flute, hymn, chorus, poetry]
    adjectives: [soft, warm, gentle, mild, pure, shining, glowing, gilded, gilt, costly, delicate,
                 tender, holy, snow white, leafy]
    verbs: [glow, sparkle, bloom, blossom, adorn, deck, light _ up, gild, waft, flutter (slight),
            twinkle, bud]

  # Ease and good cheer
  - is: pleasure
    weight: faint
    register: tale
    sense: tale
    verbs: [sing (weak), dance (weak), play, skip, hop, clap (weak), sup, dine, rest, repose,
            slumber, dream, sun oneself, warm oneself, jest, ring out|merrily, stuff oneself]
    nouns: [song (weak), music (weak), dance (weak), tune, game, play, sport, jest, plaything, toy,
            cake, wine, honey, roast, pudding, gingerbread, dainties, christmas tree, dream,
            heaven, repose, harvest, comedy, good thing]
    words: [ding dong, tra la, cock a doodle, that will do, with pleasure (weak), yes indeed,
            oh yes]

  # Dear ones
  - is: togetherness
    weight: faint
    register: tale
    sense: tale
    verbs: [embrace (weak), stroke, pat, take _ by the hand, shake hands, take one's hand,
            press one's hand, remain with, come home (weak), return home (weak), welcome (weak)]
    nouns: [bride (weak), bridegroom (weak), sweetheart, darling, beloved, playfellow]
    adjectives: [dear, dearest, own dear]

  # Fortune made and spells undone
  - is: windfall
    weight: weak
    register: tale
    sense: tale
    verbs: [become king, become queen, make _ king|queen, bestow,
            live in peace|plenty|comfort|splendour|splendor, fill one's pocket|pockets|sack,
            get one's wish, take good care of, be well off]
    nouns: [kingdom (faint), heir (faint), sack|bag|purse|heap of gold|money, plenty, wealth]
    words: [well taken care of, as much as he|she|they liked|wanted|could eat,
            everything he|she|they wanted|wished, full of gold|money|provisions|treasure]
  - is: deliverance
    register: tale
    sense: tale
    verbs: [free, release, deliver <person>, disenchant, revive (weak),
            grow well|clear|strong again, find the way, reach home, get safely]
    adjectives: [free (weak), alive, safe]
    words: [alive again, well again, as good as new, none the worse, at an end (weak)]
  - is: gladness
    verbs: [rub one's hands (weak), laugh heartily|aloud|merrily, crow with delight]
    words: [tears of gladness (strong), eyes gleamed, eyes beamed, eyes danced, face shone,
            face beamed, face glowed, heart danced, heart bounded, heart rejoiced, who so happy,
            as happy as, in high spirits|glee|feather, not a care]
    adverbs: [willingly (weak), pleasantly (weak), cheerily, composedly (faint), contentedly]
  - is: good-quality
    weight: normal
    words: [what a beautiful|lovely|fine|pretty|splendid|charming|glorious|wonderful|delightful,
            how beautiful|lovely|pretty|splendid|charming|glorious|nice|nicely|sweet|sweetly,
            how delightful|pleasant|fine|grand,
            that is capital]

  # What is said to be pleasant, in so many words
  - is: good-quality
    register: tale
    sense: tale
    weight: weak
    adjectives: [good, capital, comfortable, snug, pleasanter]

  # How tales end well
  - is: milestone
    register: tale
    sense: tale
    verbs: [hold wedding, celebrate wedding|marriage, take _ for one's wife|bride|husband,
            make _ one's wife|queen|bride, become one's wife|queen|bride, give _ one's daughter,
            lead _ to the altar|church, lead _ home (weak), inherit kingdom|crown|throne,
            bear son|daughter|child, reign (weak), set crown]
    nouns: [pomp (weak), wedding guest, bridal (weak), christening feast, king's daughter (slight),
            little daughter|son (slight)]
    words: [be my wife|queen|bride|husband, until their death|deaths (weak),
            till their death (weak), to the end of their days|lives, all their days|lives (weak),
            all our days (weak), to this day (slight), living still (weak), living there still,
            for many years (slight), half his kingdom|lands, many a year (slight)]
  - is: deliverance
    register: tale
    sense: tale
    verbs: [hear one's prayer, answer one's prayer, open one's eyes (faint),
            come to oneself (weak), come safely, be oneself again, lift the curse|spell,
            put an end to (weak), rid _ of (weak), get clear|free]
    words: [cares|troubles|sorrows|fears were over|ended|gone|forgotten, cares were at an end,
            safe at home, safe home, at liberty, open air (weak), enough to last|eat|live,
            enough and to spare, never knew want]
  - is: togetherness
    register: tale
    sense: tale
    verbs: [throw oneself on|upon one's neck, throw oneself into one's arms, run to meet,
            run|rush|fly into one's arms, run home to (weak), take _ on one's knee|lap,
            lift _ on one's horse, cover _ with kisses,
            kiss one's cheek|hand|forehead|lips|eyes|mouth, stroke one's hair|cheek|head,
            look into one's eyes (weak), sit side by side (weak), grow fond, take _ to one's heart,
            lick one's hand]
    words: [side by side (faint),
            dear child|children|mother|father|wife|husband|friend|sister|brother (faint)]
  - is: gladness
    register: tale
    sense: tale
    weight: normal
    verbs: [toss|throw|fling|wave one's cap|hat, shout hurrah, whistle on one's way,
            skip away|along|off|home, trip along (weak), crow (weak), hug oneself,
            turn head over heels, kick up one's heels, sing aloud|out, burst into song, praise god,
            feast one's eyes, drink in]
    words: [light as a feather|bird|air, light heart, just what i wished, the very thing,
            what luck, what fun, what joy, what a treat|pleasure|blessing, how good it,
            how happy|glad, full of peace|joy|sunshine|love|life, cheeks glowed|grew red (weak)]
  - is: pleasure
    register: tale
    sense: tale
    weight: weak
    verbs: [spread table, lay|set table (slight), eat heartily, make holiday, keep christmas,
            play together|about, sing gaily]
    nouns: [roast goose|meat|beef|fowl, plum pudding|cake, sweetmeats, dainty dish,
            good meal|dinner|supper|bed, soft bed, warm stove|room|fire|bed|nest,
            fine clothes|dress, white bread, illumination, merry go round]

  # Words that only a tale uses, and so show that it is one
  - is: plain
    implies: character
    sense: of-tales
    words: [shalt, wilt thou, hast, hath, dost, doth, art thou, canst, wouldst, shouldst, thine,
            thyself, whither, whence, hither, thither, yonder, quoth, ere, nay, forsooth, prithee,
            hark, methinks, thereupon, once upon a time]
    nouns: [maiden, damsel, huntsman, woodcutter, swineherd, elf, mermaid, stepmother]
