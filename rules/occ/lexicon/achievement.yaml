# Doing well and being recognised for it; trying and falling short.

entries:
  # Succeeding
  - is: success
    verbs: [succeed, succeed in, achieve, accomplish, attain, excel, manage to (weak), manage it,
            pull it off, bring it off, make it (weak), crack it, nail it, smash it,
            do well (strong), perform well, play well (weak), do good|great|excellent|amazing job,
            do brilliantly|excellently|great, do better (weak), do _ proud, do one's best (faint),
            reach|achieve|meet|hit|fulfil|fulfill goal|aim|ambition|objective,
            fulfil|fulfill|realise|realize|achieve|live dream (strong),
            realise|realize ambition|potential, dream|wish come true (strong),
            exceed|surpass expectation, prove oneself, prove _ wrong,
            rise to the occasion|challenge, come long way, make something of oneself,
            make one's mark, make name for oneself, make history, make difference (weak),
            make progress (weak), make headway, thrive (weak), flourish (weak), steal the show,
            bear fruit, lose|drop dress size, top <test|contest>,
            get|score|achieve|receive 100|99|98|97|96|95|90,
            get picked|chosen|selected|voted for|as|to, get voted|elected|nominated,
            get chance to perform|compete|present|play (weak)]
    nouns: [success, achievement (strong), accomplishment (strong), feat, attainment (weak),
            success story, tour de force, personal goal (faint), dream come true (strong),
            job well done, debut (faint), main|leading|starring part|role,
            good behaviour|behavior (weak), art piece (faint), piece of art|writing (faint)]
    adjectives: [successful, accomplished (weak), high achieving, self made (weak)]
    words: [my|his|her best ever, best i 've|have ever, a credit to, really well (faint),
            in print (weak)]

  # Causes and ventures
  - is: success
    verbs: [raise <money> (weak), raise _ for charity, set up club|group|charity|website (weak),
            found club|company|charity (weak), lead team|project (weak), save enough|deposit,
            donate blood (weak), organise|organize|run fundraiser|event|conference|campaign (weak)]
    words: [for charity (faint)]

  # Distances, heights and records
  - is: success
    verbs: [reach target|milestone, reach summit, reach top (slight), climb mountain (weak),
            make it to the end|top, beat one's record|time|best,
            run|swim|cycle|walk mile|km|kilometre|kilometer (weak), run 5k|10k,
            complete walk|run|climb|swim|hike|ride|skydive|trek, serve ace,
            land trick|jump|flip|backflip, lift _ kg (weak), stand up on surfboard, summit]

  # Without help, or for the first time
  - is: success
    verbs: [grow one's own (weak)]
    words: [all by myself|himself|herself (weak), by myself|himself|herself (slight),
            without any help (weak), unaided (weak), from scratch (faint),
            on the|my first try|attempt|go, on my|his|her own (slight), with no help, without help,
            unassisted (weak), first in my family (strong),
            without stabilisers|stabilizers|armbands, all on my|his|her own (weak),
            my|his|her very first (faint), his|her first (slight), never done it before (faint),
            for the first time (slight), first time ever (weak), first ever (faint)]

  # Effort that is rewarded
  - is: success
    verbs: [work|effort|practice|training|patience pay off,
            overcome obstacle|hurdle|challenge|difficulty|adversity, train hard (weak),
            work hard for (weak), see _ through (weak), hours|study|studying|revision pay off,
            stick it out (weak), cope (faint), handle <task> (faint),
            work one's socks|butt|ass off (weak), put in hours|effort|work (faint)]
    nouns: [hard work (faint)]
    adjectives: [hard won|earned, well deserved|earned]
    words: [against all odds, against the odds, how far i 've|have come, despite the odds,
            worked so|really|very hard (weak), all my|his|her|our hard work (weak),
            personal growth (weak), comfort zone (faint), hard work paid|pays off (strong),
            hard work has|had paid off (strong)]

  # Solving and learning
  - is: success
    verbs: [master <thing> (weak), teach <family> (faint), figure _ out (weak), get the hang of,
            teach oneself, learn how to (weak), learn to (faint),
            solve problem|puzzle|question|equation|crossword (weak),
            learn language|skill|instrument|piece|song (weak), learn to drive (faint),
            tie one's shoe|lace (weak)]
    nouns: [mastery (weak), masterpiece (weak)]
    adjectives: [self taught (weak)]
    words: [pleasure to teach]

  # Making and finishing things
  - is: success
    weight: weak
    verbs: [complete (faint), complete <task|test|prize> (normal), finish <prize> (normal),
            write book|novel|song|poem, get first client|customer|commission|sale|order (normal),
            bring in client|customer|business, hold conversation in, bench press, deadlift,
            finish drawing|artwork|sculpture|song|film|puzzle (normal), master (weak),
            memorise (faint), memorize (faint), do pull|push|press up (faint),
            do handstand|backflip|splits|cartwheel (weak), hit pb|pr (normal), set pb|pr (normal),
            lift heavier|more (faint), keep up streak (weak), read by oneself|himself|herself,
            teach _ to ride|swim|read|drive|walk|cook (weak)]
    nouns: [completion (slight), publication (faint), pb,
            personal achievement|milestone|victory (strong), streak (faint), couch to 5k]

  # Making and mending by hand
  - is: success
    weight: weak
    verbs: [invent (faint), build own (faint), knit (faint), crochet (faint),
            bake cake|bread (faint), make one's own (faint), build <belonging|home> (faint),
            paint picture|portrait|mural (faint), sew (faint), grow own (faint),
            restore <vehicle|belonging> (faint),
            finish novel|book|painting|blanket|quilt|manuscript (normal),
            sell painting|artwork|art|print|piece, cook from scratch,
            rewire|replaster|retile|repaint (faint), do|make|build|fix _ myself (normal),
            make _ from scratch (normal), build pc|computer|website|app|shed|table|deck|wall (weak),
            paint room|house|wall|fence (faint), repair|fix one's own (normal),
            change tyre|tire (faint)]
    adjectives: [handmade (faint), homemade (faint)]

  # Performing, and being published
  - is: success
    weight: weak
    verbs: [publish <task|belonging>, get published (normal), record album, release album,
            exhibit <belonging|task>, perform (slight), perform on stage, sing|play solo,
            represent one's country|school|county, compete in|at <contest>, star in,
            perform at|in (faint), play lead, feature in (faint),
            print|publish _ in paper|newspaper|magazine (normal),
            appear in paper|newspaper|magazine, appear on tv|television|radio,
            hit milestone|subscriber|follower|download (normal), hit|reach thousand|million,
            exhibit (faint), present one's research|paper|work|poster|finding,
            present at conference, get view|like|follower|subscriber|download (faint),
            book|album|film|novel|record come out]
    nouns: [first book|novel|album|exhibition|solo, nationals (faint), school play (faint),
            lead role|part]

  # Getting the better of oneself
  - is: success
    verbs: [lose weight, lose|shed pound|kilo|kg|stone|lb, slim down, get fit, get in|into shape,
            quit|stop smoking|drinking, give up smoking|drinking|alcohol|cigarette,
            kick|break habit, get|stay sober|clean, overcome|conquer|face one's fear,
            overcome addiction|shyness, stand up for oneself, stand one's ground, hold one's own,
            turn one's life around, persevere (weak), stick with it (weak),
            step out of one's comfort zone, stay off drink|alcohol|drug|cigarette,
            go without cigarette|drink|alcohol, cut out sugar|alcohol (weak),
            stick to diet|plan|budget|routine]
    nouns: [weight loss (weak), sobriety (weak), goal|target weight]
    words: [year|years|month|months|days|weeks sober|clean,
            year|years|month|months|weeks without a cigarette|drink, smoke free for,
            clean for a year|month, clean for years|months]

  # Praise
  - is: acceptance
    verbs: [praise, compliment, congratulate, commend, applaud, acclaim, laud, hail (weak),
            salute (weak), cheer _ on (weak), clap for, pat _ on the back, sing one's praise,
            speak|think highly of, rave about,
            recognise|recognize one's work|effort|achievement|contribution|talent,
            recognise|recognize _ for, acknowledge one's work|effort|contribution,
            appreciate one's work|effort, give _ credit, reward, honour <person>, honor <person>,
            value <person> (weak), recommend <person> (weak), vindicate, thank _ for work|effort,
            give _ shout out, comment on how (weak), use _ as example (weak), choose _ as example,
            share one's work (weak), trust _ with (weak), look up to <writer>,
            ask for one's advice (faint), value one's work|opinion]
    nouns: [praise, compliment, congratulation, commendation, recognition (weak),
            appreciation (weak), acclaim, applause, ovation, standing ovation (strong),
            round of applause, encore (weak), kudos, plaudit, shout out, shoutout, pat on the back,
            fame (weak), glory (weak), prestige (faint),
            positive|good|great|glowing|excellent|rave feedback|review,
            positive|good|great|glowing|excellent evaluation|appraisal|reference,
            positive|nice|kind comment|response|reaction, positive feed back,
            five star review|rating, "5 star review|rating", glowing report,
            thank you letter|card|note (weak), glowing comment,
            outstanding|excellent|brilliant|exceptional work|essay|report|effort (weak)]
    adjectives: [acclaimed (weak), well received, highly regarded|rated (weak),
                 award winning (weak)]
    words: [well done, good job (weak), great job, proud of me, well thought of,
            best in the class|team|school|year|country, impressed with|by my|our]

  # Honours and being chosen
  - is: [acceptance, prize]
    nouns: [award, honour (weak), honor (weak), accolade, reward (weak), nomination, knighthood,
            hall of fame, honourable|honorable mention, honorary degree, award|awards ceremony,
            employee|student|player|teacher|rookie of the month|year, mbe, obe, cbe, head boy|girl,
            merit award, certificate of achievement|merit|excellence, star of the week, gold star,
            commendation letter,
            employee|student|player|teacher|volunteer of the quarter|week|season|term, best in show,
            top of the intake|year|list|league, highest honour|honor, winner's medal]
  - is: acceptance
    verbs: [choose <person>, select <person>, pick <person> (weak), elect, reelect, re elect,
            nominate, vote for <person> (faint), vote _ in, vote _ best|captain|president,
            award <person>, crown <person>, knight, induct, ordain (weak), cast _ as (weak),
            name _ best|winner|captain, single out <person> (faint), accept _ for publication,
            ask _ to be bridesmaid|godmother|godfather|godparent, ask _ to be best man,
            ask _ to be maid of honour|honor, ask _ to speak|lead|judge (weak),
            invite _ to join|speak (weak), feature <writer> (weak), make _ prefect|leader,
            pick|choose|select _ as|for, select _ to,
            name _ employee|student|player|volunteer|teacher|manager, make _ lead|mentor,
            ask _ to train|mentor|present|represent (weak), ask for _ by name, trust _ to (faint),
            headhunt <writer>, request <writer> (faint), offer _ scholarship|award|fellowship,
            give _ award|medal|prize|certificate|trophy (strong),
            present _ with award|medal|prize|certificate|trophy (strong),
            give _ part|role|solo (weak), credit <writer>, cite one's work|paper (weak),
            like|love one's work|idea|design|cooking|essay|presentation,
            everyone|audience|crowd|people clap|cheer, get part|role|lead|solo (weak), get cast]

  # Falling short
  - is: failure
    verbs: [fail, fall short, flop, fall flat, come to nothing, get nowhere, miss target|mark|cut,
            go badly, go wrong (weak), backfire, bite off more than, draw blank, hit rock bottom,
            give up on dream|hope, give up hope, lose hope, gain weight (weak),
            put on weight (weak)]
    nouns: [failure, flop, fiasco, debacle, setback, washout, lost cause, dead end (weak),
            wasted effort|year|opportunity, failed attempt, missed|lost opportunity|chance,
            negative|bad|poor feedback|evaluation|appraisal]
    adjectives: [unsuccessful, fruitless, futile, abortive, unattainable, unfulfilled,
                 unqualified (weak)]
    words: [in vain (weak), to no avail, without success, all for nothing, not good enough, no luck,
            back to square one]

  # Steps forward
  - is: success
    weight: weak
    verbs: [sell first, give good|great|brilliant performance, get|come step closer, take big step,
            make good|great impression, wish|dream be fulfilled|granted, get what i|we wanted|want]
    nouns: [step forward, good|great|brilliant|best performance, confidence boost, proud moment,
            big win|step|milestone, career goal, life goal, lifelong dream|ambition|goal,
            childhood dream, bucket list (faint)]
    adverbs: [successfully]

  # What one's children learn to do
  - is: success
    sense: growing
    weight: faint
    verbs: [<offspring|baby> learn|read|sing|perform|swim|walk|ride|write|dance|draw|count|speak,
            <offspring|baby> behave|share|manage|try|compete|volunteer|crawl|recite,
            <offspring|sibling> graduate|qualify (weak), <offspring> grow up,
            <offspring> say please]

  # Feats of strength and stamina
  - is: success
    weight: weak
    verbs: [swim length|lap|channel, run lap|distance|race, run one's first, lift weight (faint),
            hike mile|km|trail|mountain (faint), push oneself, push through,
            get|grow stronger|fitter|faster, build muscle|strength|confidence,
            stick with|to training|exercise|gym, get|go through to round, get through round]

  # Work that others take up
  - is: acceptance
    weight: weak
    verbs: [use|adopt|implement one's design|idea|suggestion|proposal|photo|logo,
            display|exhibit|publish|print|feature one's work|painting|photo|poem|story|article,
            buy one's painting|book|art|work|print, put _ on display, read out one's story|poem,
            write in to, quote <writer> (faint), recommend one's work|book|business]

  # Taking charge
  - is: success
    weight: weak
    verbs: [lead|run|host|teach workshop|session|class|seminar|training, keep calm|cool,
            keep one's head|nerve, give first aid, perform cpr, take charge,
            negotiate raise|deal|salary|price, stand up to <person> (faint),
            speak one's mind (faint), set boundary, say no to (faint), provide for <family>,
            support oneself, pay one's own way, live independently, earn one's own,
            raise thousand|hundred|pound|dollar|awareness]

  - is: plain
    verbs: [succeed <person>]

  - is: progress
    nouns: [breakthrough, discovery (weak), invention (weak)]
