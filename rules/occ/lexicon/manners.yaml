# Bad manners: insults, slights, mockery, tempers and selfishness.

entries:
  # Hard words
  - is: insult
    verbs: [insult (strong), shout at (strong), yell at (strong), scream at (strong),
            swear at (strong), curse at, cuss at, cuss _ out, snap at, bark at <person>, snarl at,
            hiss at, bawl at, roar at, rant at, shout _ down, shout (weak), yell (weak),
            swear (weak), cuss, call _ names (strong),
            call _ stupid|fat|ugly|lazy|useless|idiot|liar|fool|worthless|crazy|dumb, lash out,
            lash out at, mouth off, talk back, answer back, backchat, sass, diss, hurl abuse|insult,
            shout|yell|scream abuse, abuse verbally, raise one's voice, bite one's head off,
            jump down one's throat, have a go at, lay into, rip into, tear into, take it out on,
            take anger|frustration|temper|stress out, vent anger|frustration, give _ the finger,
            flip _ off, stick one's tongue out, tell _ to shut up, tell _ to get lost,
            tell _ to go away, heckle, catcall, troll,
            call _ ignorant|incompetent|disgusting|slut|whore|pig|cow|loser|failure,
            call _ coward|freak|thief|cheat|disappointment|dirty|skinny|mad,
            tell _ to shut|piss|fuck|sod|bugger,
            comment on one's weight|appearance|body|looks|accent|parenting|size,
            criticise|criticize one's weight|appearance|body|looks|parenting|cooking, make dig|jab,
            have a dig|pop at, <person> snap (weak), snipe at, answer _ rudely|sharply|harshly,
            reply rudely|sharply,
            say hurtful|cruel|harsh|unkind|rude|spiteful|horrid|hateful thing|word,
            say something hurtful|cruel|harsh|unkind|rude|mean,
            say something nasty|horrible|offensive|awful|bad|insensitive, use harsh word,
            slam door (weak), slam the phone down, tut, gesture rudely, make|pull a face at,
            give _ attitude|lip|grief|abuse, get in one's face, grumble at (weak), moan at,
            go off at|on <person>, scream in one's face, curse <person>, bark order, take _ out on,
            reprehend, say something negative|nasty|bad about, tell _ unpleasant thing,
            say _ in anger, react angrily|violently, treat _ as dirt,
            call _ moody|difficult|slattern|slob, degrade <writer>, despise <person> (weak),
            assault verbally, attack verbally, shout offensive|rude|abusive word, besmirch, traduce,
            domineer, slur (weak)]
    nouns: [insult (strong), rudeness (strong), name calling, verbal abuse|attack, swear word,
            swearword, swearing, expletive, profanity, invective, rant (weak), backtalk, put down,
            putdown, jibe, gibe, middle finger, heckler, bad|foul|abusive|strong language,
            sharp|unkind|ugly word,
            nasty|snide|rude|cutting|hurtful|mean|unkind|sarcastic|spiteful remark|comment,
            nasty|rude|hurtful|mean|unkind|horrible|spiteful thing, cruel|hurtful|nasty|mean word,
            sharp|harsh|cruel|ignorant|insensitive|sly remark|comment, backhanded compliment,
            eye roll, rude gesture, nasty message|email|text|letter|note, hate mail,
            attitude (faint), tone of voice (faint), negative statement|thing|thought|view|opinion,
            lack of understanding|responsibility|interest|support|communication|cooperation,
            offensive word|language, bad advice, sneer, belittling, brazenness, irreverence (weak)]
    words: [how dare you|he|she|they, mind your own business]
    adjectives: [demeaning, belittling, disparaging, insulting,
                 unpleasant|horrible|nasty|awful|vile to <person>, cold to|towards <person>,
                 unprovoked, ungentlemanly, truculent, sardonic (weak)]
  - is: insult
    adjectives: [rude (strong), impolite (strong), discourteous, disrespectful (strong),
                 cheeky (weak), ill mannered, bad mannered, boorish, uncouth, loutish, curt,
                 brusque, snappy (weak), snippy, snarky, sarcastic, snide, catty, bitchy, scathing,
                 derogatory, offensive (weak), hurtful, unkind, mean, spiteful, tactless,
                 insensitive, ungracious, unfriendly, stroppy, foul mouthed, mouthy,
                 passive aggressive, unprofessional, uncalled for, offhand, flippant, dismissive,
                 inhospitable, unwelcoming, abrasive (weak)]
    nouns: [disrespect, discourtesy, incivility, impoliteness, bad|poor manners, bad attitude,
            sarcasm, tactlessness, insensitivity, unkindness, nastiness, meanness, audacity (weak),
            lout, boor, oaf, yob, brat]
    verbs: [disrespect, be short|sharp with, have the nerve|cheek|gall|audacity, wound one's pride,
            speak harshly|rudely|sharply]
    words: [out of line]

  # Talking down
  - is: insult
    verbs: [belittle, demean, disparage, denigrate, deprecate, patronise, patronize, condescend,
            talk down to, look down on|upon, put down <person>, run down <person>,
            look down one's nose, turn one's nose up, sneer, sneer at, scoff, scoff at,
            underestimate (weak), underrate, undervalue, trivialise, trivialize, mansplain,
            make _ feel small|stupid|worthless,
            treat _ like dirt|rubbish|garbage|trash|crap|shit|child|idiot|servant|fool|slave,
            treat _ badly|poorly|rudely|shabbily, take _ for a fool,
            compare _ with|to one's cousin|brother|sister|ex|friend, correct <writer> (weak),
            keep correcting|criticising|criticizing|interrupting|nagging|comparing,
            put _ in one's place, cut _ down to size,
            make _ feel inferior|inadequate|useless|dumb|incompetent, doubt one's ability|word,
            question one's commitment|loyalty, treat _ as if, talk to _ like, speak to _ like,
            laugh off one's idea|concern, rubbish one's idea|work, pooh pooh,
            play down one's success|achievement|effort, put _ down to luck, pull rank]
    adjectives: [condescending, patronising, patronizing, supercilious, arrogant, snobbish, snobby,
                 snooty, stuck up, high handed, conceited, pompous, smug, cocky, boastful,
                 big headed, self righteous, vain (weak), self important, pretentious, presumptuous,
                 opinionated, judgmental, judgemental]
    nouns: [arrogance, condescension, snobbery, snob, conceit, vanity (weak), know it all, braggart,
            show off (weak)]

  # Slights
  - is: insult
    verbs: [ignore <person> (strong), ignore, snub, slight, blank <person>, cold shoulder,
            give _ the cold shoulder, give _ the silent treatment, brush _ off, fob _ off,
            cut _ dead, hang up on, put the phone down on, disregard (weak), interrupt <person>,
            interrupt (weak), talk over <person>, speak over <person>, cut off <person>, butt in,
            barge in, barge into, glare at, scowl at, give _ a dirty look, take no notice,
            pay no attention|heed, turn a deaf ear,
            ignore one's message|call|text|email|request|advice (strong),
            ignore one's question|instruction|warning|wishes|feelings|opinion (strong),
            leave _ on read, block <writer> (weak), talk across, shush, dismiss _ out of hand,
            brush _ aside, wave _ away, slam the door in one's face,
            refuse to listen|speak|talk|help|apologise|apologize|pay|move,
            refuse to cooperate|acknowledge|serve|answer|leave|stop|admit,
            second guess, question one's decision|judgement|judgment|authority|parenting,
            tell _ what to do, carry on chatting|talking|texting, keep looking at one's phone,
            walk off on, yawn at|in (weak), shrug off|at, smirk (weak), roll one's eyes at,
            dodge|avoid|screen one's call|message|question, take no interest,
            show no interest|respect|concern|remorse|sympathy|gratitude, fall asleep on <writer>,
            blank <writer>]
    nouns: [snub, brush off, silent treatment, indifference (weak)]

  # Mockery
  - is: mockery
    verbs: [mock (strong), ridicule (strong), humiliate (strong), laugh at (strong), tease, taunt,
            deride, jeer, jeer at, make fun of (strong), poke fun at, make a fool of,
            make a mockery of, make a joke of|about, make _ look stupid|bad|foolish|silly, snigger,
            snigger at, snicker, snicker at, giggle at, smirk at, laugh in one's face,
            take the mickey|piss|mick, boo, lampoon, mimic <person>, imitate <person> (weak),
            show up <person>, degrade <person>, debase, body|fat shame, prank,
            play a trick|joke|prank on, play trick|prank, point and laugh, single _ out (weak),
            rub it in, gloat]
    nouns: [mockery, ridicule, derision, taunt, jeer, prank, practical joke, cruel|bad|sick joke,
            butt of the joke]
    adjectives: [derisive]

  # Talk behind backs
  - is: insult
    verbs: [gossip, gossip about, badmouth, bad mouth, slag _ off, bitch about, backbite, malign,
            speak ill|badly of|about, talk badly|ill about|of, talk trash|shit about, trash talk,
            say bad|nasty|mean|horrible thing, spread rumour|rumor|gossip|story, start rumour|rumor,
            talk about _ behind, talk behind, make up rumour|rumor, spread lie, tell lies about,
            tell the whole school|office|class|family, say thing about (weak),
            say that about (weak), post _ about <writer>, run _ down behind, poison _ against,
            turn _ against, talk|speak about <writer> (faint)]
    nouns: [gossip, backbiting, rumour (weak), rumor (weak), gossiper, tittle tattle]

  # Tempers
  - is: insult
    verbs: [blow up at, throw tantrum|fit|strop, make a scene, cause a scene, kick off at,
            overreact, flounce, act up, misbehave, behave badly|rudely|childishly,
            act childishly|rudely]
    nouns: [temper tantrum, hissy fit, short temper, misbehaviour, misbehavior,
            bad|poor behaviour|behavior|conduct]
    adjectives: [quick tempered, naughty, unruly, rowdy, badly behaved, disruptive (weak), childish,
                 immature, belligerent, quarrelsome, argumentative]

  # Selfishness
  - is: wrong
    adjectives: [selfish (strong), inconsiderate (strong), thoughtless, self centred|centered,
                 self absorbed, self serving, egotistical, egoistic, egocentric, narcissistic,
                 ungrateful, unappreciative, uncaring, unsympathetic, unfeeling, unhelpful,
                 uncooperative, unsupportive, stingy, miserly, tight fisted, mean spirited, petty,
                 pushy, bossy, domineering, overbearing, possessive, stubborn, obstinate,
                 pig headed, unreasonable, inflexible (weak), antisocial, anti social, spoilt,
                 intolerant, narrow|small|closed minded, ignorant (weak), vindictive]
    nouns: [selfishness, egoism, egotism, egoist, narcissist, ingratitude, thoughtlessness,
            stinginess, miser, cheapskate, skinflint, freeloader, scrounger, sponger, stubbornness,
            control freak, queue jumper, pettiness]
    verbs: [hog, monopolise, monopolize, take _ for granted, take advantage of <person>, sponge off,
            freeload, scrounge, mooch, boss _ around|about, order _ around|about, push _ around,
            walk all over, micromanage, impose on, pressure <person>, pressurise <person>,
            pressurize <person>, guilt trip, brag, show off (weak), outstay|overstay one's welcome,
            hold grudge, get one's own way, think only of|about, get even, get back at,
            take revenge, boast (faint)]

  # Meddling and pestering
  - is: wrong
    verbs: [meddle, interfere (weak), pry, snoop, eavesdrop, spy on, poke one's nose,
            stick one's nose, invade one's privacy|space, read one's diary, pester, nag, badger,
            hassle, bother <person>, disturb <person>, needle <person>, provoke <person>, goad,
            inconvenience, keep _ awake, keep _ waiting, waste one's time, wake up <person> (weak),
            blast music, go through one's thing|stuff|bag|phone|drawer|belongings,
            rummage through (weak), read one's message|text|letter|mail|email|journal (faint),
            look through one's phone|stuff|thing|bag|drawer|message,
            go through one's message|room|pocket|wallet|purse|desk|mail, search one's room|bag,
            eat the last, use one's towel|toothbrush (weak), move one's thing|stuff (weak), niggle,
            harp on, go on at, keep on at, breathe down one's neck, micro manage,
            check up on (weak), stick one's oar in, muscle in, invite oneself,
            turn|show up uninvited|unannounced, overstep boundary|mark, cross|ignore boundary,
            distract <person> (weak), bait <person>, undermine <person>,
            stop|keep _ from going|seeing, forbid|prohibit <writer>, decide for <writer>,
            spoil the ending|surprise|film|movie, get involved in one's affairs|business|life,
            go into one's room|drawer|bag|wardrobe, try to convert|separate|control,
            separate _ from <friend>, overprotect, undermine one's authority, let oneself in (weak),
            walk in without, come in without, jump all over, tread|walk|track mud,
            leave heating on (weak), leave heating open (weak), leave light open (weak),
            leave tap open (weak), leave door on (weak), leave fridge on (weak),
            leave fridge open (weak), leave tv on (weak), leave tv open (weak),
            leave the heating on, post one's photo|picture (weak),
            show one's photo|picture|message to, announce one's news|pregnancy, steal one's moment,
            preach at|to, moralise, moralize, poke <person> (weak), prod <person> (weak), incite,
            entice (faint), egg _ on, flaunt, strut (faint), swagger (weak), name call,
            stereotype <person>, stockpile (weak), condone (weak), override <person>,
            <person> wake <writer> (weak), tell _ how to raise|parent|live|do|drive|run|dress,
            make decision concerning|about <writer>, enter _ without]
    nouns: [meddler, busybody, interference (faint), invasion of privacy,
            unwanted|unsolicited advice|opinion|comment, nagging, backseat driver, spoiler (weak)]
    adjectives: [nosy, nosey, meddlesome, intrusive, indiscreet, interfering, controlling,
                 clingy (weak), strict (faint), overpowering (weak), over protective|protecting,
                 picky (weak), fussy (weak), touchy (weak), moody (weak), aloof (weak),
                 indifferent (faint), oblivious (faint), brash, brazen, blatant (weak), flagrant,
                 egregious, objectionable, antagonistic, dogmatic (weak), melodramatic (weak),
                 wilful (weak), willful (weak), unaccommodating, unapologetic, unrepentant,
                 ungenerous, unneighbourly, disobliging, officious, cantankerous, gratuitous (weak),
                 needless (faint)]
    words: [without knocking, without telling|consulting|informing, against my will|wishes,
            without my permission|consent|approval, without permission (weak)]

  # In queues and on the road
  - is: wrong
    verbs: [jump the queue|line, cut the queue|line, skip the queue|line, cut in line, cut in front,
            push in, push in front, push past, barge past, queue jump, cut up <person|vehicle>,
            pull out in front, honk (weak), block one's view, park in one's space|spot,
            take one's seat|spot|space (weak), splash <person>, jostle, leave mess, make mess,
            cut off <writer>, cut into line|queue, barge (weak), barge in front, elbow|shove past,
            swerve|pull in front, pull out on, hog the lane|road, drive slowly (weak),
            drive erratically, jump the lights, block one's road|entrance|exit|gate|garage,
            box _ in, park across (weak), park on the pavement|sidewalk, park in disabled,
            steal one's space|spot|seat, take one's parking, drive|back|reverse|run into one's car,
            drive into the back, let the air out, let down tyre|tire, walk into <writer>,
            kick one's seat|chair, recline one's seat (weak), manspread, jump ahead of <person>,
            block in <writer>]
    nouns: [polluter, bad driver, bad driving, bad parking, careless parking, reckless parking,
            dangerous parking, inconsiderate driver, inconsiderate driving, inconsiderate parking,
            boy racer, queue jumping, line cutter]
    words: [without indicating|signalling|signaling, without leaving a note, out of turn,
            not|n't my turn]

  # Wrong in general
  - is: wrong
    verbs: [wrong, do wrong, do _ wrong, do something wrong|bad|terrible|awful, go too far,
            cross the line, overstep, sabotage, undermine (weak), get _ into|in trouble,
            cause trouble, stir up trouble, make _ cry, set a bad example, lead _ astray,
            do something stupid|horrible|naughty|unforgivable|mean|illegal|dishonest|shameful,
            do bad|terrible|horrible|awful|wrong thing, act badly|wrongly|selfishly|inappropriately,
            behave inappropriately|selfishly|appallingly|disgracefully, get _ blamed|punished,
            let _ take the blame|fall, let _ get the blame,
            go against one's wish|advice|principle|value|belief|word,
            compromise one's principle|value,
            cause _ pain|distress|harm|suffering|grief (weak),
            cause _ worry|stress|inconvenience|offence|offense (weak),
            <person> put _ at risk,
            <person> spoil|ruin one's day|evening|night|holiday|fun|plan|life|wedding|birthday,
            wish _ dead|ill|harm, treat _ that way|badly (weak)]
    nouns: [misdeed, sin, sinner, transgression, troublemaker, mischief (weak), bad|wicked deed,
            bad influence, bad|impure thought, <person> behaviour (faint),
            <person> behavior (faint), <person> conduct (faint)]
    adjectives: [indefensible, sinful, blameworthy, improper (weak), inappropriate (weak),
                 unbecoming]
    words: [way of treating (weak), what people are capable of]

  # Ill treatment and unkind talk, as it is loosely told
  - is: insult
    verbs: [treat _ roughly|harshly|coldly|terribly|horribly|awfully|disrespectfully, treat _ like,
            speak|talk _ rudely|harshly|nastily|terribly|disrespectfully, talk|speak negatively,
            talk bad|rubbish|crap about, talk at one's back, say in one's back,
            tell bad|nasty|unpleasant|horrible thing, say unpleasant|dreadful|terrible|awful thing,
            call _ a name|nickname, call _ overweight|selfish|pathetic|weird|bitch|moron,
            make light of, throw _ back in one's face, look through <person>,
            walk away from <person>, misgender, dismiss one's concern|feeling|opinion|idea,
            fall on deaf ears, flare up at, unleash anger,
            behave roughly|aggressively|terribly|arrogantly, react aggressively|badly|wrongly,
            make remark|comment about (weak), talk nonsense]
    nouns: [negative|unpleasant|offensive|derogatory|personal|insulting remark|comment,
            dirty|vulgar|rude|indecent language|word, four letter word, loudmouth,
            fit of temper|rage|anger, attitude problem, bad|poor|rough treatment,
            lack of respect|consideration|manners]
    words: [with no respect]
  - is: wrong
    verbs: [dictate (weak), dominate <person>, control <person>, force <person> (weak),
            put pressure on, take liberties, throw one's weight around|about, keep up <person>,
            talk loudly, play loud music, panic buy, brake check, cut _ off in traffic,
            skip in front, take one's thing|stuff|belongings|clothes, touch one's thing|stuff,
            put _ in danger|jeopardy, endanger <person>, dissuade (weak), discourage <person>,
            forbid (weak), trash, make _ feel bad]
    nouns: [authoritarianism, self interest (weak), unwillingness (weak), bad act, weakness (faint)]
    adjectives: [authoritarian, dictatorial, intransigent, self interested, irrational (weak),
                 shallow (faint), unworthy (weak), unthinking, unthoughtful, overprotective]
    words: [morally wrong, at one's expense, out of spite, against my conscience|beliefs|principles]

  # Feelings and their signs that are also a wrong to whoever bears them
  - is: insult
    sense: wrong
    verbs: [offend, hurt one's feelings, lose one's temper|cool|rag|patience, fly off the handle,
            scorn, shun (weak), upset <person> (weak), anger <person> (weak), storm out|off (weak),
            get mad|angry|cross at|with (weak)]
    adjectives: [obnoxious, contemptuous (weak), scornful (weak)]

  # Neighbours and housemates
  - is: wrong
    verbs: [leave dirty dish|plate|laundry|clothes, leave _ in a mess, leave _ in the sink,
            leave _ on the floor (weak), leave _ dirty|messy|filthy,
            mess up one's room|house|kitchen|flat|home, make a racket|din, play music loudly|late,
            blare, bang about|around, bark all night|day, <pet> chew (weak), use up all,
            use all the, finish the milk, smoke inside|indoors (weak), <person> make noise,
            <person> start smoking (weak), switch|turn the light on (weak),
            switch|turn on the light (weak), keep barking,
            talk during film|movie|lecture|class|lesson|performance|concert,
            leave towel|sock|clothes|shoe|rubbish|cup|plate|crumb on|around|everywhere|lying,
            ring|call|phone _ at night (weak), prank call,
            return _ ruined|broken|damaged|dirty|torn|stained|empty,
            bring _ back ruined|broken|damaged|dirty|torn|stained|empty]
    nouns: [noisy neighbour|neighbor, loud party|neighbour|neighbor,
            nightmare neighbour|neighbor|tenant|housemate]
    words: [at full volume|blast, at all hours, as usual (faint), for the hundredth|millionth time,
            how many times (weak)]
