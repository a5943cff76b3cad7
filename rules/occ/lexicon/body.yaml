# The body, and the ways in which it is hurt.

entries:
  # Parts of the body
  - is: body
    nouns: [body, head, skull, brain, scalp, hair, face, forehead, eye, eyelid, eyebrow, ear,
            eardrum, nose, nostril, cheek, cheekbone, jaw, chin, mouth, lip, tongue, tooth, molar,
            throat, neck, shoulder, collarbone, collar bone, arm, forearm, elbow, wrist, hand,
            knuckle, finger, thumb, fingertip, fingernail, chest, breast, rib, back, spine,
            spinal cord, vertebra, waist, belly, stomach, tummy, abdomen, groin, hip, pelvis,
            buttock, tailbone, limb, leg, thigh, femur, hamstring, knee, kneecap, shin, ankle, heel,
            foot, toe, toenail, bone, muscle, tendon, ligament, cartilage, skin, artery, vein,
            heart, lung, liver, kidney, bladder, bowel, appendix, pancreas, spleen, womb, ovary,
            prostate, thyroid, paw]
  - is: valued
    nouns: [health, life, eyesight, vision, mobility, appetite, strength, fitness, stamina, sanity,
            immunity, fertility, safety, breath, oxygen]

  # Wounds
  - is: injury
    verbs: [injure, hurt, wound, bruise, sprain, fracture (weak), dislocate, lacerate, gash, scald,
            concuss, maim (strong), mutilate (strong), disfigure (strong), cripple, paralyse,
            paralyze, harm (weak), scar (weak), singe (weak), blister (weak), sting (weak),
            blind <person>, break <body>, cut <body>, cut _ open (weak), split _ open <body>,
            burn <body|person|animal>, twist <body>, pull <body> (weak), strain <body>, tear <body>,
            rupture <body>, crack <body>, smash <body>, shatter <body>, bang <body>, bump <body>,
            stub <body>, graze <body>, scrape <body>, slice <body>, prick <body>, chip <body>,
            sever <body>, crush <body>, jam <body>, damage <body>, puncture <body>, hit one's head,
            split one's head|lip, cut|burn|hurt|injure|scald oneself, put one's back out,
            slip a disc, knock _ unconscious, knock _ out <person>, come to harm|grief]
    nouns: [injury, wound, bruise, sprain, fracture (weak), dislocation, laceration, gash,
            concussion, whiplash, scar (weak), blister (weak), sunburn (weak), burn (weak),
            frostbite, black eye, head|brain|spinal injury (strong), brain damage (strong),
            slipped|herniated disc,
            broken arm|leg|bone|ankle|wrist|hip|rib|nose|foot|toe|finger|back|neck|jaw|tooth,
            nosebleed, nose bleed, contusion, deep|serious|bad|nasty cut, bee|wasp sting,
            insect|mosquito|tick bite (weak), splinter (faint), stitches (weak), crutch (weak),
            plaster cast (weak), bandage (faint), casualty, amputation (strong), trauma,
            bodily harm, self harm (strong)]
    adjectives: [lame (weak), swollen (weak), black and blue, bloodied, hurt]
  - is: crisis
    verbs: [bleed, haemorrhage, hemorrhage, lose blood, cough up blood]
    nouns: [haemorrhage, hemorrhage, internal bleeding, blood loss, stab|gunshot|bullet wound]

  # Falls
  - is: injury
    affects: subject
    norm: incompetent
    verbs: [fall over, trip over (weak), slip on (weak), take a tumble, lose one's balance|footing,
            <person> fall down, <person|animal> fall off, <person|animal> fall from, have fall]
    nouns: [bad|nasty|heavy fall]
  - is: accident
    verbs: [fall down stairs|steps, fall downstairs, fall off ladder|roof|horse|cliff|bike|bicycle,
            fall from ladder|roof|horse|cliff|tree|height|window|balcony, fall overboard,
            fall into river|water|sea|lake|pool|pond|well|hole|ditch|canal|ravine,
            fall in river|water|sea|lake|pool|pond|canal, fall through ice|roof|floor|ceiling]

  # Pain
  - is: illness
    verbs: [ache, throb (weak), limp (weak), hobble (weak), writhe, wince (weak), itch (faint),
            <body> hurt, <body> swell]
    nouns: [pain, ache, agony (strong), discomfort (weak), soreness (weak), cramp (weak),
            spasm (weak), headache, migraine, toothache, backache, earache, stomachache, bellyache,
            sciatica, stomach|tummy|tooth|back|ear|head ache, sore throat, swelling (weak)]
    adjectives: [painful, sore (weak), excruciating (strong), agonising, agonizing, achy,
                 itchy (weak), numb (faint)]

  # Tiredness and want
  - is: hardship
    strength: mild
    nouns: [exhaustion (weak), fatigue (weak), insomnia, sleepless night, sleep deprivation,
            jet lag (weak), thirst (weak)]
    adjectives: [exhausted (weak), sleepless (weak), worn out (weak), thirsty (faint),
                 hungry (faint)]

  - is: plain
    verbs: [break wind, pull one's leg, burn calorie|fat, cut one's hair|nail]
    nouns: [heart rate, foot traffic, back door|garden|yard|seat, hand luggage, battery|shelf life]
