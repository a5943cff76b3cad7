# Apologies, loss of face and blunders.

entries:
  # Owning up
  - is: apology
    verbs: [apologise, apologize, say sorry, confess, own up, come clean, admit (weak),
            admit fault|guilt|mistake|wrongdoing, take the blame, atone, make it up to,
            beg|ask forgiveness|pardon, ask|beg for forgiveness, owe apology, eat one's words,
            eat humble pie, know better (weak), recant]
    nouns: [apology, confession, penance, atonement, mea culpa, my fault (strong), our fault,
            my own fault (strong)]
    words: [in the wrong, at fault, to blame]

  # The body on show
  - is: exposure
    adjectives: [naked, nude, half naked, stark naked, topless, undressed, half dressed,
                 underdressed, overdressed, unzipped, see through (weak), overweight (weak),
                 fat (faint)]
    nouns: [nakedness, nudity, wardrobe malfunction, underwear (weak), knickers (weak),
            underpants (weak), panties (weak), bedwetting, bed wetting, incontinence, walk of shame]
    verbs: [wet|soil|pee|poo|poop oneself (strong),
            wet|soil|pee|poo|poop|shit one's pants|trousers|bed|knickers (strong), wet the bed,
            split|rip one's trousers|pants, go|turn red, go|turn scarlet|crimson, bleed through,
            fall flat on one's face, snore (weak)]
    words: [in my underwear, inside out (faint), back to front (faint), in front of everyone,
            in front of everybody, in front of the whole, in front of all]

  # Disgrace
  - is: exposure
    nouns: [disgrace, dishonour, dishonor, infamy, stigma, disrepute, indignity, laughing stock,
            laughingstock, bad name|reputation, black sheep, fall from grace,
            awkward silence|moment|situation, awkwardness]
    verbs: [lose face, lose one's dignity, disgrace, dishonour, dishonor, bring shame|disgrace,
            make a fool|idiot|ass|spectacle|exhibition of oneself (strong), show oneself up,
            look stupid|foolish|silly|ridiculous, look like fool|idiot,
            feel like fool|idiot|failure|fraud|loser]
    adjectives: [compromising (weak), degrading]
    words: [with egg on one's face, with one's tail between one's legs]

  # Being found out
  - is: unmasking
    verbs: [catch _ red handed (strong), catch _ in the act (strong), catch out <person>,
            catch <person> (weak), get caught, find out <person>, unmask, expose <person>,
            catch _ cheating|stealing|lying|copying|smoking|sleeping|looking|peeping (strong),
            walk in on, stare at <person>, gawk at, gawp at, point at <person> (weak),
            whisper about, overhear <person> (weak), put _ on the spot, name and shame,
            see through <person>, call one's bluff]
    words: [red handed]

  # Mistakes
  - is: blunder
    nouns: [mistake, blunder, gaffe, faux pas, slip up, slip of the tongue, howler, clanger,
            cock up, screw up, foul up, mix up, mixup, typo (weak), miscalculation, misjudgment,
            misjudgement, error of judgment|judgement, lapse (weak), misstep, folly,
            stupid|silly|careless mistake|error (strong), wrong answer|name|person|word,
            bad|poor|wrong decision|choice, stupid|silly|foolish|dumb thing|question|remark|comment]
    verbs: [make mistake|error, blunder, err, slip up, screw up, foul up, cock up, goof, goof up,
            botch, bungle, fumble, fluff (weak), flub, muff, mix _ up, muddle, miscalculate,
            misjudge, misread, mishear, misspell, mispronounce, misspeak, misunderstand (weak),
            mistake _ for, get _ wrong, answer wrongly|incorrectly, say the wrong thing,
            put one's foot in it, put one's foot in one's mouth, drop a clanger, drop the ball,
            blurt, blurt _ out, let _ slip, speak out of turn, jump to conclusion, blow it,
            make a hash|mess of, forget one's line|word|name|speech, go blank, freeze up, stammer,
            stutter, mumble (weak), stumble over word, sing out of tune, reply all,
            send _ to the wrong]
    words: [out of tune, off key]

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
            undress (weak), fall down|over in front, trip and fall (weak), slip and fall (weak),
            trip (faint), stumble (faint), lose one's virginity (weak), lower oneself,
            degrade oneself, let oneself down, feel shabby]
    nouns: [sexually transmitted disease|infection, nude picture|photo,
            hole in one's trousers|pants|sock]
    words: [everyone|everybody laughed|stared, without one's clothes, with no clothes,
            out of place (weak), all eyes on]
  - is: unmasking
    verbs: [catch _ masturbating|eating|drinking|kissing|speeding|sneaking|napping|having,
            find _ stealing|cheating|lying|copying|smoking|urinating, get busted, bust <person>,
            pull _ up on]
  - is: blunder
    verbs: [misinterpret, confuse _ with, be wrong, forget one's text|part|lyrics,
            play|act the fool, call _ by the wrong name, step|tread on one's foot|toe,
            score own goal, make a slip, put it badly]
    nouns: [blooper, wrong room|door|house|time|day|date|number|bus|train, stupid stuff|idea,
            foolish error|mistake]
  - is: apology
    verbs: [take responsibility for, feel in the wrong]
    words: [because of me, through my fault, in hindsight (weak), on my part (weak)]
