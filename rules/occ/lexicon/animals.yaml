# Animals that frighten or repel. Pets and farm animals are in people.yaml.

classes:
  predator: {is: menace, weight: weak}

entries:
  # Beasts
  - is: predator
    nouns: [beast, wild animal|beast|dog (normal), predator, lion, lioness, tiger, leopard, panther,
            cheetah, jaguar (faint), cougar, puma, mountain lion, lynx, wolf, coyote, jackal, hyena,
            dingo, bear, grizzly, boar, wild boar (normal), bull, buffalo, bison, moose, rhino,
            rhinoceros, hippo, hippopotamus, baboon, gorilla (faint), crocodile, alligator, shark,
            piranha, barracuda, stingray, jellyfish, bat (faint), fang, claw (faint), talon (faint),
            wild pig|cat|elephant|horse|bull (normal), herd of cow|cattle|elephant|buffalo,
            monitor lizard]
  - is: predator
    weight: normal
    nouns: [snake, serpent, viper, adder, cobra, python (faint), boa, mamba, rattlesnake, anaconda,
            scorpion, tarantula, black widow, wasp (weak), hornet (weak), bee (faint), swarm (weak),
            wasp|hornet nest, pack of dog|wolf,
            big|large|huge|fierce|vicious|aggressive|angry|mad|guard|stray|loose dog]
    adjectives: [rabid]

  # What they do
  - is: danger
    affects: object
    verbs: [bite <person|pet>, bite <body> (weak), <animal|predator> bite,
            <animal|predator> attack (strong), <animal|predator> chase, <animal|predator> charge,
            <animal|predator> snap at, <animal|predator> jump at|on,
            <animal|predator> run at|towards|toward, <predator> sting, claw (weak),
            sink one's teeth|fangs into]
    nouns: [dog|snake|shark|spider bite, snakebite, dog|shark|bear attack (strong)]
  - is: menace
    verbs: [growl (weak), snarl (weak), <animal|predator> growl, <animal|predator> snarl,
            <animal|predator> bark (faint), <animal|predator> bare one's teeth, bare one's fangs,
            bark at, hiss (weak), slither (weak), <predator> roar, <animal> bolt,
            <animal> rear (weak), <animal> buck, <animal> take off, <animal> gallop (faint),
            <animal> throw <writer>, <animal> kick <person>, <animal> lunge|pounce,
            <animal|predator> come at|towards|toward, <animal|predator> circle|surround,
            <animal|predator> follow <writer> (weak), lose rein, <animal|predator> bark at <person>,
            <animal> run after]
    nouns: [growl, snarl (weak), fin (faint), german shepherd (faint), alsatian (faint),
            rottweiler (weak), pit bull (weak), pitbull (weak), doberman (weak)]

  # Vermin
  - is: vermin
    nouns: [vermin, maggot, cockroach, roach, rat (normal), rodent (weak), louse, lice, head lice,
            nit (weak), flea (normal), bedbug, bed bug, leech (normal), tapeworm, roundworm,
            threadworm, parasite (weak), worm (normal), earthworm (weak), slug (normal),
            snail (weak), grub (weak), larva (weak), weevil, earwig, silverfish, woodlouse (weak),
            centipede (normal), millipede (normal), mite (weak), tick (faint), bluebottle, blowfly,
            housefly (weak), fly (weak), insect (weak), ant (weak), beetle (weak),
            caterpillar (weak), moth (faint), mosquito (faint), termite (weak), toad (weak),
            frog (faint), lizard (faint), mouse (faint), mice (weak), creepy crawly, bloodsucker,
            gecko (faint), skunk (weak), slow worm (weak), black beetle, infestation, cobweb (weak),
            dead rat|mouse|fly|insect|bug|cockroach|spider|frog|fish|worm]
    verbs: [infest, step|tread|stand on <vermin>, crawl with, swarm with (normal), wriggle (weak),
            <vermin> crawl]
    adjectives: [verminous, flea ridden, maggoty, wormy]

  # Spiders are feared as much as loathed.
  - is: [predator, vermin]
    weight: normal
    nouns: [spider]

  - is: plain
    verbs: [bite one's lip|tongue|nail, bite the bullet]
    nouns: [bear|bull market, flea market, snail mail, computer mouse, tick box, sea lion,
            spider plant]
