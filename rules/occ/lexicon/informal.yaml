# Slang, interjections, swearing, emoticons and emoji. Most show that someone speaks for themselves.

entries:
  # Delight
  - is: gladness
    affects: writer
    implies: writer
    words: [yay, yayy, yippee, hooray, hurray, hurrah, huzzah, woohoo, woo hoo, wahoo, whoopee,
            woot, yeehaw, yess, yas, yass, hell|heck|fuck yeah|yes, booyah, hallelujah, goody, tgif,
            ftw (normal), best day ever, good vibes, good times, life is good, living the dream,
            living my best life, happy days (normal), congrats, congratulations,
            happy birthday|anniversary|holidays|christmas (normal), happy new year (normal),
            merry christmas (normal)]
  - is: gladness
    affects: writer
    implies: writer
    weight: weak
    words: [lol (faint), lolol (faint), lmao, lmfao, rofl, haha, hahaha, hahahaha, ha ha, hehe,
            hehehe, heehee, teehee]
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
    implies: writer
    weight: normal
    words: [thanx, thnx, tysm, tyvm, ty (weak), cheers (weak), "you're a star|legend|gem",
            "you're the best", shout out (weak), shoutout (weak)]
  - is: fondness
    affects: writer
    implies: writer
    weight: normal
    words: [aw (weak), aww, ily, luv, xoxo, mwah, adorbs, yum, yummy]

  # Surprise
  - is: astonishment
    affects: writer
    implies: writer
    weight: normal
    words: [wow, woah, whoa, wowza, omg (faint), omfg (faint), oh my god|gosh|goodness|word,
            oh my (weak), gosh, golly, blimey, crikey, good grief|heavens|lord|gracious,
            goodness me|gracious, my goodness, holy cow|moly|crap|shit|smokes (weak),
            no way (weak), "who'd have thought", would you believe, well i never, what on earth,
            what the heck, mind blown, plot twist, go figure, you what, say what (weak),
            huh (weak), shook (faint), "?! (weak)", "!? (weak)"]

  # Sadness and disappointment
  - is: sadness
    affects: writer
    implies: writer
    words: [boo hoo, boohoo, fml, oh no (weak), oh dear (weak), noo, sadface, sad face, ouch (weak),
            welp (weak), why me (normal), dead inside, in my feels]
  - is: disappointment
    adjectives: [gutted, bummed, bummed out]
  - is: disappointment
    affects: writer
    implies: writer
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
    implies: writer
    weight: normal
    words: [yikes, eek, eep, uh oh, gulp (weak), nightmare fuel, oh shit|crap (weak),
            god help me|us, heaven help me|us]
  - is: fright
    verbs: [shit|crap oneself (normal), shit bricks, brick it, wig out, sweat bullets,
            stress out (normal)]
    adjectives: [scared shitless, antsy (weak)]

  # Annoyance and swearing
  - is: anger
    affects: writer
    implies: writer
    words: [grr, argh, arghh, aargh, ffs, wtf (weak), wth (normal), stfu, gtfo, dammit, damnit,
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
    implies: writer
    weight: weak
    words: [ugh, ughh, urgh, smh, sheesh, jeez, geez, pfft, tsk, humph, hmph, bah, damn, damned,
            darn, dang, drat, goddamn, goddamned, fuck, fucking, fuckin, effing, frigging,
            freaking (faint), shit, crap, bugger, bs, yeah right, not again, "seriously?"]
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
    implies: writer
    weight: normal
    nouns: [idiot, moron, jerk (weak), asshole, arsehole, bastard, bitch, dickhead, douchebag,
            douche, jackass, dumbass, prick (weak), twat, wanker, tosser, prat, pillock,
            git (faint), imbecile, nitwit, halfwit, dimwit, numbskull, scumbag, lowlife, shithead,
            fucker, motherfucker]

  # Disgust
  - is: revulsion
    affects: writer
    implies: writer
    words: [yuck, yuk, ew, eww, eew, eugh, ick, blech, bleh (weak), bleugh, pee yew]
    adjectives: [yucky, icky, minging, grody, skanky, skeevy]

  # Slips
  - is: shame
    affects: writer
    implies: writer
    weight: normal
    words: [oops (weak), whoops (weak), oopsie (weak), doh, "d'oh", facepalm, silly|stupid me]
    adjectives: [cringey, cringy]
  - is: guilt
    affects: writer
    implies: writer
    weight: normal
    words: [my bad, soz, sry]

  # Emoticons and emoji
  - is: gladness
    affects: writer
    implies: writer
    weight: normal
    words: [":)", ":-)", ":))", ":D", ":-D", "=)", "=D", "^_^", "^^", ";) (weak)", ";-) (weak)",
            ":P (weak)", ":-P (weak)", xd (weak), '\o/', 😀, 😃, 😄, 😁, 😆, 😊, ☺, 🙂 (weak), 😂, 🤣, 😹, 😺,
            😸, 😇, 😎, 🤗, 🤩, 🥳, 😋, 😛 (weak), 😜 (weak), 😝 (weak), 😉 (weak), 🎉, 🎊, 🎈, 🥂, 🍾, 🙌, 💃, 🕺,
            ✨ (weak), 🌞 (weak), 🌈 (weak), 👍 (weak), 👌 (weak), 💯 (weak), 🎂 (weak), 🎁 (weak)]
  - is: fondness
    affects: writer
    implies: writer
    weight: normal
    words: ["<3", ":*", ❤, ♥, 😍, 🥰, 😘, 😻, 💕, 💖, 💗, 💓, 💞, 💘, 💝, 💙, 💚, 💛, 💜, 🧡, 🤍, 🫶]
  - is: sadness
    affects: writer
    implies: writer
    weight: normal
    words: [":(", ":-(", ":((", ":'(", "=(", "</3", t_t, ";_;", 😢, 😭, 😥, 😔, ☹, 🙁, 😿, 💔, 🥺 (weak),
            🥲 (weak), 😪 (weak), 😩, 😫, 😣, 😖 (weak)]
  - is: disappointment
    affects: writer
    implies: writer
    weight: normal
    words: [":/ (weak)", ":-/ (weak)", 😞, 😕 (weak), 👎]
  - is: anger
    affects: writer
    implies: writer
    weight: normal
    words: [">:(", ">:-(", "-_- (weak)", 😠, 😡, 🤬, 😤, 👿, 😾, 💢, 🖕, 🙄, 😒, 😑 (weak)]
  - is: fright
    affects: writer
    implies: writer
    weight: normal
    words: [😨, 😰, 😱, 😧, 😟, 🙀, 😬 (weak)]
  - is: revulsion
    affects: writer
    implies: writer
    words: [🤢, 🤮, 💩 (weak)]
  - is: astonishment
    affects: writer
    implies: writer
    weight: normal
    words: [":O", ":-O", o_o, 😮, 😯, 😲, 🤯]
  - is: shame
    affects: writer
    implies: writer
    weight: normal
    words: [😳, 🙈 (weak), 🤦 (weak), 🫣 (weak)]
  - {is: relief, affects: writer, implies: writer, weight: normal, words: [😌, 😅 (weak)]}
  - {is: hopefulness, affects: writer, implies: writer, weight: normal, words: [🤞]}
  - {is: gratitude, affects: writer, implies: writer, weight: weak, words: [🙏]}
  - {is: admiration, affects: writer, implies: writer, weight: normal, words: [👏]}
  - {is: pride, affects: writer, implies: writer, weight: weak, words: [💪, 🏆, 🥇]}

  # The shorthand of chat, which nobody uses in plain prose
  - is: plain
    implies: writer
    sense: chat
    words: [rn, af, asf, ngl, idk, idc, imo, imho, btw, brb, irl, ikr, fr, lowkey, highkey, deadass,
            bruh, bro, dude, yall, y'all, kinda, sorta, tho, bday, bestie, fam, innit, tmrw, tmr,
            "2day", "2nite", nah, yeah, yep, nope, literally]

  # Delight, as it is typed now
  - is: gladness
    affects: writer
    implies: writer
    weight: normal
    words: [let's goo|gooo, lesgo, lessgo, lfg, get inn|innn, eeek (weak), squee, woop, wooo, yaay,
            yeet (weak), hooyah, ayy, wheee, big w, huge w, big win, absolute scenes, good stuff,
            happy camper, buzzin, bring it on (weak), so ready (weak), "made my day",
            made my whole|entire day, made my week|night|year, best feeling, feels good,
            winning at life, life's good, what a time to be alive, so worth it, here for it,
            im dead (weak), cannot stop smiling|grinning|laughing, happy dance, 🔥, 🥹 (weak),
            🤪 (weak), 😏 (faint), 🤭 (weak), 🍻, 🍰 (weak), 🎶 (weak), ☀ (weak), 🌟 (weak), ⭐ (weak),
            🌸 (weak), 🌺 (weak), 💐 (weak), 🌹 (weak), 💍 (weak), 🎓 (weak), 🏖 (weak), 🐶 (faint),
            🐱 (faint), 🤘 (weak), 🤙 (weak), ✌ (weak), 💫 (weak), 🎄 (weak), ":3", ^.^]
  - is: good-quality
    implies: writer
    weight: normal
    words: [bussin, goated, so lit, so fire, straight fire, no notes (weak), hits different,
            on point, on fleek, da bomb, such a vibe, yaas, poggers, pog, top drawer,
            the dog's bollocks, sweet as, bonza, killing it, smashed it, so sick (weak),
            wholesome af]

  # Exasperation
  - is: anger
    affects: writer
    implies: writer
    weight: normal
    words: [istg, i swear to god, so done, done with this, so over it|this, over this shit|crap,
            sick n tired, who|what|why|how tf, who|why|how the fuck|hell, tf (weak), jfc, gtf, foh,
            fck, fk, fkn, fking, fcking, effin, f this|that|you|off, "f*** (weak)", "f*ck", "f**k",
            "f*cking", "sh*t (weak)", "s*** (weak)", ffsake, gah, grrr, rawr (faint),
            are you serious, are you for real, you serious, you for real, you cannot be serious,
            you can't be serious, how hard is it, how hard can it be, is it too much to ask,
            is it that hard, make it make sense, do your job, not cool, not funny, get in the bin,
            load of rubbish|crap|bull|bollocks|nonsense|garbage|shit, absolute joke|disgrace|clown,
            bloody joke, clown show, taking the piss|mick|mickey, zero respect, mind your business,
            leave me alone, back off, bite me, get stuffed|bent|wrecked, up yours, kiss my ass|arse,
            screw them|him|her, fuck them, fuck him, fuck her, don't you dare, gonna scream,
            going to scream, about to lose it, doing my head in, on my last nerve, boils my piss,
            big mad, 🤡, 🤨 (weak), 😐 (faint), 🗑 (weak), 💣 (weak), 👊 (weak)]
  - is: [anger, person]
    affects: writer
    implies: writer
    weight: weak
    nouns: [muppet, knobhead, bellend, numpty, plonker, dipshit, dumbfuck, asshat, jerkface,
            fuckwit, cunt, dick (weak), twit, nutjob]

  # Low spirits
  - is: sadness
    affects: writer
    implies: writer
    weight: normal
    words: [another l, big l, took an l, take the l, sadge, big sad, sad times, sad af, feels bad,
            feelsbadman, not okay|ok tbh, i'm not okay|ok|fine|alright,
            i am not okay|ok|fine|alright, forever alone, wish you were here, fly high,
            gone too soon, it is what it is (weak), story of my life (weak), hate my life,
            life sucks, what's the point, whats the point, can't take this|it anymore,
            can't do this anymore, heart can't take, destroyed me (weak), broke me, wrecked me,
            right in the feels, the feels (weak), down bad, ugly crying, crying rn, brb crying,
            "*sigh*", le sigh, waah, wah (weak), 🥀, 🕊 (weak), 😓 (weak), 😶 (faint), 🫠 (weak),
            🖤 (faint), 🌧 (weak), 😮‍💨 (weak), ":c", ;(, qq, t.t]

  # Nerves
  - is: fright
    affects: writer
    implies: writer
    weight: normal
    words: [so screwed, i'm screwed|cooked|doomed|toast|fucked|done for,
            we're screwed|cooked|doomed|toast|fucked, i am screwed|doomed|fucked, gonna kill me,
            going to kill me, pray for me, wish me luck (weak), send help,
            please be ok|okay|alright|safe, please let _ be ok|okay, nope nope, hell no (weak),
            oh god (weak), oh fuck (weak), bricking it, shitting myself, freaking out, freakin out,
            mile a minute (weak), creeped out, big yikes, 🫨, 😵 (weak), 🥶 (faint), 👻 (faint),
            ⚠ (faint)]
  - is: menace
    implies: writer
    weight: weak
    adjectives: [sus, sketchy, dodgy looking]

  # Revulsion
  - is: revulsion
    affects: writer
    implies: writer
    words: [vom, gag me, that's rank|grim|nasty|foul|minging, so rank|nasty|foul, nasty af,
            eye|brain bleach, can't unsee, cannot unsee, threw up in my mouth, tmi (weak), eurgh,
            euw, yuckk, blergh, 🤧 (faint), 😷 (faint), 🪳 (weak)]

  # Double takes
  - is: astonishment
    affects: writer
    implies: writer
    weight: normal
    words: [wait what, since when (weak), no wayy, no freaking|fucking way, shooketh,
            didn't see that|this|it coming, did not see that coming, did not see this coming,
            that escalated quickly, are you sure (faint), "for real? (weak)", whaat, wut,
            wat (weak), oh wow, oh snap, oh damn (weak), mindblown, you're kidding|joking (weak),
            get outta here, 👀 (weak), 😦, ⁉]

  # Wanting to vanish, and owning up
  - is: shame
    affects: writer
    implies: writer
    weight: normal
    words: [kill me now, awks, awkies, so cringe, dying of cringe|embarrassment, died inside,
            crawl into a hole, crawl under a rock, ground swallow me, never showing my face,
            never live this|it|that down, why am i like this, 🫥 (weak)]
  - is: guilt
    affects: writer
    implies: writer
    weight: normal
    words: [that's on me, that one's on me, that ones on me, this is on me, i'm the worst,
            i am the worst, feel like a jerk|dick|ass|asshole|bitch|monster,
            feel like such a jerk|dick|bitch|monster, sowwy, i owe you an apology]
  - is: gladness
    affects: writer
    implies: writer
    weight: normal
    words: [lets goo|gooo]

  # Swearing that tells how one feels or what one wants
  - is: sadness
    implies: writer
    weight: normal
    verbs: [feel like crap, feel like shit, feel like garbage, feel like trash]
  - is: anger
    affects: writer
    implies: writer
    words: [shut the hell|fuck|heck up, get the hell|fuck out, so rigged (normal),
            hate it here (normal), so trash (normal), absolute cowboys (normal)]
  - is: pleasure
    implies: writer
    nouns: [vacay, hols, sesh (weak), cuppa (faint), brekkie (faint), bevvy (faint), chillax,
            staycay]
