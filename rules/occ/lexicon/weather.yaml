# Weather, fair and foul, and natural and other disasters.

entries:
  # The earth
  - is: disaster
    nouns: [earthquake (strong), quake (strong), tremor (weak), earth tremor, aftershock, temblor,
            tsunami (strong), tidal wave, eruption (weak), volcanic eruption, volcano (faint),
            lava (faint), landslide, landslip, mudslide, rockslide, rockfall, avalanche, sinkhole,
            subsidence (weak), rubble (weak), debris (faint)]
    verbs: [<home|place> shake]

  # Wind and water
  - is: disaster
    nouns: [hurricane, typhoon, cyclone, tornado, twister, storm surge, tropical storm, superstorm,
            flood, flooding, flash flood (strong), floodwater, deluge (weak), inundation, blizzard,
            ice storm, sandstorm, dust storm, whiteout, dam burst|failure, rising water|river|tide,
            air raid siren]
    verbs: [flood, inundate (weak), submerge (faint), burst one's banks, blow roof off,
            river|water|tide rise (weak), water reach|pour|rush (weak), tree fall|crash (weak),
            ground|earth shake|move|tremble, wall shake]
  - is: menace
    nouns: [storm, thunderstorm, tempest, gale, squall, whirlwind (weak), windstorm, snowstorm,
            hailstorm, thunder (weak), thunderclap, thunderbolt, lightning (weak),
            lightning strike|bolt, strong|high|violent wind (weak), thick|dense fog (weak),
            fog (faint), mist (faint), poor visibility (weak), severe|extreme weather,
            weather|storm|flood|tornado warning, snowy|snow covered road (weak), snowy road (weak),
            high sea, rough weather, big storm, heavy snow|snowfall (faint), hail (faint),
            gust (faint)]
    adjectives: [stormy (weak), foggy (faint), torrential (weak), tempestuous (weak),
                 windy (slight), snowy (slight), choppy (weak)]
    verbs: [catch in thunderstorm|blizzard|fog, wind pick up, wind howl|rise, wind become strong]
  - is: danger
    words: [struck|hit by lightning (strong)]

  # Heat, hunger and plague
  - is: disaster
    nouns: [wildfire, bushfire, forest|bush|brush|wild fire, firestorm, drought, heatwave (weak),
            heat wave (weak), crop failure, epidemic, pandemic (faint), outbreak, plague,
            pestilence, contagion, global warming (weak), climate change (weak),
            climate crisis|emergency, extinction (weak), nuclear accident|disaster|meltdown,
            radiation leak, fallout (weak)]

  # Disaster in general
  - is: disaster
    verbs: [ravage, lay waste, wreak havoc, raze, flatten <home|place>]
    nouns: [disaster, natural disaster (strong), catastrophe, calamity, cataclysm, devastation,
            destruction (weak), havoc (weak), apocalypse, doomsday, armageddon, evacuee,
            disaster area|zone]
    adjectives: [catastrophic, cataclysmic, calamitous, apocalyptic]

  # Weather that spoils the day
  - is: obstacle
    weight: weak
    verbs: [pour with rain, bucket down, drench, snow in <person>, get soaked|wet, catch in rain]
    nouns: [bad|foul|awful|terrible|miserable weather, downpour, heavy|pouring rain,
            drizzle (faint), sleet (faint), slush (faint), cold snap]
    adjectives: [freezing cold, bitterly cold, sweltering, stifling, muggy, sodden, snowbound,
                 soaking wet, rainy (faint)]
    words: [soaked to the skin, chilled|frozen to the bone]

  # Fair weather
  - is: beauty
    weight: weak
    nouns: [blue|clear sky (faint), sunny morning, sunny afternoon, rainbow, fresh air (faint),
            fine|good|lovely|beautiful|glorious|nice|perfect weather, gentle|cool breeze (faint)]
    adjectives: [sunny (faint), balmy, cloudless (faint), sunlit (faint)]

  # A home that is destroyed is a loss as well as a danger.
  - is: hardship
    sense: ruin
    weight: strong
    verbs: [<home> burn down, burn to ground, <home> be destroyed|gutted|flattened,
            <home> wash away]

  - is: plain
    verbs: [take _ by storm, flood back]
    nouns: [flood light, storm drain|door, lightning cable|rod, brain storm]
