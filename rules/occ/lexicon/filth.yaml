# Dirt, smells, what the body gives off, bad hygiene and gore.

entries:
  # Dirt
  - is: filth
    nouns: [filth, dirt (weak), grime, muck (normal), gunk, gunge, goo (normal), gloop (normal),
            slime, sludge (normal), scum (normal), ooze (normal), crud, squalor, dirtiness,
            filthiness, uncleanliness, pigsty, pig sty, mess (faint), stain (faint), mud (faint),
            soot (faint), grease (faint), dust (faint),
            dirty dish|plate|nappy|diaper|underwear|sock, untidiness (weak), grease stain,
            limescale (weak), skid mark (weak), chewing gum (faint),
            used gum|plaster|bandage|syringe|pad|towel,
            dirty toilet|bathroom|kitchen|sheet|towel|laundry|clothes,
            dirty water|hand|nail|fingernail|cutlery|glass|floor, hoarder (weak),
            lipstick mark (weak), matted hair|fur, hair in drain|plughole|shower|sink,
            someone else's hair|stain|sweat|spit|blood|food|underwear, mouldy bread|food|cheese,
            something dead|slimy|sticky|wet|green|brown|squishy|moving|crawling|rotten,
            brown stain|water|liquid|smear|mark, yellow stain|teeth|nail, green slime|fur|stuff,
            sticky floor|table|stuff, long|black|stray hair (weak), hairs (faint),
            stained sheet|mattress|towel|carpet|underwear,
            filthy|appalling|squalid|unsanitary|terrible|poor condition (normal),
            hygiene rating|standard (weak), bin juice, rubbish everywhere,
            pile of rubbish|garbage|trash|dishes (normal), rags (faint), bad state (weak),
            open sewer|drain, bowels (normal),
            something furry|fuzzy|growing|hairy|smelly|greasy|warm (weak), chewed up food|sweet|gum,
            used band-aid, old plaster|bandage|sponge (weak), blob (faint), clump (faint),
            sediment (faint), scuzz, grot, secretion (weak), seepage (weak), excretion, effluvium,
            detritus (weak), dregs (weak), sweepings (faint), impurity (faint), junk (faint)]
    adjectives: [filthy, soiled (normal), caked in|with (normal), dirty (normal), grimy, grubby,
                 mucky (normal), unclean, unwashed, uncleaned, squalid, slimy, grotty, manky,
                 scummy, scuzzy, dingy (weak), dank (weak), sticky (weak), gooey (faint),
                 crusty (faint), messy (weak), untidy (weak), muddy (faint), dusty (faint),
                 unhygienic, unsanitary, insanitary, sloppy (faint), mud caked, greasy haired,
                 stained (weak), gunky, gungy, cruddy, crusted (weak),
                 mold|mould covered|ridden|infested, flea infested, lice ridden, lice infested,
                 rat ridden, rat infested, cockroach ridden, cockroach infested, infested,
                 festering, putrescent, antihygienic, non hygienic, foul tasting, piss soaked,
                 urine soaked, badly kept (weak), squishy (weak), viscous (faint), runny (faint),
                 gelatinous (weak), glutinous (faint), fishy (faint), fungal (weak),
                 parasitic (weak), sullied, fouled (normal), snot covered, vomit covered|stained,
                 urine stained, sweat soaked|stained, shit covered|stained, fly blown, flyblown,
                 lousy with, frowsy]
    verbs: [soil <clothing|belonging> (normal), dirty (weak), befoul, defile (normal), besmear,
            smear (weak), splatter (weak), spatter (weak), encrust (weak), ooze (normal),
            squelch (weak), squish (weak), step|tread|stand in <filth>, step|tread|walk on <filth>,
            make a mess (weak), pull _ out of the plughole|drain, roll in <filth>,
            wade through (weak), sit in <filth>, touch <filth>, put one's hand in (weak),
            get _ on one's hand|shoe|clothes|face|sleeve (weak), squirm (faint), seep (weak),
            pump|dump|discharge sewage, leak down|over|onto (weak), wallow in (weak),
            soak into (faint), smear _ on|over (normal), splash _ on one's face (weak)]
    words: [covered in (faint), crawling with, full of hair, floating in (weak), with lumps in,
            lumps in it,
            all over the floor|seat|carpet|wall|walls|toilet|bed|table|pavement|bathroom (weak),
            all over me (weak), left out for days|weeks (normal), left everywhere (weak),
            in a state (faint), in a terrible|awful|dreadful|shocking state (normal)]

  # Rubbish and drains
  - is: filth
    weight: normal
    nouns: [garbage (weak), rubbish (weak), trash (weak), litter (weak), refuse heap,
            food waste (weak), rubbish|garbage dump|heap|tip, landfill (faint), dumpster (weak),
            dustbin (weak), compost (faint), cigarette butt|end, ashtray (weak),
            cigarette smoke (weak), used condom, used tampon|tissue|needle|nappy|diaper,
            sewage (strong), sewer, cesspit, cesspool, septic tank (weak), effluent (weak),
            drain (faint), gutter (faint), plughole (weak), blocked|clogged toilet|drain|sink,
            lavatory (faint), loo (faint), public toilet|restroom|lavatory|bathroom (weak),
            toilet seat|bowl (weak), urinal (weak), latrine, outhouse (weak), portaloo (weak),
            portable toilet (weak), food bin|scrap (weak), wheelie bin (faint),
            trash|garbage can (faint), bedpan, litter box|tray (weak), nappy (weak), diaper (weak),
            stagnant water, pollution (weak), smog (weak), contamination (weak), germ (weak),
            toxic waste, gum under, plastic waste|pollution (weak), oil slick (weak),
            polluted river|water|beach|air, dirty river|beach|street, fly tip,
            overflowing bin|toilet|drain|sewer (strong), public bin (faint), slop bucket, swill bin,
            rubbish pile|mountain, heap of rubbish|garbage|filth, grease trap, u bend (weak),
            toilet brush (weak), pit latrine, squat toilet (weak), bathwater (faint),
            dishwater (weak), backwash (weak),
            state of the toilet|bathroom|kitchen|loo|fridge|oven (normal)]
    verbs: [contaminate (weak), pollute (weak), overflow (faint), back up into (normal),
            eat from dustbin|bin|garbage|trash, scavenge (weak), rummage in bin|garbage|rubbish]
    adjectives: [unflushed (strong)]
  - is: [filth, wrong]
    weight: normal
    norm: indecent
    verbs: [litter, drop litter, fly tip, throw|dump|leave rubbish|garbage|trash|litter|waste]
    nouns: [littering, fly tipping, litterbug]

  # Smells
  - is: filth
    verbs: [stink, reek, pong, smell (weak), smell badly|terribly|horribly, smell of (weak),
            smell like (weak), smell bad|awful|horrible|terrible|foul|rotten|off|funny|nasty|vile,
            hold one's nose,
            smell of sweat|urine|pee|piss|fish|sewage|rot|death|vomit|feet|smoke|cigarette (strong),
            stink out|up, make _ gag|retch|heave|vomit|puke, heave (faint), cover one's nose]
    nouns: [stench, stink, reek, pong, odour (weak), odor (weak), smell (weak), whiff (weak),
            bad|foul|awful|horrible|terrible|nasty|unpleasant|offensive|strong smell|odour|odor,
            body odour|odor, bad breath, halitosis,
            terrible|awful|horrible|foul|stinking|smelly|rotten|garlic|coffee|morning breath,
            smelly|sweaty|cheesy feet|foot|sock|armpit|shoe, bo (weak), rotten egg|fish|meat smell,
            fishy smell|odour|odor, sewage smell, stale smoke|sweat|beer|urine]
    adjectives: [smelly, stinky, malodorous, fetid, foetid, foul (normal), foul|evil|bad smelling,
                 musty (normal), fusty (normal), acrid (weak), pungent (weak), noxious (normal),
                 whiffy]

  # Vomit
  - is: filth
    verbs: [vomit, throw up, puke, barf, spew (normal), retch, gag (normal), dry heave, regurgitate,
            upchuck, be sick in|everywhere (normal), be sick on|over]
    nouns: [vomit, puke, barf, bile (weak), hairball, furball, sick bag]

  # Excrement
  - is: filth
    verbs: [defecate, poo, poop, urinate (normal), pee (normal), piss on|in, wee on|in (normal),
            shit on|in, crap on|in, excrete (weak), relieve oneself (normal), fart, belch,
            burp (normal), pass gas|wind (normal), foul the pavement|footpath|sidewalk,
            change nappy|diaper (normal), wipe one's bum|bottom|arse|ass|butt (normal),
            take a dump|shit|crap|piss, clean up sick (normal), unblock toilet|drain|sink (normal),
            clean toilet|drain|bin|lavatory (normal), empty bedpan (weak), <pet> foul, <pet> wee,
            <pet> mess on|in, <pet> be sick, <pet> have an accident (normal), wee (weak),
            clean up after <pet> (normal), pick up poo|poop|mess, scoop poop|litter,
            muck out (weak), soil the bed|carpet|floor]
    nouns: [excrement, excreta, faeces, feces, poo, poop, turd, dung (normal), manure (weak),
            droppings, dog|cat|bird|cow|horse|human shit|crap|mess|dirt|muck|waste, animal waste,
            cowpat, cow pat, slurry (weak), diarrhoea, diarrhea, urine (normal), pee (normal),
            piss (normal), fart, flatulence, belch, burp (normal), bodily|body fluid (normal),
            potty (weak), dog doo|fouling, shit stain, stool sample (weak), bowel movement (weak),
            enema (weak), soiled nappy|diaper, nappy|diaper explosion|blowout, menstrual blood,
            guano, cat|dog sick]
    adjectives: [faecal, fecal]

  # What else the body gives off
  - is: filth
    verbs: [drool (normal), slobber, dribble (faint), salivate (faint), hawk up,
            pop|squeeze pimple|spot|zit, cough up (weak),
            pop|squeeze|burst|drain cyst|boil|blister|abscess|blackhead, chew tobacco,
            cough up phlegm|mucus, dribble on|down, sweat on|over, peel skin|scab]
    nouns: [snot, bogey (normal), booger, mucus, phlegm, sputum (normal), spittle, spittoon, mucous,
            spit (normal), saliva (weak), drool (normal), slobber, earwax, ear wax,
            dandruff (normal), sweat (faint), pimple (normal), zit (normal), blackhead (normal),
            wart (normal), verruca (normal), scab (normal), nail|toenail clipping, pubic hair,
            clump of hair, greasy hair, semen (weak), runny nose (weak), nose hair (weak),
            ear hair (weak), toe jam, belly button fluff, fungal nail|infection (weak),
            athlete's foot (weak), rotten teeth, rotten tooth, black teeth, black tooth,
            yellow tooth, decayed teeth, decayed tooth, false teeth (faint), denture (faint),
            flaky skin (weak), skin flake, body hair (faint), chewed food|gum, regurgitated food]
    adjectives: [snotty (normal), sweaty (weak), clammy (weak), pimply (normal), scabby, mangy]

  # Habits
  - is: [filth, wrong]
    norm: indecent
    verbs: [pick one's nose|teeth|scab|toe, slurp (normal), smack one's lips (weak),
            chew loudly|noisily, eat loudly|noisily, eat|chew with mouth open,
            talk|speak with mouth full, eat like pig, bite one's toenail, pick one's toenail,
            sneeze|cough on|over, lick one's finger (weak), double dip (weak), clip one's toenail,
            blow one's nose (weak), scratch one's crotch, eat one's snot|booger|bogey|scab,
            wipe one's nose on|with, wipe snot|booger|bogey,
            spit on the floor|ground|street|pavement|sidewalk, spit in one's food|drink|face,
            sneeze|cough in one's face, sneeze|cough without covering, sniff loudly,
            scratch one's bum|balls|arse|butt, cut one's toenail (weak),
            lick plate|knife|spoon (weak), eat off the floor, eat from the bin,
            drink from the carton (weak), stick gum, chomp (weak), munch loudly,
            clip one's nail|fingernail, blow one's nose into|on (normal),
            pick one's feet|ear|spot|skin, squeeze one's spot, wipe one's hand on (weak),
            drink from the toilet, eat poo|poop|vomit|sick, eat one's own,
            put one's finger|thumb in (weak), use the same knife|spoon|cloth|towel (weak),
            spit out gum|food, put one's feet on (weak), cough at|into, sneeze at|into,
            breathe on (weak), eat like animal, stuff oneself (weak), shovel food,
            relieve oneself against|in|on, pick at one's feet|toe|skin|scab|spot|teeth,
            take one's teeth out, take out one's teeth|dentures, sniff one's armpit|sock|finger,
            spit _ into, eat live (weak), suck one's teeth|fingers (weak), gargle (faint),
            gob (normal), snort up]
    nouns: [nose picking, slob, bad|poor hygiene, bad|poor table manners]
    adjectives: [slovenly, unkempt (normal), scruffy (weak), dishevelled (weak), disheveled (weak),
                 unshaven (faint)]
    words: [with his|her|their mouth open|opened|full, without washing (normal),
            with dirty|unwashed hands]

  # Washing is only worth telling when it is not done.
  - is: duty
    norm: dutiful
    verbs: [wash, wash one's hand, shower, bathe, brush one's teeth, flush, clean up after]
  - is: valued
    nouns: [hygiene, cleanliness, sanitation]

  # Gore
  - is: gore
    nouns: [gore, blood (weak), pool of blood, bloodstain, blood stain, entrails, innards,
            guts (normal), intestine (weak), viscera, pus, abscess (normal),
            open|infected|gaping|festering wound, open sore, pressure sore, septic wound,
            castration (normal), butchery (normal), bedsore, carcass, carcase, carrion, roadkill,
            road kill, corpse (normal), cadaver (normal),
            dead animal|bird|pigeon|fox|deer|squirrel (normal), human remains (normal),
            body part (weak), severed head|hand|limb|finger|leg|arm, eyeball (weak), flesh (faint),
            skeleton (faint), slaughterhouse (normal), abattoir (normal), dissection (normal),
            cannibal (normal), cannibalism, mutilation,
            dead dog|cat|rabbit|sheep|cow|badger|hedgehog|creature|chick|lamb (normal),
            decapitated head|body, brain matter, exposed bone, ingrown toenail (normal),
            infected toe|cut|finger|piercing (normal), formaldehyde (weak),
            anatomy lesson|class|lab (weak), placenta (weak), slaughtering (normal),
            animal|pig|sheep head (weak), fish head|gut|eye (normal), raw liver (normal),
            dead body (weak)]
    verbs: [disembowel, eviscerate, dismember, dissect (normal), gut <animal|food>, skin <animal>,
            flay, suppurate, squash <animal|vermin>, slaughter <animal> (normal),
            cut|saw|chop off leg|arm|limb|finger (normal), slaughter (weak),
            butcher <animal> (normal), lance (weak), crush <vermin>, protrude (weak)]
    adjectives: [gory, gruesome, grisly, bloodstained, blood soaked|stained|spattered, gangrenous,
                 necrotic (normal), septic (weak), <body|clothing> bloody, squashed (weak),
                 purulent, bloated (weak), headless (normal), mutilated, dismembered,
                 decapitated (normal), mangled (normal), decomposing, disfigured (weak),
                 oozing (normal)]
    words: [covered in|with blood, blood everywhere, full of blood, dripping with blood]

  - is: plain
    verbs: [smell a rat, sweat it out]
    nouns: [ping pong, dirt road|track|bike, litter of puppy|kitten, mess hall,
            blood pressure|type|group|sugar|cell, blood donor|vessel|orange|sample,
            garbage collection|collector, sticky note|tape|toffee, toilet paper|roll,
            sense of smell, flesh and blood]
    adjectives: [dirt cheap, filthy|stinking rich]
