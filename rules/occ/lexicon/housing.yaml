# Homes: finding one, making one and losing one.

entries:
  - is: home
    nouns: [home, house, flat, apartment, bungalow, cottage, cabin, hut, villa, mansion, condo,
            townhouse, farmhouse, bedsit, dwelling, residence, lodging, accommodation, housing,
            shelter, dormitory, dorm, family|childhood home, hometown, home town, homeland,
            home country, lease, tenancy, place to live|stay, roof over one's head]

  # Finding one
  - is: milestone
    strength: moderate
    verbs: [find <home> (weak), get <home> (weak), build own house|home, move in (faint),
            move into <home> (weak), get the key (weak), exchange contract, sign lease,
            get on the property ladder, settle in (weak), sell house (faint), rehouse (weak),
            decorate (slight), redecorate (slight), renovate (slight), refurbish (faint),
            buy <home> (weak), purchase <home> (weak), secure <home>, close on house, get mortgage,
            offer be accepted, have|collect|receive key to (weak), pick up key (weak),
            move to new house|home|flat|apartment (weak), get planning permission]
    nouns: [housewarming, house warming, homeowner (faint), first time buyer (weak)]
  - is: [milestone, home]
    nouns: [new home|house|flat|apartment (weak), first home|house|flat|apartment (faint),
            dream|forever home|house, own home|house|flat|apartment|place (faint),
            place of one's own]

  # Losing one
  - is: ousting
    verbs: [evict (strong), kick out <person>, throw out <person>, turf _ out, kick _ out of,
            throw _ out of, make _ homeless, displace <person>, dispossess, deport, banish, exile,
            give _ notice (weak)]
    nouns: [eviction, eviction notice, notice to quit, deportation, banishment,
            displacement (faint)]
  - is: hardship
    verbs: [lose <home> (strong), become homeless (strong), sleep rough, sleep|live on the street,
            sofa|couch surf, sleep under|in bridge|doorway|car (weak),
            sleep on pavement|sidewalk|bench]
    nouns: [homelessness, rough sleeper, slum (weak), shanty town, hovel, overcrowding (weak),
            homeless shelter, refugee camp (weak), street child|kid]
    adjectives: [homeless, roofless, overcrowded (weak), cramped (faint), dilapidated (weak),
                 run down (faint), uninhabitable]
    words: [nowhere to live|go|stay|sleep]

  # A home of one's own is earned.
  - is: success
    sense: earned
    weight: weak
    verbs: [buy <home>, purchase <home>, build <home>, renovate, decorate (faint),
            redecorate (faint)]
