# Daily routine, in phrases whose words would mean more on their own: "get dressed", "buy milk".

entries:
  # Getting up and getting about
  - is: plain
    verbs: [get dressed, get ready, get out of bed, get changed|undressed|washed,
            get on|off <vehicle>, get in|into <vehicle>, get to work|school|office, get going,
            get used to, get around to, get older, get home, get back home, get in,
            go back to sleep, sleep in <place|home>,
            drive to work|shop|store|supermarket|office|town, grow up,
            buy toothbrush|toothpaste|soap|shampoo|paper|battery|detergent,
            finish meeting|call|lunch|dinner|breakfast, get to airport|station|shop|store,
            get email|text|call|message from <organisation>, give _ form|receipt|change|ticket,
            mean, present, wonder, fly, bear]
    adverbs: [honestly, later]

  # Shopping and meals
  - is: plain
    verbs: [buy <food>, get <food>, purchase <food>, collect <food>,
            buy|get|order grocery|groceries|shopping,
            buy|get petrol|gas|fuel|stamp|toiletry|essentials|supplies, buy ticket, finish <food>,
            cut|chop|slice <food>, receive|get bill|statement|receipt|reminder|notification,
            go shopping]
    nouns: [food|grocery|weekly shop|shopping]

  # Housework and errands
  - is: plain
    verbs: [hang washing|laundry|clothes out, hang out washing|laundry|clothes,
            take rubbish|trash|bin|garbage|recycling out,
            take out rubbish|trash|bin|garbage|recycling, put bin|rubbish out, put out bin|rubbish,
            empty bin|dishwasher, cut grass|lawn|hedge, drop _ off, drop off <person|belonging>,
            complete survey|form|questionnaire, fill in|out form|survey, stop at|by <place>,
            walk dog, get haircut, get hair cut, have haircut, drop child|kid|son|daughter at|off,
            complete timesheet|check|order|purchase|step, reach top of stairs|page,
            find seat|space|table, get pen|paper|drink|water|towel|plate|cup]

  - is: plain
    nouns: [bin bag|liner]
