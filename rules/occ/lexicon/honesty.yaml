# Bad faith: lies, cheating, betrayal and corruption.

entries:
  # Lying. Bare "lie" is also to lie down, so its harmless uses are cancelled below.
  - is: deceit
    verbs: [lie, lie to (strong), lie about (strong), fib, deceive (strong), mislead, misinform,
            delude, misrepresent, fabricate (weak), falsify, perjure, bluff, exaggerate (weak),
            make up story|excuse|lie|reason, invent story|excuse|reason, make excuse, concoct,
            bend|stretch|twist|distort|hide|conceal|withhold the truth, twist one's words,
            pull the wool over one's eyes, keep _ in the dark, cover _ up, hush _ up, whitewash,
            conceal (weak), hide _ from <person> (weak), keep _ secret from, gaslight, pretend,
            feign, fake, sham, pose as, masquerade, impersonate, pass _ off as, cry wolf,
            lead on <person>, string _ along, manipulate <person>, brainwash, call in sick (weak),
            pull a sickie, sneak (weak), sneak out|off|away, lead a double life,
            tell _ lie|fib|untruth (strong), hide _ from <family|friend>,
            keep _ from <family|friend>, keep secret from, hide the fact|evidence,
            cover one's tracks, destroy evidence, play dumb, feign illness|ignorance,
            pretend to be ill|sick|asleep|busy (strong), say _ was ill|sick (weak),
            give false|fake name|address|excuse, make out that (weak), put on an act,
            deny it|that (weak), deny responsibility|knowledge|involvement, fudge,
            inflate figure|number, change one's story, put words in one's mouth,
            take _ out of context, misquote, trifle with, toy with <person>,
            play with one's feelings|emotions, play mind games, use <writer>, calumniate,
            sneak in|into|back|around (weak), regift (weak), lead _ on <person> (weak),
            take a sickie, throw a sickie, play sick, fake being ill|sick, tell fib, spin a yarn,
            feed _ a line, sell _ a lie, give _ false hope, make false promise, promise the earth,
            put on a front|show|accent (weak), act innocent, lie one's way,
            lie on one's cv|resume|application|form, lie by omission, forge one's signature,
            alter mark|grade|figure|date|report, change one's mark|grade (weak),
            hide one's report|mark|grade|result|receipt|bottle|purchase|debt, distort (weak),
            dissemble, tamper, wheedle (weak), beguile (weak)]
    nouns: [lie (strong), liar (strong), white lie, fib, fibber, untruth, falsehood, deceit,
            deception, deceiver, dishonesty, duplicity, half truth, pretence, pretense, pretext,
            fabrication (weak), coverup, fake news,
            false promise|statement|claim|information|name|pretences, empty promise,
            lame|feeble|poor|false excuse, excuse (faint), manipulation (weak), manipulator,
            insincerity, subterfuge, guile, double life, cover story,
            fake id|account|profile|review|note|excuse, mind game, gaslighting, trick (weak),
            ploy (weak), misrepresentation, exaggeration (weak), fake (weak), phony, smear (weak),
            distortion (faint)]
    adjectives: [dishonest (strong), deceitful, deceptive, untruthful, untrue, misleading,
                 insincere, disingenuous, devious, sly, sneaky, underhand, underhanded,
                 crafty (weak), cunning (weak), conniving, scheming, manipulative, duplicitous,
                 untrustworthy, phoney, phony, bogus, fake, fraudulent, false (faint), evasive,
                 mendacious, wily (weak)]
    adverbs: [secretly (weak), surreptitiously, furtively (weak)]
    words: [lied in|on|at, on the sly, in secret (weak), without one's knowledge,
            when really|actually (weak), when in fact|reality (weak),
            under false pretences|pretenses, on the quiet (weak)]
  - is: plain
    verbs: [lie down, lie in|on|under|beside|near|between|across|at|within|beneath|behind|along,
            lie awake|asleep|still|flat|ahead|there|back|around|low|north|south|east|west]

  # Cheating and swindling
  - is: deceit
    verbs: [cheat (strong), trick, fool, dupe, hoodwink, con, scam, swindle, defraud, fleece,
            bamboozle, diddle, hoax, catfish, take _ for a ride, pull a fast one, short change,
            shortchange, do _ out of, plagiarise, plagiarize, crib, forge (weak), counterfeit,
            forge signature|note|document|cheque|check, copy answer|homework|essay,
            copy from <person>, copy in|during <test>, rig <contest>, tamper with,
            fiddle expenses|books|figures, cook the books, mis sell, missell, dope (weak),
            lure (weak), entrap, copy off, copy one's work|answer|homework|essay|idea|test,
            look at one's answer|paper, cheat in|on <test> (strong), cheat at (strong), use crib,
            keep the change|money (weak), pad expenses|bill|resume|cv, game the system,
            fix <contest>, throw the match|game, switch price|label,
            <writer> copy <person|task|test>, keep extra change (normal)]
    nouns: [cheat, cheater, cheating, trickery, trickster, dirty trick, con man|artist|woman,
            conman, scam, scammer, swindle, swindler, fraud, fraudster, hoax, ruse, sham, impostor,
            imposter, charlatan, quack (weak), forgery, forger, counterfeit, plagiarism,
            cheat sheet, crib note|sheet, phishing, pyramid scheme, false advertising,
            benefit fraud|cheat, tax avoidance, invalid ticket, cowboy builder]

  # Broken faith
  - is: betrayal
    verbs: [betray (strong), let down <person> (strong), let _ down, double cross, backstab,
            stab _ in the back, sell out <person>, throw _ under the bus, turn against,
            turn on <person>, leave _ in the lurch, leave _ high and dry, stand up <person>,
            fail <friend|family>, go behind one's back, side against,
            break promise|word|vow|oath|pledge|agreement|trust|confidence|faith (strong),
            go back on, renege, abuse one's trust, violate trust, conspire, plot against,
            scheme against, collude, defect to,
            kiss one's boyfriend|girlfriend|husband|wife (faint)]
    nouns: [betrayal (strong), betrayer, traitor, treachery, treason, disloyalty, backstabber,
            turncoat, broken promise, breach of trust|confidence|promise|contract, bad faith,
            collusion, stab in the back]
    adjectives: [disloyal, traitorous, two faced, fickle]
    words: [behind one's back (strong)]

  # Telling tales
  - is: betrayal
    verbs: [tell on, snitch, snitch on, rat on, rat _ out, grass on, grass _ up, tattle, blab,
            tell|reveal|share|leak|spill|disclose|divulge|expose secret, give away secret,
            spill the beans, report <friend|family>, tell _ secret,
            pass on secret|gossip|rumour|rumor, spread|repeat secret, betray secret|confidence,
            blurt out secret, share one's message|secret, air dirty laundry|linen,
            go over one's head, go above <writer>, tell tales, inform on <person>,
            denounce <friend|colleague|family>, reveal _ to one's parent|boss|teacher (weak),
            tell one's parent|boss|teacher about <writer> (weak)]
    nouns: [snitch, telltale (weak), tattletale, informer, indiscretion]

  # Infidelity
  - is: betrayal
    verbs: [cheat on (strong), two time, have affair, sleep around, play away, philander,
            run off with <person>, see someone else, sleep with another|someone,
            kiss another|someone, flirt with another|other|someone, go out with another|someone,
            steal one's boyfriend|girlfriend|husband|wife|partner, cheat with,
            sleep with one's friend|wife|husband|girlfriend|boyfriend|sister|brother|partner|ex,
            kiss _ else, sleep with _ else, have _ on the side,
            date|text|message another|other (weak), see another|other man|woman|girl|guy|boy,
            leave _ for someone|somebody, take away one's boyfriend|girlfriend|husband|wife,
            flirt with (weak), have feelings for another|someone,
            have a relationship with another|someone, bed <person>, go out with two, date two,
            see two girl|boy|men|women, dance with another (weak)]
    nouns: [infidelity, unfaithfulness, adultery, adulterer, adulteress, extramarital|secret affair,
            philanderer, fling (weak), love rat, bigamy, <person> affair (weak), two timer,
            homewrecker, side chick, emotional affair]
    adjectives: [unfaithful (strong), adulterous]
    words: [with another woman|man|girl|guy|boy, with other women|men|girls|guys|boys (weak),
            in bed with (weak), about another woman|man|girl|guy,
            friend 's girlfriend|boyfriend|wife|husband (faint)]

  # Corruption and greed
  - is: corruption
    verbs: [bribe, buy _ off, grease one's palm, feather one's nest, embezzle, misappropriate,
            exploit <person>, exploit (weak), prey on, cash in on,
            abuse power|position|authority|office, misuse (weak), evade|dodge tax, pull strings,
            corrupt <person>, suck up to, bootlick, toady, curry favour|favor, fawn over,
            flatter (weak), grovel, kowtow, greenwash, profit from (weak), price gouge,
            hoard (weak), take bribe|kickback, buy vote, fiddle tax, sell one's soul,
            use one's position|influence|connections, live off <person> (weak), name drop (weak),
            rig election|vote, fawn on, kiss ass|arse, kiss up to, brown nose, butter _ up,
            ingratiate oneself, try to please <authority>, crawl to <authority>, lick one's boots,
            jump on the bandwagon, seek attention, get attention (faint), play to the gallery,
            give contract to one's friend|family, award contract to one's friend,
            hand job to one's son|nephew|friend, pay oneself bonus, claim _ on expenses, skim off,
            look after one's own, buy one's way, put profit before|over, put money before|over,
            hide money offshore, asset strip]
    nouns: [corruption (strong), bribe, bribery, backhander, embezzlement, embezzler, profiteer,
            exploitation, abuse of authority|office, tax dodging|fraud, nepotism, malpractice,
            hush money, greed, greediness, avarice, hypocrisy (strong), hypocrite (strong),
            double standard, opportunism, opportunist, sycophant, flattery (weak), immorality,
            depravity, decadence, crony, corporate greed, profit motive,
            monetary|personal gain (weak), materialism (weak), consumerism (weak), gold digger,
            social climber, bootlicker, brown noser, yes man, careerist, demagogue, ulterior motive,
            falseness, lip service, ass kissing|kisser, flunkey, flunky, toady, flatterer,
            lickspittle, slanderer, attention seeker|seeking, philistinism,
            immoral behaviour|behavior|act, social injustice]
    adjectives: [corrupt, venal, greedy, avaricious, grasping, money grabbing, mercenary (weak),
                 hypocritical, sanctimonious, unethical, immoral, amoral, unprincipled,
                 unscrupulous, shameless, shady (weak), dodgy (weak), sleazy, exploitative,
                 opportunistic, sycophantic, servile, obsequious, smarmy, power hungry, depraved,
                 degenerate (weak), dishonourable, dishonorable, materialistic (weak),
                 money minded|hungry|grubbing, rapacious, superficial (weak),
                 morally bankrupt|corrupt, unconscionable, nefarious, insidious (weak),
                 self dealing, profiteering]

  # Straying, as it is loosely told
  - is: betrayal
    verbs: [fool around with, play around on, mess around with <person>, hook up with (weak),
            go around with (weak), chat _ up (weak), sext, let the cat out of the bag,
            break confidentiality, pull out at the last minute, sleep with <person> (weak)]
    nouns: [double dealer|dealing]
    words: [in confidence (weak)]

  # Small evasions
  - is: deceit
    verbs: [ring|phone in sick (weak), fake illness, keep quiet (faint), keep silent (faint),
            hide <secret|belonging|money|grade> (faint), peep (weak), go through the motions,
            deny everything, deny doing|having]
    nouns: [weak excuse, false assertion|impression]
    words: [not true]

  # Straying and two-facedness, which are low as well as hurtful
  - is: indecency
    sense: low
    weight: weak
    verbs: [sleep around, fool|play around, flirt around, go to bed with, go off with <person>,
            kiss _ against one's will, catcall, stare at one's body, boast (normal), brag, show off,
            have affair, have sex with (faint), sleep with <person>, leave|abandon|desert pregnant,
            use woman|women|girl|man|men|boy|people, get ahead by, inform on]
    nouns: [adultery, infidelity, one night stand, affair]
    adjectives: [two faced, pretentious, selfish, arrogant, ignorant, fake, phoney, phony]
