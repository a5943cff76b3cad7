# Kindness and virtue.

entries:
  # Helping
  - is: kindness
    verbs: [help (weak), help <person>, help _ out, assist (weak), aid (weak), lend a hand,
            give _ a hand, give _ a lift|ride, do _ a favour|favor, pitch in, chip in,
            come to one's help, go out of one's way, go the extra mile, go above and beyond,
            bend over backwards, support <person>, back up <person>, stand by <person>,
            stand|stick up for, defend <person>, speak up for, be there for, cover for (weak),
            look after, take care of <person|animal>, care for <person|animal>, nurse <person>,
            look out for <person>, watch over, shelter <person>, take _ under one's wing, mentor,
            bail out <person>, rally round|around, give up one's seat, offer one's seat,
            hold the door, intervene (faint), cover one's shift, swap shift (weak),
            sit with <writer>, stay with <writer> (weak), stay late to, stay behind to,
            give up one's weekend|evening|time|day|lunch|holiday, change one's tyre|tire|wheel,
            jump start, carry one's bag|shopping|suitcase|case|pram|luggage, clear the snow,
            shovel one's drive|driveway|path, mow one's lawn, babysit for, watch one's kid|child,
            take _ in <writer>, put up <writer>, drive _ home|to <writer> (weak),
            bring _ soup|meal|dinner|grocery|tea, drop off food|meal|soup|grocery,
            do one's shopping, lend <writer>, let _ borrow|use (weak), let _ go first,
            let _ off (weak), show _ the way, give _ directions, stop to help,
            offer to help|pay|drive|babysit|carry|cover, put in a good word, vouch for,
            write _ reference, hold one's hand (weak), get _ through <writer>,
            hand in one's wallet|purse|phone|key|bag, return one's key, run after _ with,
            think of <writer> (weak), come to the rescue, step up (weak),
            pay one's fare|bill|rent|tuition, pick up the bill|tab|check, club together,
            have one's back, stick one's neck out, go to bat for, fight one's corner,
            give _ one's seat|coat|umbrella|ticket|place, offer _ a lift|ride|seat|bed|room,
            drive _ hour|mile to (faint), drop everything, proofread one's essay|thesis|work|cv,
            foster <child|animal> (weak), tutor <writer>, coach <writer> (weak), cook _ a meal,
            make _ a cup of tea, check in on <writer>, keep an eye on <writer> (weak),
            put oneself out, take the trouble, make time for, make an exception,
            give _ the benefit of the doubt, give _ a second chance, talk _ down (faint),
            take one's shift]
    nouns: [help (faint), helping hand, good deed|turn, moral support, act of kindness,
            helper (weak), kind stranger|soul|neighbour|neighbor, guardian angel, random act]
    words: [without hesitation|complaint|complaining, never complained|complains,
            out of his|her|their own pocket, in his|her|their own time, asked for nothing,
            wanted nothing in return]

  # Comforting and forgiving
  - is: kindness
    verbs: [comfort, console, soothe <person>, cheer up <person>, encourage <person>,
            sympathise with, sympathize with, check on <person> (weak), forgive, show mercy,
            have mercy, take pity on, believe in <person>]
    nouns: [kindness, empathy, forgiveness, mercy (weak), hospitality (weak), thoughtfulness,
            benevolence, kind word|gesture, shoulder to cry on]
    adjectives: [kind, kind|warm|good|big hearted, caring, compassionate, thoughtful, considerate,
                 helpful, supportive, understanding (weak), obliging, hospitable, neighbourly,
                 neighborly, merciful, benevolent, humane, attentive, accommodating,
                 friendly (weak)]

  # Giving
  - is: kindness
    verbs: [donate, volunteer, give blood, give to charity, raise money|fund, fundraise,
            sponsor (weak), share with <person> (weak), pay it forward, sacrifice (weak),
            feed the homeless|poor|hungry]
    nouns: [donation, donor (weak), fundraiser, fundraising, volunteer (weak),
            voluntary|volunteer|charity work, generosity, philanthropy, altruism, selflessness,
            self sacrifice]
    adjectives: [generous, charitable, selfless, unselfish, altruistic, magnanimous, philanthropic]

  # Honesty and fairness
  - is: virtue
    adjectives: [truthful, sincere (weak), trustworthy, honourable, honorable, principled,
                 ethical (weak), upright (faint), upstanding, virtuous, righteous, noble (weak),
                 fair (faint), fair minded, impartial (weak), loyal, faithful, dependable, dutiful,
                 conscientious, law abiding, sportsmanlike, <person> honest, honest (faint),
                 undaunted, meritorious]
    nouns: [honesty, integrity (weak), sincerity, decency, loyalty (weak), fairness, fair play,
            sportsmanship, virtue (weak), fortitude, prowess, chivalry, truthfulness,
            resourcefulness, boldness (weak)]
    verbs: [tell the truth, do the right thing, play fair, set a good example, blow the whistle,
            return|hand wallet|purse]
    words: [true to one's word]

  # Courage and effort
  - is: virtue
    adjectives: [brave, courageous, heroic, valiant, gallant, fearless, plucky, intrepid,
                 daring (weak), hard working, hardworking, diligent, industrious, tireless,
                 dedicated (weak), resilient, tenacious, resourceful, steadfast, skilful, skillful]
    nouns: [bravery, courage, heroism, hero, heroine, valour, valor, gallantry, perseverance,
            determination (weak), dedication, diligence, resilience, tenacity, willpower,
            self control|discipline]
    verbs: [stand up to, hold one's ground, pluck up courage, speak out (weak), resist temptation,
            keep one's cool|temper, work hard (weak), try one's best (weak), risk one's life for|to,
            put others first, never give up, battle on, soldier on, keep going despite,
            speak truth to power, refuse to give up|in, dive|jump in to save|rescue,
            run into burning, overcome odds, devote|dedicate one's life, lead by example,
            raise _ alone|single-handedly, work two|three job]

  # Good manners
  - is: virtue
    weight: weak
    adjectives: [polite, courteous, respectful, well mannered|behaved, tactful, patient, tolerant,
                 humble, modest (faint), obedient, punctual, chivalrous, discreet]
    nouns: [politeness, courtesy, good manners, tact, patience, humility, modesty,
            consideration (faint)]
