# The news of sport, the arts, celebrities and daily life.

entries:
  # Sport results
  - is: success
    nouns: [comeback (weak), winning streak|run|start, hat trick, home run (weak), homer (faint),
            touchdown (weak), grand slam (weak), clean sheet|sweep, shutout (weak), pole position (weak),
            world record, new record, title win, hall of fame, mvp, heroics, match winner, last gasp winner]
    verbs: [clinch, romp (weak), cruise past|to (faint), edge past|out (weak), ease past|through (weak),
            see off (faint), outclass, outplay, outlast (weak), outshine, trounce (weak), rout (weak),
            storm|roar|battle back, set|break|smash|shatter|equal record, retain|defend title|crown,
            lift|hoist trophy|cup, reach final|semifinal|quarterfinal|playoff, book place|spot (weak),
            take the lead (weak), go top, top the table|chart|list|poll, strike gold, reign supreme,
            dominate (faint), shine (faint), steal the show]
    adjectives: [unbeaten, undefeated, unbeatable, unstoppable, record breaking, in form (faint)]
  - is: failure
    nouns: [losing streak, drubbing, early exit, wooden spoon, own goal, injury blow, blow (faint)]
    verbs: [crash out, slump to defeat, blow lead, come up short, limp off (weak), miss the cut]
    adjectives: [winless, sidelined]
    words: [out for the season]
  - is: pleasure
    weight: faint
    nouns: [world cup|series, playoff, kickoff, all star, derby, grand prix, regatta, fan, mascot]

  # The arts
  - is: success
    nouns: [box office hit, smash hit, blockbuster (weak), bestseller (weak), best seller (weak),
            chart topper, rave review, standing ovation, acclaim, accolade, laureate, lifetime achievement,
            knighthood, damehood, stardom, fame (faint), box office (faint), big break]
    verbs: [go platinum, go viral (weak), sweep award, scoop (faint), fetch (faint), snap _ up (weak)]
    adjectives: [acclaimed, award winning, prize winning, chart topping, celebrated (weak), star studded]
  - is: acceptance
    weight: weak
    verbs: [hail, laud, fete, salute, crown, induct, extol, pay tribute|homage]
    nouns: [tribute, homage]
  - is: pleasure
    weight: faint
    nouns: [premiere, gala, red carpet, exhibition, exhibit, retrospective, gallery, museum, art, artwork,
            sculpture, opera, ballet, musical, symphony, jazz, album, song, music, tune, gig, tour, encore,
            comedy, sitcom, cartoon, animation, sequel, movie, film, poetry, poem, fashion, catwalk,
            fashion show|week, pageant, extravaganza, jubilee, centenary, centennial, superstar, star,
            pop|rock|movie|film star, superhero, legend, icon, diva, video game, toy, fairy tale, fairytale]
    verbs: [star, premiere, serenade, take the stage, hit the stage|screen]
  - is: letdown
    nouns: [box office flop|bomb, poor|bad|scathing review]
    words: [pulled from, off the air (weak)]

  # Celebrities
  - is: milestone
    nouns: [baby joy|bump, wedding bell|date|plan, nuptials, royal wedding|baby, adoption (weak), newlywed]
    verbs: [wed, welcome baby|son|daughter|child|twin]
  - is: togetherness
    weight: weak
    nouns: [romance, love story, lovebird, fairytale|happy ending]
    verbs: [rekindle, find love]
  - is: parting
    nouns: [marriage split|breakdown, divorce battle]
    verbs: [file for divorce, call it quits]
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
    nouns: [getaway, spa, resort, oasis, haven, luxury, leisure, pastime, hobby, gourmet, cuisine, delicacy,
            champagne, chocolate, cocktail, wine, garden, gardening, summer, springtime, playground, zoo,
            aquarium, circus, panda, penguin, nature, magic, dream, style, flair, flavour|flavor,
            harmony, serenity, tranquillity|tranquility, comfort, inspiration, creativity, imagination,
            humour|humor, wit, vitality, renaissance, tradition, heritage, homecoming]
    verbs: [pamper, bloom, blossom, sparkle, twinkle, glow, spice _ up, liven _ up]
    words: [good life, home sweet home, at home (faint)]
  - is: [virtue, person]
    weight: weak
    nouns: [unsung|local hero, philanthropist, good samaritan, role model, whiz kid, prodigy, centenarian (faint)]

  # Oddities
  - is: surprise
    weight: weak
    nouns: [mystery, enigma, oddity, anomaly (faint), paradox (faint), twist (faint), shocker (normal),
            stunner, bombshell, revelation, shock win|victory|result|exit, ufo, alien (faint), extraterrestrial,
            phenomenon (faint)]
    adjectives: [bizarre, freak, wacky, outlandish, unheard of, unprecedented, improbable, unlikely (faint),
                 unorthodox, counterintuitive]
    verbs: [defy the odds|expectation|logic|gravity, debunk, resurface (faint)]
