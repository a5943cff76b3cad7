# The news of sport, the arts, celebrities and daily life.

entries:
  # Sport results
  - is: success
    nouns: [winning run|start, homer (faint), clean sheet, shutout (weak), pole position (weak),
            title win, heroics, match winner, last gasp winner]
    verbs: [cruise past|to (faint), edge past|out (weak), ease past|through (weak), see off (faint),
            outlast (weak), rout (weak), storm|roar|battle back, shatter|equal record,
            retain|defend crown, hoist trophy|cup, reach quarterfinal, book place|spot (weak),
            go top, top the table|chart|list|poll, reign supreme, dominate (faint), shine (faint)]
    adjectives: [unbeatable, unstoppable]
  - is: failure
    nouns: [early exit, injury blow, blow (faint)]
    verbs: [slump to defeat, come up short, limp off (weak), miss the cut]
    adjectives: [winless, sidelined]
    words: [out for the season]
  - is: pleasure
    weight: faint
    register: news
    nouns: [world series, kickoff, all star, mascot]

  # The arts
  - is: success
    nouns: [box office hit, smash hit, blockbuster (weak), bestseller (weak), best seller (weak),
            chart topper, laureate, lifetime achievement, damehood, stardom, box office (faint)]
    verbs: [go platinum, go viral (weak), sweep award, scoop (faint), fetch (faint),
            snap _ up (weak)]
    adjectives: [prize winning, chart topping, celebrated (weak), star studded]
  - is: acceptance
    weight: weak
    verbs: [fete, crown, extol, pay tribute|homage]
    nouns: [tribute, homage]
  - is: pleasure
    weight: faint
    register: news
    nouns: [red carpet, retrospective, art, opera, ballet, symphony, jazz, song, music, tune,
            comedy, sitcom, cartoon, animation, sequel, movie, film, poetry, poem, fashion,
            catwalk, fashion show|week, extravaganza, centenary, centennial, superstar, star,
            pop|rock|movie|film star, superhero, legend, icon, diva, fairy tale, fairytale]
    verbs: [star, premiere, take the stage, hit the stage|screen]
  - is: letdown
    nouns: [box office flop|bomb, poor|bad|scathing review]
    words: [pulled from, off the air (weak)]

  # Celebrities
  - is: milestone
    nouns: [baby joy, wedding date|plan, royal wedding|baby]
    verbs: [welcome baby|son|daughter|child|twin]
  - is: togetherness
    weight: weak
    nouns: [lovebird, fairytale ending]
  - is: parting
    nouns: [marriage split|breakdown, divorce battle]
  - is: indecency
    weight: weak
    nouns: [sex tape, porn star, romp (faint), lurid detail]
    adjectives: [lurid, salacious, raunchy, seedy, tawdry]
  - is: wrong
    weight: weak
    nouns: [paparazzi, publicity stunt, antics (faint), outburst]

  # Daily life
  - is: pleasure
    weight: faint
    register: news
    nouns: [oasis, haven, luxury, leisure, gourmet, cuisine, cocktail, wine, gardening, springtime,
            panda, penguin, magic, dream, flair, flavour|flavor, serenity,
            tranquillity|tranquility, inspiration, creativity, imagination, humour|humor, wit,
            vitality, renaissance]
    verbs: [bloom, blossom, sparkle, twinkle, glow, spice _ up, liven _ up]
    words: [good life, home sweet home]
  - is: [virtue, person]
    weight: weak
    nouns: [unsung|local hero, philanthropist, good samaritan, role model, whiz kid, prodigy,
            centenarian (faint)]

  - is: pleasure
    weight: faint
    register: news
    sense: news
    nouns: [world cup, exhibition, video game, toy, chocolate, playground, heaven]
    verbs: [welcome]

  # Oddities
  - is: surprise
    weight: weak
    nouns: [miracle, confusion (faint), mystery, enigma, oddity, paradox (faint), twist (faint),
            shocker (normal), stunner, ufo, alien (faint), extraterrestrial, phenomenon (faint)]
    adjectives: [strange, odd (faint), weird, bizarre, freak, wacky, outlandish, unorthodox,
                 counterintuitive]
    verbs: [defy the expectation|logic|gravity, debunk, resurface (faint)]

  # Winning and losing, as the sports pages say it
  - is: success
    register: news
    sense: news
    verbs: [beat (weak), down (faint), edge (weak), blank (weak), sweep (weak), thrash (weak),
            crush (faint), hammer (weak), thump (weak), upset (faint), outduel, hold _ off (weak),
            rally past, roll past|over (weak), storm into|to, race to|into (weak),
            march on|into (weak), advance to, lift title, take crown, take pole, take series,
            claim title|gold|crown|win|victory|pole|prize, seal series|title|win|victory|promotion,
            clinch title|berth|spot|series, grab lead|win|gold, keep title, extend lead|streak,
            level series, snap skid, stay perfect|unbeaten|top, net (weak), scoop award|prize,
            pick up award|prize, get star|award|honour|honor]
    nouns: [nobel (weak), nobel prize, pulitzer (weak), no hitter, underdog (faint),
            top spot (weak), top seed (weak), top honour (weak), top honor (weak),
            number one (weak), award (weak), honour|honor (weak)]
  - is: failure
    register: news
    sense: news
    verbs: [knock _ out (weak), bow to (weak), stumble (weak), suffer loss, suffer setback,
            suffer blow, concede (weak), rule _ out of, sit out (weak)]
    nouns: [losing run, exit (faint), ejection, red card, suspension (weak), injury (weak)]

  # Rounds reached and rounds lost
  - is: success
    register: news
    sense: news
    words: [through to, into last eight|four|16, into the final|semis|quarters|semifinals,
            on top (faint), in the lead (weak), to victory|glory|title]
    verbs: [lead by (weak), share lead (weak), tie for lead (weak), rally (weak), cruise (weak),
            homer (weak), shine (weak), star (faint), qualify]
  - is: failure
    register: news
    sense: news
    words: [beaten by|in, knocked out, dumped out, out of the cup|race|running, swept by,
            held to a draw (weak)]
  - is: hardship
    register: news
    sense: news
    weight: weak
    nouns: [rehab, divorce, split (faint)]
  - is: milestone
    register: news
    sense: news
    words: [born (weak), gives|gave birth, it's a boy|girl, to wed, ties the knot,
            expecting (faint), turns 100]
  - is: success
    register: news
    sense: news
    words: [wins (weak), straight win|victory, in a row (weak), maiden win|title|victory,
            back on top, first title|win|gold]
  - is: success
    register: news
    sense: news
    weight: strong
    verbs: [snatch win|winner|victory|title|gold|draw, steal win, steal victory, grab winner,
            hit winner|homer, fire _ to victory, shoot _ to victory|lead]
  - is: failure
    register: news
    sense: news
    words: [eliminated in|from|by, out in first|second round, first round exit]

  # In a headline, to beat someone is to win
  - is: success
    register: news
    sense: news
    weight: strong
    verbs: [beat <team>, rally to beat|win, open to rave]
