# Apologies, loss of face and blunders.

entries:
  # Owning up
  - is: apology
    verbs: [apologise, apologize, say sorry, confess, own up, come clean, admit (weak),
            admit fault|guilt|mistake|wrongdoing, atone, make it up to, beg|ask forgiveness|pardon,
            ask|beg for forgiveness, owe apology, eat one's words, eat humble pie,
            know better (weak), recant, <writer> take the blame (weak), take back one's words,
            <writer> be the reason|cause, go to confession, <writer> feel|be responsible (weak),
            <writer> cause (weak),
            <writer> cause accident|crash|fire|damage|injury|problem|trouble|delay]
    nouns: [apology, confession, penance, atonement, mea culpa, <writer> fault (strong)]
    words: [in the wrong, at fault]

  # The body on show
  - is: exposure
    adjectives: [naked, nude, half naked, stark naked, topless, undressed, half dressed,
                 underdressed, overdressed, unzipped, see through (weak), overweight (weak),
                 fat (faint), unbuttoned (weak), scantily dressed|clad, chubby (faint),
                 flabby (weak), impotent, <clothing> shabby, <writer> overweight, <writer> fat]
    nouns: [nakedness, nudity, wardrobe malfunction, underwear (weak), knickers (weak),
            underpants (weak), panties (weak), bedwetting, bed wetting, incontinence, walk of shame,
            period stain|blood|leak, sweat patch|stain, erection (weak), ejaculation (weak),
            impotence, erectile dysfunction, haemorrhoid (weak), hemorrhoid (weak),
            stretch mark (weak), lisp (weak), private part (weak), genitals (weak),
            bare bottom|bum|backside, sti, body image (weak), weight gain (weak), sex toy,
            vibrator (weak), sanitary towel|pad (weak), my weight (weak), my appearance (weak),
            sex life (weak), sexual life (weak), my virginity (weak), hairy leg|back|armpit,
            private photo|picture|video (weak), intimate photo|picture|video, revenge porn]
    verbs: [wet|soil|pee|poo|poop oneself (strong),
            wet|soil|pee|poo|poop|shit one's pants|trousers|bed|knickers (strong), wet the bed,
            split|rip one's trousers|pants, go|turn red, go|turn scarlet|crimson, bleed through,
            fall flat on one's face, snore (weak), leak through, get one's period (weak),
            start one's period (weak), weigh oneself (weak), step on the scale (weak),
            <writer> put on weight, <writer> gain weight, mess oneself,
            pee|poo|poop|shit in one's pants|trousers|bed (strong), wee oneself (strong),
            lose control of one's bladder|bowels, see _ naked, <writer> snort (weak),
            <writer> stink of, come on one's period, <writer> sleep with stranger,
            <writer> get lost for words, hold _ up as a bad example, trip (faint)]
    words: [in my underwear, inside out (faint), back to front (faint), in front of everyone,
            in front of everybody, in front of the whole, in front of all,
            with my fly|flies open|down|undone, in my pants|pyjamas|pajamas|knickers|towel,
            in my teeth, without my shirt|trousers|top, in front of others, in front of people,
            in front of my friends|classmates|colleagues|class|peers|coworkers|boss|crush,
            in front of the class|team|crowd|audience|school|guests, for all|everyone to see,
            tucked into my, stuck to my shoe, stuck in my teeth, on backwards,
            odd shoes|socks (weak), wrong way round (weak), the house was a tip|mess|state,
            in such a state, like a fool|idiot, everyone|everybody could see|hear,
            everyone|everybody knew|knows (weak), what i had said, what i 'd said,
            lowest in the class, worst in the class|team|group, of my body,
            about my body|weight|looks|appearance, in a public place (weak), felt like hiding,
            wanted to hide, last to be picked|chosen]

  # Disgrace
  - is: exposure
    nouns: [disgrace, dishonour, dishonor, infamy, stigma, disrepute, indignity, laughing stock,
            laughingstock, bad name|reputation, black sheep, fall from grace,
            awkward silence|moment|situation, awkwardness, drunk|drunken text|message|call,
            drunken antics|behaviour|behavior, criminal past, uncomfortable situation,
            <writer> ignorance]
    verbs: [lose face, lose one's dignity, disgrace, dishonour, dishonor, bring shame|disgrace,
            make a fool|idiot|ass|spectacle|exhibition of oneself (strong), show oneself up,
            look stupid|foolish|silly|ridiculous, look like fool|idiot,
            feel like fool|idiot|failure|fraud|loser, <writer> get a warning, <writer> go bankrupt,
            <writer> act|behave like fool|idiot|child, <writer> make a scene,
            <family> go to prison|jail, <family> turn|show up drunk, <family> make a scene,
            <family> get drunk (weak)]
    adjectives: [compromising (weak), degrading]
    words: [with egg on one's face, with one's tail between one's legs]

  # Being found out
  - is: unmasking
    verbs: [catch _ red handed (strong), catch _ in the act (strong), catch out <person>, unmask,
            expose <person>,
            catch _ cheating|stealing|lying|copying|smoking|sleeping|looking|peeping (strong),
            walk in on, stare at <person>, gawk at, gawp at, point at <person> (weak),
            whisper about, put _ on the spot, name and shame, see through <person>,
            call one's bluff, catch <writer>, get found out, find|catch _ in bed,
            catch _ doing|taking|watching|reading|using|trying|talking|telling,
            catch _ going|picking|staring|texting|shoplifting|snooping|gossiping,
            overhear <writer>, call _ out on, get called out, make an example of,
            summon <writer> (weak), call _ into|to office, kick|throw out <writer> (weak),
            escort _ out|off, ask _ to leave (weak), send _ out of class|room,
            <person> get caught (weak), get caught by|with|doing|cheating|stealing|lying|smoking,
            read out one's mark|grade|score|result|essay|letter|note,
            read one's mark|grade|score|result|essay|letter|note out|aloud,
            point out one's mistake|error|flaw|fault, find _ without ticket,
            find _ under one's bed|mattress, see one's search|browser|browsing history,
            find one's diary|stash|porn|magazine|condom|cigarette, open the door on <writer>,
            tease _ about, bring up one's past, surprise _ in bed, find _ having sex|intercourse,
            find _ kissing|necking|asleep|naked|drunk, discover one's secret|lie|diary|stash,
            find out one's secret|lie, find out the truth about <writer>, read one's love letter,
            show up <writer>, laugh behind one's back, make an example, find _ out <writer>,
            find _ sleeping|snoring|hiding|crying|eating|drinking|reading|wearing (weak),
            read _ out to, read one's diary out|aloud, <secret> come out, <secret> get out,
            pull over <writer> (weak), stop _ for speeding, search <writer> (weak), breathalyse,
            breathalyze, see _ drunk|crying|falling|undressed|kissing|cheating|stealing]
    words: [red handed, before the whole|entire, people were looking|watching,
            everybody|everyone started looking, all eyes were on]

  # Mistakes
  - is: blunder
    nouns: [mistake, blunder, gaffe, faux pas, slip up, slip of the tongue, howler, clanger,
            cock up, screw up, foul up, mix up, mixup, typo (weak), miscalculation, misjudgment,
            misjudgement, error of judgment|judgement, lapse (weak), misstep, folly,
            stupid|silly|careless mistake|error (strong), wrong answer|name|person|word,
            bad|poor|wrong decision|choice, stupid|silly|foolish|dumb thing|question|remark|comment,
            spelling mistake|error, schoolboy|rookie|basic|elementary error|mistake, <writer> error,
            wrong toilet|bathroom|group|chat|recipient|classroom, wrong thing (weak),
            wrong note|key, bad|poor judgement|judgment, fumble (weak), muddle (weak), goof (weak)]
    verbs: [make mistake|error, blunder, err, slip up, screw up, foul up, cock up, goof, goof up,
            botch, bungle, fumble, fluff (weak), flub, muff, mix _ up, muddle, miscalculate,
            misjudge, misread, mishear, misspell, mispronounce, misspeak, misunderstand (weak),
            mistake _ for, get _ wrong, answer wrongly|incorrectly, say the wrong thing,
            put one's foot in it, put one's foot in one's mouth, drop a clanger, drop the ball,
            blurt, blurt _ out, let _ slip, speak out of turn, jump to conclusion, blow it,
            forget one's line|word|name|speech, go blank, freeze up, stammer, stutter,
            mumble (weak), stumble over word, sing out of tune, reply all, send _ to the wrong,
            make a hash of, <writer> make a mess of, <writer> mess up,
            forget one's cue|steps|answer, lose one's place|thread (weak),
            lose one's train of thought, trip over word, slur one's words|speech, wave at the wrong,
            text|email|message|call|ring|hug|greet the wrong, walk|go into the wrong,
            get on the wrong, tell _ the wrong, send|use|wear the wrong, go to the wrong,
            get _ muddled, get the wrong end of the stick, speak too soon, miss an open goal,
            drop the catch|baton, lock oneself out (weak), forget to mute, overshare,
            fall for scam|trick|lie|con, give a bad|poor impression|performance|presentation,
            <writer> be wrong, <person> be wrong about, call _ mum|mom|mummy|dad, call _ the wrong,
            get one's name wrong, get the words wrong, sing|play|hit wrong note,
            mistake _ for someone, take _ for someone, drunk text|dial, send _ by mistake|accident,
            like _ by mistake|accident, misunderstand the question, go to the wrong room|place,
            turn|show up on the wrong, turn|show up unprepared, stall the car|engine,
            set off alarm (weak), laugh at the wrong, laugh during|at funeral,
            laugh inappropriately,
            say something stupid|silly|dumb|foolish|wrong|inappropriate|tactless,
            ask a stupid|silly|dumb question, do something silly|foolish|dumb, assume wrongly,
            lose the thread, pronounce _ wrongly|wrong|incorrectly|badly,
            spell _ wrongly|wrong|incorrectly, answer _ wrongly|wrong|incorrectly,
            do _ wrongly|incorrectly, count _ wrongly, score in one's own goal,
            give the wrong answer|name|change|number|direction, talk rubbish (weak), ramble (faint),
            waffle (faint), babble (weak), lose one's words, miss one's cue,
            miss the ball|catch|note (weak), fall out of step, <writer> blank,
            <writer> stall (weak), reply to all|everyone, send _ to everyone|everybody,
            copy in the wrong, leave one's mic|microphone|camera on, unmute (faint), pocket dial,
            butt dial, lose one's composure, <writer> choke (faint), get tongue tied, get flustered,
            miscount, mistype, mislabel, misaddress, misdial, mistime, introduce _ by the wrong,
            address _ by the wrong, post _ to|in the wrong, send _ to the family|work|whole group,
            be wrong (weak)]
    words: [out of tune, off key, out of my depth, voice failed|broke,
            mic|microphone|camera was on (weak), mic|microphone|camera was still on]

  # Ineptness
  - is: blunder
    adjectives: [clumsy, inept, incompetent, bungling, ham fisted, cack handed, amateurish, foolish,
                 silly (weak), daft (weak), unwise, ill advised, naive (weak), gullible, gauche,
                 tongue tied, mistaken (weak), scatterbrained, illiterate (weak)]
    nouns: [clumsiness, ineptitude, incompetence, foolishness, ignorance (weak), naivety, klutz,
            butterfingers, bungler, dunce, fool (weak)]

  # Caught unawares
  - is: exposure
    verbs: [<clothing> split|burst, pull down one's trousers|pants, take off one's clothes (weak),
            undress (weak), stumble (faint), lose one's virginity (weak), lower oneself,
            degrade oneself, let oneself down, feel shabby]
    nouns: [sexually transmitted disease|infection, nude picture|photo,
            hole in one's trousers|pants|sock]
    words: [without one's clothes, with no clothes, out of place (weak), all eyes on]
  - is: unmasking
    verbs: [catch _ masturbating|eating|drinking|kissing|speeding|sneaking|napping|having,
            find _ stealing|cheating|lying|copying|smoking|urinating, get busted, bust <person>,
            pull _ up on]
  - is: blunder
    verbs: [misinterpret, confuse _ with, forget one's text|part|lyrics, play|act the fool,
            call _ by the wrong name, step|tread on one's foot|toe, score own goal, make a slip,
            put it badly]
    nouns: [blooper, wrong room|door|house|time|day|date|number|bus|train, stupid stuff|idea,
            foolish error|mistake]
  - is: apology
    verbs: [take responsibility for, feel in the wrong]

  # Laying it at one's own door
  - is: guilt
    affects: writer
    weight: normal
    words: [because of me, through my fault, through my own fault, on my account,
            in hindsight (weak), in retrospect (weak), what i had done, what i have done,
            what i 'd done, my own doing, on my watch, for something i did, for what i did,
            against my better judgement|judgment, it was me who, it was i who, i was|am to blame,
            knowing it was wrong, the way i treated|behaved|acted|spoke|reacted,
            how i treated|behaved|acted|reacted, how i had treated|behaved|acted,
            all my fault (strong), knew it was wrong, knew better, what i did, on my part,
            because of my mistake|carelessness|negligence|laziness|stupidity|error|actions (strong),
            due to my mistake|carelessness|negligence|laziness|error|actions (strong)]

  # Falls, spills and the body's betrayals, which hurt the pride
  - is: exposure
    sense: face
    verbs: [<writer> trip over|up|on, fall in front, fall over|down in front, trip and fall,
            slip and fall, faceplant, face plant,
            fall on one's face|bum|butt|backside|arse|ass|bottom,
            land on one's face|bum|butt|backside|arse|ass|bottom,
            walk into door|lamppost|pole|wall|glass|window,
            <writer> drop tray|plate|glass|bottle|drink|cup, <writer> fart (strong),
            <writer> burp (strong), <writer> belch (strong), <writer> pass gas|wind (strong),
            <writer> break wind (strong), <writer> drool, <writer> stink (strong), <clothing> rip,
            <clothing> tear, <clothing> fall down|off, <clothing> come off|down|undone,
            <clothing> ride up, <clothing> blow up, <writer> cry in front,
            <writer> break down in front, <writer> trip, <writer> slip on|over,
            <writer> fall over|down, <writer> fall off|into, <writer> spill, <writer> knock over,
            <writer> rip|split|tear <clothing>, burst open, go flying, <writer> masturbate,
            <writer> stammer|stutter, <writer> smell bad, <writer> have bad breath,
            <writer> have body odour|odor, <writer> be sick in|on (weak), <writer> fall (weak),
            <writer> slip in (weak), <writer> fall asleep in class|lecture|lesson|meeting|church,
            <writer> be last (weak)]
    words: [voice cracked, stomach rumbled|growled, phone rang in|during (weak),
            fly|flies|zip|zipper open|down|undone,
            fly|flies|zip|zipper was|were|been open|down|undone]
    nouns: [<writer> bad breath (strong), <writer> body odour|odor (strong), <writer> stain,
            stain on one's skirt|trousers|pants|dress|shirt|jeans,
            men's|ladies|women's|gents toilet|room|bathroom (weak),
            torn|ripped|tattered|shabby shoe|trousers|pants|clothes|dress|shirt|skirt|uniform]

  # Coming up short before others
  - is: exposure
    verbs: [<writer> borrow money (weak), ask _ for money|loan (weak), get picked last,
            look bad|ignorant|unprofessional|incompetent|dumb,
            sound stupid|silly|foolish|dumb|ignorant, stand|stick out like a sore thumb,
            draw attention (weak), attract attention (weak), avoid eye contact,
            show one's face (faint), live _ down, prove _ wrong <writer>, turn out to be wrong]
    nouns: [declined card, inadequacy, shortcoming (weak), backwardness (weak)]
    adjectives: [backward (weak), <writer> unprepared, <writer> ignorant]
    words: [card declined, card was|got declined|rejected|refused, mind went blank]

  # Laughter and stares from all sides
  - is: exposure
    affects: writer
    words: [everyone|everybody|class|audience|crowd looked|turned|saw|heard|noticed (weak),
            everyone|everybody look at me, everyone|everybody was looking|watching,
            everyone|everybody|people|class|classmates|others|audience|crowd laughed (weak),
            everyone|everybody|people|class|others started|began|was|were laughing|staring,
            everyone|everybody|people|class|others started|began to laugh|stare,
            everyone|everybody|people|class|others stared|sniggered|giggled|snickered]

  # Marks that one would rather not show
  - is: exposure
    sense: face
    weight: weak
    nouns: [low|lowest|bad|poor|worst mark|grade|score|result, bad|poor report, failing grade,
            resit, retake, poor essay|performance|presentation|work]
    verbs: [<writer> drop out, <writer> flunk, <writer> get fired|sacked|expelled|suspended (faint),
            <writer> come last, <writer> repeat year, <writer> lose one's virginity,
            <writer> blush (strong), <writer> tumble, <writer> forget one's name (normal)]
    adjectives: [<writer> unemployed, <writer> jobless, <writer> broke, <writer> bankrupt,
                 <writer> drunk (normal), <writer> naked]

  # Punished where others can see
  - is: unmasking
    sense: face
    weight: weak
    verbs: [arrest <family> (normal), jail|imprison <family>, throw|kick _ out <writer>,
            throw|kick _ out of <writer>, send _ out <writer>, turn _ away <writer>, ban <writer>,
            fine <writer>, expel <writer|family>, reprimand <writer>, scold <writer> (faint),
            discipline <writer>, criticise|criticize _ publicly, sanction <writer>,
            suspend <writer>, demote <writer>]

  - is: unmasking
    affects: subject
    verbs: [get caught (weak)]
