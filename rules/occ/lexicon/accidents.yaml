# Accidents, near misses, being trapped, and coming through safely.

classes:
  # What keeps someone safe, and is told only when it fails: "I could not get out".
  safeguard: {is: event, event: marked, effect: good, threat: danger}

entries:
  # On the road
  - is: accident
    verbs: [crash, <vehicle> crash (strong), crash <vehicle> (strong),
            <vehicle> hit <person|animal> (strong), <vehicle> tip over, <vehicle> turn over,
            <vehicle> topple, <vehicle> clip, <vehicle> bump into, hit kerb|curb,
            crash into (strong), collide, collide with, smash|slam|plough|plow|ram into,
            <vehicle> run into, <vehicle> overturn, <vehicle> flip, <vehicle> roll over,
            <vehicle> hit (strong), <vehicle> strike, hit <vehicle> (weak), rear end, sideswipe,
            jackknife, write _ off <vehicle>, total <vehicle>,
            go|run|veer|come|slide|drive off road,
            hit tree|lamppost|barrier|pole|deer|pedestrian|cyclist, land|end in ditch,
            <vehicle> knock <person>, <vehicle> knock _ over|down|off, <vehicle> flip over,
            <vehicle> leave road, <vehicle> plough|plow, run into <vehicle>,
            drive|ride|cycle|reverse|back into <vehicle>,
            drive|ride|cycle into wall|tree|ditch|pole, hit back|side|rear of <vehicle>,
            go|fly|flip over handlebar, come off bike|motorbike|horse|motorcycle,
            somersault (faint), t bone, hit ice|patch (weak), fall under <vehicle>,
            meet with accident (strong), be involved in accident|crash|collision (strong),
            have accident (normal), get into accident|crash|wreck (strong),
            get hit by <vehicle> (strong), dash against|into, bang into <vehicle>,
            graze <vehicle> (weak), skid into|off (strong), spin off|into (strong),
            roll down hill|bank|slope|embankment, plunge into|off|down (strong),
            wrap _ around tree|pole, turn turtle, go into back|side|rear of <vehicle>]
    nouns: [accident (weak), freak|fatal|serious|bad accident (strong), crash, collision, pileup,
            pile up, wreckage, wreck (weak), mishap (weak),
            car|road|traffic|motorcycle|motorbike|bike|bus|train accident (strong),
            car|plane|air|train|bus|helicopter|road crash (strong), head on collision (strong),
            hit and run, fender bender, car wreck (strong), rollover (weak),
            motor|auto|automobile|cycling|bicycle|riding|skiing|boating|work accident (strong),
            near crash]
  - is: accident
    affects: object
    verbs: [run over <person|animal>, knock _ down <person|animal>, mow _ down,
            knock _ off bike|bicycle|motorbike, throw _ from|off horse|bike|motorbike, trample,
            electrocute, impale, bury _ alive, knock _ over <person|animal>,
            push _ off bike|bicycle|cliff|ledge|platform,
            push _ into traffic|road|water|pool (weak), hit _ head on, run over (weak),
            run _ over <person|animal>]
  - is: danger
    verbs: [skid, overtake (faint), drive like madman|madwoman|maniac|lunatic,
            walk|wander|step into road|traffic, run out into|onto|on road|street, swerve, aquaplane,
            hydroplane, fishtail, <vehicle> career, careen, hurtle (weak), <vehicle> spin,
            <vehicle> slide, <vehicle> slip, spin out, lose control of <vehicle>, screech (weak),
            run|dash|dart into road|street|traffic, run|step|jump|pull out in front of,
            come straight at|towards|toward, drive fast|dangerously|recklessly (weak),
            lose grip|traction|visibility|power (weak), slide on|across ice|road|snow,
            slide off|down (weak), <vehicle> pull out (faint),
            <vehicle> come towards|toward <writer>, <vehicle> speed (weak), <vehicle> drift (weak),
            <vehicle> lose control, drift towards|toward|out (weak),
            drive in|through fog|snow|storm|blizzard (weak), drive on ice,
            step off kerb|curb (faint), go too fast (weak), pick up speed (faint), slip (slight),
            run towards|toward road|traffic|edge|water|cliff,
            <vehicle> come round|around bend|corner (weak), <vehicle> miss <person>,
            <vehicle> head towards|toward <writer>, let go of one's hand (faint),
            <vehicle> lose balance, <vehicle> lose one's balance, <vehicle> sway|wobble,
            <vehicle> come at, <vehicle> jump (weak), <vehicle> tip,
            <vehicle> stop dead|suddenly (weak), <vehicle> catch fire (strong),
            <vehicle> cut in front, <vehicle> slow down next to|beside (weak),
            <vehicle> go out of control (strong), rampage, stampede]
    nouns: [skid, busy road (faint), winding|narrow|wet|frozen|mountain road (weak),
            sharp bend|turn (faint), opposite direction (faint), black ice, emergency stop,
            blind bend|corner|curve, oncoming traffic|car|lorry|truck|vehicle|bus|train,
            icy|slippery road, hairpin bend (weak), breakneck speed, high|full|top speed (faint),
            wrong side of road, wrong lane (weak), patch of ice, zero visibility, heavy weather,
            bad|dangerous|treacherous road|conditions (weak), level|railway crossing (faint),
            speeding car|lorry|truck|vehicle, collapse (weak), annihilation, extermination,
            torrent (weak)]
    adjectives: [slippery (weak), icy (faint), runaway (weak)]
    words: [out of control (weak), head on (faint), too fast (faint),
            in front of my|our|the car|vehicle|bike (weak), into the traffic, into my|our path|lane,
            at the last second|moment (faint), on our|my side of the road, inches from|away (weak),
            centimetres|centimeters from (weak)]

  # Machines and footings that fail
  - is: danger
    verbs: [<machine> burst, slam on brake, brake hard|suddenly|sharply, fall asleep at wheel,
            tyre|tire burst|blow|explode, brake fail, brake lock|jam, slam one's brake|break,
            hit|jam brake (weak), brake stop working, brake go|give, wheel come off|lock,
            steering lock|fail|go, engine catch fire, road give way, bridge collapse|sway,
            foot|hand slip (weak), knife|saw|blade slip, floor shake|collapse,
            roof collapse|leak (weak), branch snap|break|fall (weak), rock fall, wall collapse,
            gun go off (strong), crowd surge|push|crush (weak)]
    nouns: [brake failure, blowout (weak), motor|steering failure]
    words: [brakes failed, "brakes did n't|not work"]

  # In the air, on rails and at sea
  - is: accident
    verbs: [derail (weak), <vehicle> derail, <vehicle> nosedive, <vehicle> shake (weak), capsize,
            <vehicle> sink, run aground, shipwreck, crash land, <vehicle> go down, <vehicle> plunge,
            <vehicle> plummet, <vehicle> drop (weak), <vehicle> jolt|lurch|shudder|rock|tilt (weak),
            take on water, <vehicle> fill with water, lose altitude|height, engine cut|fail]
    nouns: [derailment, shipwreck, crash|emergency|forced landing, engine failure, mayday,
            distress call|signal, oil|chemical spill, oxygen mask, brace position,
            life jacket|raft (faint)]
    words: [man overboard, lost at sea]
  - is: menace
    nouns: [turbulence, air pocket (weak), bumpy flight|landing, rough sea|crossing|landing|water,
            heavy|stormy sea]
    adjectives: [adrift (weak), turbulent (weak), underwater (faint)]
    words: [overboard (weak), under water (faint), out to sea (weak)]

  # Water, breath and poison
  - is: danger
    verbs: [drown (strong), choke, suffocate, asphyxiate, sweep|wash _ away (weak),
            sweep _ out to sea, drag|pull|suck|hold _ under, swallow water (weak), inhale smoke,
            <person> sink, catch in rip|current|storm|fire|avalanche|crossfire,
            carry|pull|drag _ out to sea, go under water (weak), fight for air,
            current|wave|tide pull|drag|carry|sweep|take, wave knock|hit, get into difficulty,
            struggle in water|sea, <vehicle> capsize]
    nouns: [drowning (strong), suffocation, asphyxiation, rip current|tide, riptide, undertow,
            undercurrent (weak), strong current, whirlpool (weak), quicksand, thin ice, poison,
            poisoning, venom (weak), toxin (weak), fume (weak), gas leak, carbon monoxide (weak),
            smoke inhalation, radiation (faint), asbestos (weak), electric shock, electrocution,
            live wire (weak)]
    adjectives: [poisonous, venomous, toxic (weak), radioactive (weak), carcinogenic (weak)]
    words: [out of one's depth (weak)]

  # Fire and blast
  - is: danger
    verbs: [catch fire (strong), catch on fire (strong), burst into flame (strong), go up in flame,
            burn down, burn to ground, explode, blow up (weak), detonate, engulf, smell smoke|gas,
            smoulder (weak), smolder (weak), <home|vehicle> burn, cave in, <home|place> collapse,
            smoke come|pour|billow|fill, fill with smoke, see flame, pan|oil catch,
            spark fly (faint), fire break out (strong), fire spread|start (strong), <machine> smoke,
            <machine> spark, <machine> start smoking|sparking, <machine> melt (weak),
            ceiling|roof|wall|floor sag|bulge|crack (weak), ceiling|roof|wall come|fall down|in,
            water come through|up|in (weak), tide come in (weak), cut _ off by tide,
            <pet|child> swallow (weak), <pet> eat chocolate|poison|pill|grape]
    nouns: [fire (weak), house|kitchen|chimney|electrical fire (strong), blaze, inferno,
            conflagration, flame (faint), explosion, blast (weak), fireball, thick|black smoke,
            fire|smoke alarm (weak), fire brigade|engine|truck (weak), cave in, stampede,
            smell of smoke|gas|burning, burning smell, crack in ceiling|wall|foundation|dam (weak),
            exposed|bare wire, structural damage (weak), smell of petrol]
    adjectives: [ablaze, aflame, alight (weak)]
    words: [on fire (strong), in flames (strong)]

  # Trapped
  - is: danger
    affects: object
    verbs: [trap <person|animal>, pin _ down <person>, corner <person>, lock _ in (weak),
            shut _ in <person> (weak), maroon <person>, wedge <person>, entangle <person|animal>]
  - is: danger
    verbs: [get stuck in lift|elevator|cave|tunnel, dangle (weak), cling to (faint),
            hang on for dear life, run|flee|swim for one's life (strong),
            fear for one's life (strong), scream|cry|shout|yell for help, flee,
            run away from (weak), take cover, evacuate, barricade oneself,
            lift|elevator stop|jolt|drop|jam|stick,
            shut|lock _ in cellar|cupboard|closet|basement|room|toilet, get locked in,
            get stuck in|on mud|snow|mountain|roof|track|ride (weak), door jam (weak)]
    nouns: [death trap, deathtrap, evacuation, cry for help, sos]
    adjectives: [trapped, stuck in lift|elevator]
    words: [no way out, no escape, between floors]

  # Danger in general
  - is: danger
    verbs: [face death, endanger, imperil, jeopardise, jeopardize, risk one's life|neck,
            fight to survive]
    nouns: [danger, peril, jeopardy, hazard (weak), emergency (weak), threat, risk (faint),
            mortal|grave danger (strong), state of emergency]
    adjectives: [dangerous, perilous, hazardous (weak), unsafe, risky (weak), deadly, lethal,
                 treacherous (weak), precarious (weak), harmful (weak), hair raising]
    words: [going to die (strong), about to die, on the verge of death|dying, close to death,
            in danger (strong), at risk (weak), at stake (weak), in harm's way, life or death,
            life and death (weak), last hour had come (strong), life flashed before (strong),
            nearly|almost died|drowned (strong), nearly|almost killed (strong),
            not make it out|through alive, not going to make it, might|may|would not make it,
            "n't make it alive"]

  # Near misses
  - is: danger
    verbs: [cheat death, narrowly miss, miss _ by inch|centimetre|centimeter, stare death in face]
    nouns: [near miss, close call|shave, narrow escape, near death experience, brush with death,
            near accident|collision]
    words: [within an inch of, by a hair 's breadth, by a whisker (weak)]

  # Coming through
  - is: deliverance
    verbs: [survive, escape (weak), come through (weak), get out alive, make it out,
            reach safety|shore|land, get|arrive|come|return home safe|safely,
            arrive|land|return safely, regain control, stop|brake in time, turn up safe,
            find _ alive|safe|unharmed (strong), find one's way (weak), manage to escape,
            <vehicle> land (weak), come to no harm, dodge a bullet]
    nouns: [survivor (weak), survival (weak), lucky|miraculous escape, false alarm (strong),
            refuge (weak), safe haven (weak), safe return|arrival]
    adjectives: [safe (weak), unharmed, unhurt, uninjured, unscathed, undamaged (weak),
                 alive (weak), intact (faint), <person|pet> ok|okay|alright (weak),
                 <person|pet> fine (weak), harmless (weak)]
    adverbs: [safely (weak)]
    words: [safe and sound (strong), safe and well (strong), alive and well (strong), in one piece,
            out of danger (strong), out of harm's way, to safety, without a scratch,
            by the skin of one's teeth, no harm done, under control (weak)]
  - is: rescue
    verbs: [rescue, save <person|animal>, save life (strong), save _ from, come to one's rescue|aid,
            pull _ to safety, free <person|animal>, liberate, airlift, revive <person|animal>,
            shield _ from (weak), spare life, shelter <person|animal>]
    nouns: [rescue (weak), rescuer, saviour, savior, lifesaver, life saver, deliverance,
            liberation (weak), lifeboat (weak), search party (faint)]
    adjectives: [lifesaving, life saving]
  - is: remedy
    verbs: [extinguish, put out fire|flame|blaze, douse (weak), defuse]

  # Nearly losing someone
  - is: danger
    verbs: [nearly|almost lose <family|friend|pet|child> (strong)]
    words: [nearly|almost lost him|her|them (strong)]

  # Small knocks
  - is: accident
    weight: faint
    nouns: [minor|little|slight|small accident, minor|little|slight|small car accident]

  # What fails when it is needed
  - is: safeguard
    sense: safeguard
    verbs: [swim (weak), reach shore|surface|bank, touch bottom, get out (weak),
            stop car|bike|bleeding|vehicle, feel one's leg|arm|foot|face,
            find <child|offspring|sibling|pet>, find one's way, get hold of <family|friend> (weak),
            wake <family> (weak), <baby> move, <family> come home|back (weak),
            move one's leg|arm|body|neck, see road (weak), control <vehicle>, brake, steer,
            catch one's breath, open parachute, reach <family|friend> (weak),
            <family> come back from (weak), <family> return (weak), <family> arrive (faint),
            <family|friend> breathe|respond (weak), feel one's side|hand|finger|toe]

  - is: plain
    verbs: [crash on sofa|couch, drown _ out, blow up balloon, light|make|build a fire]
    nouns: [crash course|diet|helmet|mat|test, log|open|camp|gas fire, fire station|exit|door|drill,
            fire escape|extinguisher|place, emergency exit|contact|number, escape room|key,
            hazard light, risk assessment|management, safety belt|pin]
    words: [safe to say, on the safe side]
