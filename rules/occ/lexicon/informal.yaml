# Slang, interjections, swearing, emoticons and emoji.

entries:
  # Delight
  - is: gladness
    affects: writer
    words: [yay, yayy, yippee, hooray, hurray, hurrah, huzzah, woohoo, woo hoo, wahoo, whoopee,
            woot, yeehaw, yess, yas, yass, hell|heck|fuck yeah|yes, booyah, hallelujah, goody, tgif,
            ftw (normal), best day ever, good vibes, good times, life is good, living the dream,
            living my best life, happy days (normal), congrats, congratulations,
            happy birthday|anniversary|holidays|christmas (normal), happy new year (normal),
            merry christmas (normal)]
  - is: gladness
    affects: writer
    weight: weak
    words: [lol, lolol, lmao, lmfao, rofl, haha, hahaha, hahahaha, ha ha, hehe, hehehe, heehee,
            teehee]
  - is: gladness
    adjectives: [stoked, psyched, chuffed, hyped, pumped (weak), buzzing (weak), amped, jazzed,
                 giddy (weak)]
    verbs: [have a blast|ball, have a whale of a time, get a kick out of, vibe (weak)]
  - is: good-quality
    adjectives: [cool (faint), epic, rad, dope (faint), fab, ace (faint), brill, smashing (faint),
                 super, groovy, stonking, kickass, kick ass, badass, amazeballs, awesomesauce,
                 legit (faint)]
    nouns: [banger, game changer, cracker (faint)]
    words: [so cool|good (normal), you rock (normal), this rocks (normal), "chef's kiss (normal)",
            "the bee's knees", top tier, nice one, love it (strong), 10/10 (normal)]
  - is: pride
    weight: normal
    verbs: [crush it]
    words: [go me, like a boss]
  - is: gratitude
    affects: writer
    weight: normal
    words: [thanx, thnx, tysm, tyvm, ty (weak), cheers (weak), "you're a star|legend|gem",
            "you're the best", shout out (weak), shoutout (weak)]
  - is: fondness
    affects: writer
    weight: normal
    words: [aw (weak), aww, ily, luv, xoxo, mwah, adorbs, yum, yummy]

  # Surprise
  - is: astonishment
    affects: writer
    weight: normal
    words: [wow, woah, whoa, wowza, omg, omfg, oh my god|gosh|goodness|word, oh my (weak), gosh,
            golly, blimey, crikey, good grief|heavens|lord|gracious, goodness me|gracious,
            my goodness, holy cow|moly|crap|shit|smokes, no way (weak), "who'd have thought",
            would you believe, well i never, what on earth, what the heck, mind blown, plot twist,
            go figure, you what, say what (weak), huh (weak), shook (faint), "?! (weak)",
            "!? (weak)"]

  # Sadness and disappointment
  - is: sadness
    affects: writer
    words: [boo hoo, boohoo, fml, oh no (weak), oh dear (weak), noo, sadface, sad face, ouch (weak),
            welp (weak), why me (normal), dead inside, in my feels]
  - is: disappointment
    adjectives: [gutted, bummed, bummed out]
  - is: disappointment
    affects: writer
    nouns: [bummer, downer (normal), buzzkill]
    words: [meh (normal), aw man (normal), shucks (normal), epic fail (normal)]
  - is: bad-quality
    weight: normal
    verbs: [suck (weak), suck ass, go down the toilet|pan]
    adjectives: [crappy, shitty, sucky, crummy, naff, janky, rubbishy, craptastic]
    nouns: [dumpster fire, hot mess, train wreck, trainwreck, shitshow, shit show, clusterfuck]
    words: [this|that|it sucks]

  # Fear
  - is: fright
    affects: writer
    weight: normal
    words: [yikes, eek, eep, uh oh, gulp (weak), help me (weak), nightmare fuel,
            oh shit|crap (weak), god help me|us, heaven help me|us]
  - is: fright
    verbs: [shit|crap oneself (normal), shit bricks, brick it, wig out, sweat bullets,
            stress out (normal)]
    adjectives: [scared shitless, antsy (weak)]

  # Annoyance and swearing
  - is: anger
    affects: writer
    words: [grr, argh, arghh, aargh, ffs, wtf (normal), wth (normal), stfu, gtfo, dammit, damnit,
            damn it, goddammit, goddamnit, god damn it, damn|screw|fuck|curse you,
            fuck|screw|sod this|that|it, fuck|piss|sod|bugger off, go to hell, shut up (normal),
            what the hell|fuck (normal), "for fuck's|god's|christ's|heaven's|pete's|pity's sake",
            for goodness|fucks|gods sake, for crying out loud, bloody hell (normal),
            are you kidding (normal), "you've got to be kidding|joking",
            you must be joking (normal), give me a break, what a joke, is a joke (normal),
            thanks for nothing (decisive), the nerve of, the cheek of, the audacity,
            get lost (weak), piece of shit|crap|junk|garbage, son of a bitch,
            pain in the ass|arse|neck|butt|backside, bullshit, bollocks, horseshit]
  - is: anger
    affects: writer
    weight: weak
    words: [ugh, ughh, urgh, smh, sheesh, jeez, geez, pfft, tsk, humph, hmph, bah, damn, damned,
            darn, dang, drat, goddamn, goddamned, fuck, fucking, fuckin, effing, frigging,
            freaking (faint), shit, crap, bugger, bs, yeah right, not again, come on (faint),
            "seriously?"]
  - is: anger
    adjectives: [pissed, pissed off, hacked|cheesed|ticked|teed off, salty (faint), narked,
                 ratty (weak), butthurt, hangry]
    verbs: [flip out, lose one's shit, rage quit, go apeshit|mental|postal]
  - is: anger
    affects: object
    verbs: [piss _ off, do one's head in, grind one's gears]

  # Names called in anger
  - is: [anger, person]
    affects: writer
    weight: normal
    nouns: [idiot, moron, jerk (weak), asshole, arsehole, bastard, bitch, dickhead, douchebag,
            douche, jackass, dumbass, prick (weak), twat, wanker, tosser, prat, pillock,
            git (faint), imbecile, nitwit, halfwit, dimwit, numbskull, scumbag, lowlife, shithead,
            fucker, motherfucker]

  # Disgust
  - is: revulsion
    affects: writer
    words: [yuck, yuk, ew, eww, eew, eugh, ick, blech, bleh (weak), bleugh, pee yew]
    adjectives: [yucky, icky, minging, grody, skanky, skeevy]

  # Slips
  - is: shame
    affects: writer
    weight: normal
    words: [oops (weak), whoops (weak), oopsie (weak), doh, "d'oh", facepalm, silly|stupid me]
    adjectives: [cringey, cringy]
  - is: guilt
    affects: writer
    weight: normal
    words: [my bad, soz, sry]

  # Emoticons and emoji
  - is: gladness
    affects: writer
    weight: normal
    words: [":)", ":-)", ":))", ":D", ":-D", "=)", "=D", "^_^", "^^", ";) (weak)", ";-) (weak)",
            ":P (weak)", ":-P (weak)", xd (weak), '\o/', 😀, 😃, 😄, 😁, 😆, 😊, ☺, 🙂 (weak), 😂, 🤣, 😹, 😺,
            😸, 😇, 😎, 🤗, 🤩, 🥳, 😋, 😛 (weak), 😜 (weak), 😝 (weak), 😉 (weak), 🎉, 🎊, 🎈, 🥂, 🍾, 🙌, 💃, 🕺,
            ✨ (weak), 🌞 (weak), 🌈 (weak), 👍 (weak), 👌 (weak), 💯 (weak), 🎂 (weak), 🎁 (weak)]
  - is: fondness
    affects: writer
    weight: normal
    words: ["<3", ":*", ❤, ♥, 😍, 🥰, 😘, 😻, 💕, 💖, 💗, 💓, 💞, 💘, 💝, 💙, 💚, 💛, 💜, 🧡, 🤍, 🫶]
  - is: sadness
    affects: writer
    weight: normal
    words: [":(", ":-(", ":((", ":'(", "=(", "</3", t_t, ";_;", 😢, 😭, 😥, 😔, ☹, 🙁, 😿, 💔, 🥺 (weak),
            🥲 (weak), 😪 (weak), 😩, 😫, 😣, 😖 (weak)]
  - is: disappointment
    affects: writer
    weight: normal
    words: [":/ (weak)", ":-/ (weak)", 😞, 😕 (weak), 👎]
  - is: anger
    affects: writer
    weight: normal
    words: [">:(", ">:-(", "-_- (weak)", 😠, 😡, 🤬, 😤, 👿, 😾, 💢, 🖕, 🙄, 😒, 😑 (weak)]
  - is: fright
    affects: writer
    weight: normal
    words: [😨, 😰, 😱, 😧, 😟, 🙀, 😬 (weak)]
  - is: revulsion
    affects: writer
    words: [🤢, 🤮, 💩 (weak)]
  - is: astonishment
    affects: writer
    weight: normal
    words: [":O", ":-O", o_o, 😮, 😯, 😲, 🤯]
  - is: shame
    affects: writer
    weight: normal
    words: [😳, 🙈 (weak), 🤦 (weak), 🫣 (weak)]
  - {is: relief, affects: writer, weight: normal, words: [😌, 😅 (weak)]}
  - {is: hopefulness, affects: writer, weight: normal, words: [🤞]}
  - {is: gratitude, affects: writer, weight: weak, words: [🙏]}
  - {is: admiration, affects: writer, weight: normal, words: [👏]}
  - {is: pride, affects: writer, weight: weak, words: [💪, 🏆, 🥇]}
