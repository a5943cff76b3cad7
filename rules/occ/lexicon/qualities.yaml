# Words that judge: good and bad, lovely and ugly, interesting and dull.

entries:
  # Good
  - is: good-quality
    weight: normal
    adjectives: [wonderful, fantastic, fabulous, marvellous|marvelous, terrific, superb, splendid,
                 excellent, brilliant, amazing, awesome, outstanding (weak), magnificent, glorious,
                 phenomenal, sensational, stellar (weak), tremendous (weak), incredible (weak),
                 sublime, heavenly, magical, unforgettable, flawless, impeccable, superlative,
                 first rate, top notch, world class, second to none, masterful, stupendous]
    nouns: [great|wonderful news, best thing|gift]
    words: ["couldn't be better|happier (strong)", could not be better|happier (strong),
            never better, out of this world, five stars, highly recommend|recommended,
            worth every penny, like a charm|dream]
  - is: good-quality
    adjectives: [great, perfect, nice, pleasant, memorable, exceptional, remarkable,
                 favourite|favorite, agreeable, worthwhile, wholesome, refreshing, comfy, luxurious,
                 priceless, precious, invaluable, seamless, effortless, hassle free, user friendly,
                 ingenious, legendary, idyllic, congenial, fruitful, beneficial, nifty,
                 accurate (faint), competent, intelligent (faint), productive, meaningful,
                 unparalleled, rousing (faint), convincing (faint), speedy (faint), timely (faint)]
    nouns: [perfection, excellence, brilliance, greatness, paradise, good|nice|great day]
    words: [spot on, just right, just what i needed|wanted, worth it, so far so good]
  - is: good-quality
    weight: faint
    adjectives: [good, fine, ideal, positive, favourable|favorable, decent, comfortable, convenient,
                 useful, handy, valuable, reliable, efficient, effective, fresh, special, superior,
                 premium, smart, clever, neat, smooth, easy, intuitive, peaceful, tranquil,
                 satisfactory, prestigious, popular, famous, renowned, iconic, classic, grand,
                 worthy, lively, vibrant, bright]
    words: [best, better, finest, greatest]

  # Bad
  - is: bad-quality
    weight: normal
    adjectives: [awful, terrible, horrible, dreadful, horrid, horrendous, horrific, atrocious,
                 abysmal, lousy, ghastly, hellish, unbearable, disastrous, devastating, godawful,
                 unspeakable]
    nouns: [terrible|awful news, worst day|thing|moment|time|night|experience, living hell]
    words: [from bad to worse, "couldn't be worse", could not be worse, from hell]
  - is: bad-quality
    adjectives: [bad, nasty, unpleasant, disagreeable, grim, pointless, worthless, inferior,
                 substandard, third rate, unappealing, troublesome, uncomfortable, chaotic, shabby,
                 tacky, ugly, unsightly, unattractive, drab, boring, tedious, monotonous,
                 meaningless, senseless, hideous, dire, inexperienced (faint), unrealistic (faint),
                 impractical, unconvincing, erratic, ruinous, unfit, wearisome,
                 inconsistent (faint)]
    nouns: [boredom, tedium, eyesore, mediocrity, monotony, futility, awfulness, ugliness,
            absurdity, worthlessness]
    words: [worst, worse, no good]
  - is: bad-quality
    weight: faint
    adjectives: [poor, negative, unfavourable|unfavorable, adverse, inadequate, deficient, flawed,
                 problematic, undesirable, unsuitable, ineffective, inefficient, difficult, tough,
                 harsh, dull, bored, confusing, outdated, obsolete, weak, feeble, unhealthy, wrong]

  # Bad, and someone's fault
  - is: [bad-quality, wrong]
    weight: normal
    adjectives: [useless, pathetic, shoddy, idiotic, moronic, asinine, laughable, farcical,
                 shambolic, scandalous, stupid (weak), dumb (weak), brainless, mindless (weak),
                 clueless (weak)]
    nouns: [nonsense, farce, travesty, shambles, stupidity, idiocy, drivel, lunacy, madness (weak)]

  # Lovely to see, hear or meet
  - is: beauty
    adjectives: [beautiful, lovely, gorgeous, stunning, breathtaking, exquisite, adorable, cute,
                 charming, enchanting, ravishing, dazzling, lovable|loveable, endearing,
                 picturesque, spectacular, radiant (weak), pretty (weak), handsome (weak),
                 good looking (weak), elegant (weak), graceful (weak), attractive (weak),
                 alluring (weak), appealing (weak), glamorous (weak), stylish (weak), chic (weak),
                 scenic (weak), majestic (weak), sweet (weak), dainty (weak), quaint (weak),
                 cuddly (weak), fluffy (faint), angelic (weak), fragrant (weak), melodious (weak),
                 tuneful (weak), harmonious (weak), dreamy (weak), lush (faint),
                 colourful|colorful (faint), sparkling (weak), glittering (weak), gleaming (faint),
                 shimmering (faint), pristine (faint), sleek (faint), sexy (faint), starry (weak),
                 moonlit (faint)]
    nouns: [beauty (weak), loveliness, elegance (weak), charm (weak), glamour|glamor (weak),
            grandeur (weak), radiance (weak), sunset (weak), sunrise (weak), blossom (weak),
            birdsong (weak), northern lights (weak), fragrance (faint), melody (faint),
            scenery (faint), flower (faint), rose (faint), butterfly (faint), starlight (faint)]

  # Interesting
  - is: curiosity
    adjectives: [interesting (weak), fascinating, intriguing, captivating, gripping, riveting,
                 enthralling, engrossing, mesmerising|mesmerizing, spellbinding, thought provoking,
                 compelling (weak), absorbing (faint), stimulating (weak), engaging (faint),
                 enlightening (weak), insightful (weak), informative (faint), quirky (weak),
                 whimsical (weak), offbeat (weak), exotic (faint), imaginative (weak),
                 inventive (weak), creative (faint), unique (faint), rare (faint),
                 futuristic (weak), tantalising|tantalizing]
    nouns: [novelty (weak), marvel (weak), page turner, spectacle (faint), curio (weak)]

  # The same words, where nothing is judged
  - is: plain
    words: [a good|great deal, a good|great many, as good as, had better, "'d better", at best,
            at worst, best before, best practice|practices, best known, better known, pretty much,
            present|past perfect, perfect square|tense, worst case, sweet potato|potatoes|corn,
            fine print]
  - is: plain
    nouns: [content, cross, tense, pine, nettle, bristle, caper, beam, quail, blubber, baffle, rue,
            relish, rivet, stern, bellows, brood, gall, quiver, fret, buffet, cuff]
    verbs: [cross, smooth, cool, perfect, gross]
    adverbs: [please, newly, rarely, ideally, effectively, specially, finely, easily, positively,
              freshly]

  # Adverbs that have lost their meaning and only add force
  - degree: raised
    adverbs: [pretty, greatly, tremendously, frightfully, remarkably, exceptionally, madly,
              hopelessly, ridiculously, insanely, perfectly, super, sorely, exceedingly, immensely,
              grossly]

  # "Pretty" after a word of degree describes, and does not add force
  - is: beauty
    words: [very pretty, so pretty, awfully pretty, really pretty, too pretty, wonderfully pretty,
            exceedingly pretty]

  # Bookish praise and blame
  - is: good-quality
    weight: faint
    adjectives: [amiable, affable, astute, shrewd, deft, adept, eloquent, tasteful, stylishly,
                 hearty, mellow, homey, homely, heady, sturdy, durable, trusty, plentiful,
                 enviable, incomparable, irreplaceable, momentous, likeable|likable, sociable]
  - is: bad-quality
    weight: weak
    adjectives: [gaudy, trite, inane, corny, soulless, toothless, haphazard, incoherent,
                 unintelligible, onerous, burdensome, laborious, arduous, untenable, unwieldy,
                 makeshift (faint), patchy (faint), iffy, puny, mundane (faint), tepid (faint)]
